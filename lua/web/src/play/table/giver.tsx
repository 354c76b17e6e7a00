import type { JSX } from "preact";
import { useData } from "../parts/surface";
import type { Moves } from "./moves";

/** For the studio: puts any card or hazard in hand. */
export function Giver({ moves }: { moves: Moves }): JSX.Element {
  const { result } = useData<{ id: string; name: string }[]>("templates");
  const give = ({ currentTarget }: { currentTarget: HTMLSelectElement }) => {
    const template = currentTarget.value;
    currentTarget.value = "";
    moves.enqueue(() => moves.change("step", { type: "give", template }));
  };
  return (
    <select class="giver" aria-label="Put a card in hand" onChange={give}>
      <option value="">Add…</option>
      {result?.map(({ id, name }) => (
        <option value={id}>{name}</option>
      ))}
    </select>
  );
}
