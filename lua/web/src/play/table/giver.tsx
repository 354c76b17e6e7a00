import type { JSX } from "preact";
import { useData } from "../parts/surface";
import { plain } from "../words";
import type { Moves } from "./moves";

/** For the studio: puts any card or hazard in hand. */
export function Giver({ moves }: { moves: Moves }): JSX.Element {
  const { result } = useData("game.templates");
  const give = ({ currentTarget }: { currentTarget: HTMLSelectElement }) => {
    const template = currentTarget.value;
    currentTarget.value = "";
    moves.enqueue(() => moves.step({ type: "give", template }));
  };
  return (
    <select class="giver" aria-label="Put a card in hand" onChange={give}>
      <option value="">Add…</option>
      {result?.map(({ id, name }) => (
        <option value={id}>{plain(name)}</option>
      ))}
    </select>
  );
}
