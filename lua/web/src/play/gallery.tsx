import type { Engine } from "../engine/engine";

export type GalleryData = { name: string }[];

export function Gallery({ cards }: { cards: GalleryData; engine: Engine }) {
  return (
    <ul>
      {cards.map((card) => (
        <li>{card.name}</li>
      ))}
    </ul>
  );
}
