// What a player looks up in the middle of a run.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Face, PileName, Shelf, Term } from "../data";
import { Card, Cards } from "../parts/card";
import { Dialog } from "../parts/dialog";
import { useData } from "../parts/surface";
import { Terms } from "../parts/tooltip";
import { KEYS } from "./keys";

interface Closing {
  onClose: () => void;
}

export function Shelves({ shelves }: { shelves: Shelf[] }): JSX.Element {
  return (
    <>
      {shelves.map(({ title, note, cards }) => (
        <>
          <h3>{title}</h3>
          {note && <p class="faint">{note}</p>}
          {cards.length > 0 && <Cards faces={cards} />}
        </>
      ))}
    </>
  );
}

const PILES = { draw: "Draw", discard: "Discard", exhausted: "Exhausted", world: "Hazards", deck: "Whole deck" };

export function PilesDialog({ first, onClose }: Closing & { first: PileName }): JSX.Element {
  const [pile, setPile] = useState<string>(first);
  const { result, error } = useData<Shelf[]>("pile", pile);
  return (
    <Dialog title="The piles" wide onClose={onClose}>
      <div class="switch">
        {Object.entries(PILES).map(([name, label]) => (
          <button aria-pressed={name === pile} onClick={() => setPile(name)}>
            {label}
          </button>
        ))}
      </div>
      {error ?? <Shelves shelves={result ?? []} />}
    </Dialog>
  );
}

export function LogDialog({ onClose }: Closing): JSX.Element {
  const { result, error } = useData<{ turn: number; lines: string[] }[]>("log");
  return (
    <Dialog title="The log, newest first" onClose={onClose}>
      {error}
      {result?.toReversed().map(({ turn, lines }) => (
        <>
          <h3>Turn {turn}</h3>
          <ul class="log">
            {lines.toReversed().map((line) => (
              <li>{line}</li>
            ))}
          </ul>
        </>
      ))}
    </Dialog>
  );
}

export function Rulebook({ atTable }: { atTable: boolean }): JSX.Element {
  const { result, error } = useData<{ rules: string[]; sections: { title: string; terms: Term[] }[] }>(
    "rules",
    atTable,
  );
  const sections = result?.sections.map(({ title, terms }) => (
    <>
      <h3>{title}</h3>
      <Terms terms={terms} />
    </>
  ));
  return (
    <div class="rulebook">
      {error}
      {atTable && sections?.shift()}
      <h3>The rules</h3>
      {result?.rules.map((paragraph) => (
        <p>{paragraph}</p>
      ))}
      <p>Click or tap a card, and then its target; or drag it there. Click a hazard to discard it.</p>
      {sections}
      <h3>Keys</h3>
      <Terms terms={KEYS.map(([name, text]) => ({ name, text }))} />
    </div>
  );
}

export function CardDialog({ face, onClose }: Closing & { face: Face }): JSX.Element {
  return (
    <Dialog title={face.name} onClose={onClose}>
      <div class="details">
        <Card face={face} />
        <div>
          {face.description && <p class="story">{face.description}</p>}
          {face.rarity && (
            <p class="faint">
              Rarity: {face.rarity}. Kind: {face.kind}.
            </p>
          )}
          <Terms terms={face.terms} />
        </div>
        {face.upgrade && (
          <>
            <Card face={face.upgrade} />
            <p class="faint">What an upgrade makes of it.</p>
          </>
        )}
      </div>
    </Dialog>
  );
}
