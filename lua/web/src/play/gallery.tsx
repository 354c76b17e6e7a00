import type { JSX } from "preact";
import type { Engine } from "../engine/engine";
import type { Face } from "./data";
import { Cards } from "./parts/card";
import { Surface } from "./parts/surface";

/** A mod's cards and hazards, as they will look at the table. */
export function Gallery({ cards, engine }: { cards: Face[]; engine: Engine }): JSX.Element {
  return (
    <Surface engine={engine} files={cards} class="gallery">
      <Cards faces={cards} />
    </Surface>
  );
}
