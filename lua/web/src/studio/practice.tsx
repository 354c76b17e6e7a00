// The table at which a mod is tried.

import { useEffect, useState } from "preact/hooks";
import { Engine } from "../engine/engine";
import { messageOf } from "../message";
import { Play, type PlayProps } from "../play";
import type { Inspection } from "./inspector";
import { Printed, usePrintout } from "./printed";
import { mirror } from "./workspace";

interface PracticeProps {
  name: string;
  good: NonNullable<Inspection["good"]>;
  /** A hidden table would still take keys, so only its engine is kept, with the run. */
  shown: boolean;
}

export function Practice({ name, good, shown }: PracticeProps) {
  const [engine] = useState(() => new Engine());
  const [table, setTable] = useState<Pick<PlayProps, "game" | "revision">>();
  const [failure, setFailure] = useState<string>();
  const { lines, add, clear } = usePrintout();
  useEffect(() => () => engine.stop(), [engine]);
  useEffect(() => {
    // The run is played again, and prints again.
    clear();
    engine.onPrint = ({ line }) => add(line);
    const game = { mods: [name], base: good.base };
    mirror(engine, good.files).then(
      () => setTable((before) => ({ game, revision: (before?.revision ?? 0) + 1 })),
      (cause) => setFailure(messageOf(cause)),
    );
  }, [engine, name, good, add, clear]);
  if (failure) return <p class="studio-failure">{failure}</p>;
  if (!shown || !table) return null;
  return (
    <>
      <Play engine={engine} {...table} practice />
      <Printed label="Printed at the table" lines={lines} />
    </>
  );
}
