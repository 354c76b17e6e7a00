import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { Engine, GameSource } from "../engine/engine";
import { Ending } from "./lobby/ending";
import { Lobby } from "./lobby/lobby";
import { Confirm } from "./parts/dialog";
import { Surface } from "./parts/surface";
import { Session, type Screen } from "./session";
import { useStore } from "./store";
import { Giver } from "./table/giver";
import { Replay } from "./table/replay";
import { Run } from "./table/run";

export interface PlayProps {
  engine: Engine;
  game: GameSource;
  /** Rises when the mods' files have changed. */
  revision: number;
  /** Whether this is the studio's table, where every world is open. */
  practice: boolean;
}

function RunOrEnding({
  session,
  playback,
  moves,
}: { session: Session } & Extract<Screen, { name: "run" }>): JSX.Element {
  const { table } = useStore(playback);
  if (table.status !== "playing") return <Ending session={session} table={table} />;
  const extras = session.practice && <Giver moves={moves} />;
  return <Run playback={playback} moves={moves} extras={extras} onLeave={() => session.go("Play")} />;
}

export function Play({ engine, game, revision, practice }: PlayProps): JSX.Element {
  const session = useMemo(() => new Session(engine, practice), [engine, practice]);
  const { screen, version, notice, question } = useStore(session);
  const source = JSON.stringify(game);
  useEffect(() => void session.load(JSON.parse(source) as GameSource), [session, source, revision]);
  return (
    <Surface engine={engine} version={version} class="play">
      {!screen && !notice && <p class="loading">Shuffling…</p>}
      {screen?.name === "lobby" && <Lobby session={session} tab={screen.tab} />}
      {screen?.name === "run" && <RunOrEnding session={session} {...screen} />}
      {screen?.name === "replay" && <Replay recording={screen.recording} onLeave={() => session.go("History")} />}
      <div class="toast" role="status">
        {notice && (
          <div class="notice">
            <p>{notice}</p>
            {screen && <button onClick={() => session.set({ notice: undefined })}>OK</button>}
          </div>
        )}
      </div>
      {question && <Confirm question={question} onClose={() => session.set({ question: undefined })} />}
    </Surface>
  );
}
