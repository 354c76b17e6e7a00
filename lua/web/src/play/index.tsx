import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { Engine, GameSource } from "../engine/engine";
import type { Saves } from "../saves";
import { Ending } from "./lobby/ending";
import { Lobby } from "./lobby/lobby";
import { hue } from "./parts/art";
import { Confirm } from "./parts/dialog";
import { Surface } from "./parts/surface";
import { Session, type Screen } from "./session";
import { useStore } from "./store";
import { Stuck } from "./stuck";
import { Replay } from "./table/replay";
import { Run } from "./table/run";
import { plain, say, speak } from "./words";

export interface PlayProps {
  engine: Engine;
  /** The studio's table has none. */
  saves?: Saves;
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
  return <Run session={session} playback={playback} moves={moves} />;
}

export function Play({ engine, saves, game, revision, practice }: PlayProps): JSX.Element {
  const session = useMemo(() => new Session(engine, practice, saves), [engine, practice, saves]);
  const { screen, about, version, notice, question, learning } = useStore(session);
  const source = JSON.stringify(game);
  useEffect(() => void session.load(JSON.parse(source) as GameSource), [session, source, revision]);
  useEffect(() => {
    const follow = () => session.state.screen && void session.followHistory();
    if (!session.practice) addEventListener("popstate", follow);
    return () => {
      removeEventListener("popstate", follow);
      session.expert.reset();
      speak();
    };
  }, [session]);
  const stuck = saves && !screen && notice;
  return (
    <Surface engine={engine} files={revision} version={version} class="play" style={about?.look && hue(about.look)}>
      {!screen && !notice && <p class="loading" role="img" aria-label={say("Loading")} />}
      {stuck && <Stuck session={session} reason={plain(stuck)} />}
      {screen?.name === "lobby" && about && <Lobby session={session} about={about} {...screen} />}
      {screen?.name === "run" && <RunOrEnding session={session} {...screen} />}
      {screen?.name === "replay" && <Replay key={screen.recording} session={session} {...screen} />}
      <div class="toast" role="status">
        {learning !== undefined && (
          <div class="notice">
            <label class="learning">
              {say("Finding today’s seed")} <progress value={learning} />
            </label>
            <button onClick={() => session.expert.cancel()}>{say("Cancel")}</button>
          </div>
        )}
        {notice && !stuck && (
          <div class="notice">
            <p>{plain(notice)}</p>
            {screen && <button onClick={() => session.set({ notice: undefined })}>{say("OK")}</button>}
          </div>
        )}
      </div>
      {question && <Confirm question={question} onClose={() => session.set({ question: undefined })} />}
    </Surface>
  );
}
