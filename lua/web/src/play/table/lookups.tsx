// What a player looks up in the middle of a run.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Face, Table } from "../data";
import { Card, Groups, termsOf } from "../parts/card";
import { Dialog } from "../parts/dialog";
import { useData, useSource } from "../parts/surface";
import { Terms } from "../parts/tooltip";
import { plain, Say, Sentences, say } from "../words";
import { keys } from "./keys";
import { Chart } from "./map";
import { cardOf } from "./seats";

export type Lookup = "log" | "rules" | "map" | { pile: string } | { card: Face };

interface Closing {
  onClose: () => void;
}

function PilesDialog({ table, first, onClose }: Closing & { table: Table; first: string }): JSX.Element {
  const [pile, setPile] = useState(first);
  const { result, error } = useData(table.hash ? "run.pile" : "replay.pile", { zone: pile });
  const piles = [...table.piles.filter(({ id }) => id !== "deck"), { id: "deck", name: say("Whole [deck]") }];
  return (
    <Dialog title={say("The piles")} wide onClose={onClose}>
      <div class="switch">
        {piles.map(({ id, name }) => (
          <button aria-pressed={id === pile} onClick={() => setPile(id)}>
            {plain(name)}
          </button>
        ))}
      </div>
      {error ?? <Groups groups={result ?? []} />}
    </Dialog>
  );
}

function LogDialog({ onClose }: Closing): JSX.Element {
  const { result, error } = useData("run.log");
  return (
    <Dialog title={say("The log, newest first")} onClose={onClose}>
      {error}
      {result?.toReversed().map(({ title, steps }) => (
        <>
          <h3>{plain(title)}</h3>
          <ul class="log">
            {steps.toReversed().map((account) => (
              <li>
                <Sentences texts={account} />
              </li>
            ))}
          </ul>
        </>
      ))}
    </Dialog>
  );
}

export function Rulebook({ atTable }: { atTable: boolean }): JSX.Element {
  const { run } = useSource().engine.handles;
  const { result, error } = useData("game.rules", atTable ? { run } : {});
  return (
    <div class="rulebook">
      {error}
      {result?.map(({ title, paragraphs = [], terms = [] }, index) => (
        <>
          {index > 0 && <h3>{plain(title)}</h3>}
          {paragraphs.map((paragraph) => (
            <p class="prose">
              <Say text={paragraph} />
            </p>
          ))}
          {terms.length > 0 && <Terms terms={terms} />}
        </>
      ))}
      <h3>{say("Controls")}</h3>
      <p>
        {say("Click or tap a [card], and then its target; or drag it there. Pick anything on the table to read it.")}
      </p>
      <Terms terms={keys()} />
    </div>
  );
}

function CardDialog({ face, onClose }: Closing & { face: Face }): JSX.Element {
  return (
    <Dialog title={plain(face.name)} onClose={onClose}>
      <div class="details">
        <Card face={face} />
        <div>
          <p class="prose">
            <Say text={face.text} />
          </p>
          {face.description && <p class="story">{plain(face.description)}</p>}
          <Terms terms={termsOf(face).slice(1)} />
        </div>
        {face.upgrade && (
          <>
            <Card face={face.upgrade} />
            <Terms terms={[{ name: say("Upgraded"), text: face.upgrade.text }]} />
          </>
        )}
      </div>
    </Dialog>
  );
}

export function LookupDialog({ lookup, table, onClose }: Closing & { lookup: Lookup; table: Table }): JSX.Element {
  if (lookup === "log") return <LogDialog onClose={onClose} />;
  if (lookup === "rules") {
    return (
      <Dialog title={say("How to play")} onClose={onClose}>
        <Rulebook atTable />
      </Dialog>
    );
  }
  if (lookup === "map") {
    return (
      <Dialog title={say("The map")} wide onClose={onClose}>
        {table.map && <Chart map={table.map} />}
      </Dialog>
    );
  }
  if ("pile" in lookup) return <PilesDialog table={table} first={lookup.pile} onClose={onClose} />;
  // An edit in the studio can change the card while it is being read.
  return <CardDialog face={cardOf(table, lookup.card.id) ?? lookup.card} onClose={onClose} />;
}
