import { useEffect, useState } from "preact/hooks";
import type { Engine, GameSource } from "../engine/engine";

export interface PlayProps {
  engine: Engine;
  game: GameSource;
  /** Rises when the mods' files have changed. */
  revision: number;
  /** Whether this is the studio's table, where every world is open. */
  practice: boolean;
}

export function Play({ engine }: PlayProps) {
  const [home, setHome] = useState("");
  useEffect(() => void engine.call<string>("tyche.paths", "base").then(setHome), [engine]);
  return <p>The base game is in {home}.</p>;
}
