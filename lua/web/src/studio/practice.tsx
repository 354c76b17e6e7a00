// The table at which a mod is tried. It has a profile of its own.

import { useEffect, useState } from "preact/hooks";
import { DurableEngine } from "../engine/durable";
import { messageOf } from "../message";
import { Play, type PlayProps } from "../play";
import type { Inspection } from "./inspector";
import { mirror } from "./workspace";

interface PracticeProps {
  name: string;
  good: NonNullable<Inspection["good"]>;
  /** A hidden table would still take keys, so only its engine is kept, with the run. */
  shown: boolean;
}

export function Practice({ name, good, shown }: PracticeProps) {
  const [engine] = useState(() => new DurableEngine("studio"));
  const [table, setTable] = useState<Pick<PlayProps, "game" | "revision">>();
  const [failure, setFailure] = useState<string>();
  useEffect(() => () => engine.stop(), [engine]);
  useEffect(() => {
    const game = { mods: [name], base: good.base };
    mirror(engine, good.files).then(
      () => setTable((before) => ({ game, revision: (before?.revision ?? 0) + 1 })),
      (cause) => setFailure(messageOf(cause)),
    );
  }, [engine, name, good]);
  if (failure) return <p class="studio-failure">{failure}</p>;
  return shown && table ? <Play engine={engine} {...table} practice /> : null;
}
