// A profile's statistics, and moving it as a file.

import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { download } from "../../download";
import type { Look } from "../data";
import { call } from "../engine";
import { Medal } from "../parts/art";
import { useData } from "../parts/surface";
import type { Session } from "../session";
import type { Totals } from "./data";

const IMPORTED = "/tmp/imported-profile";
const LARGEST_FILE = 256 * 2 ** 20;

interface Statistics {
  all: Totals;
  worlds: (Totals & { name: string; look: Look })[];
  losses: { text: string; count: number }[];
}

async function importFile(session: Session, file: File): Promise<string | undefined> {
  if (file.size > LARGEST_FILE) return `${file.name} is over 256 MiB, so it is no exported profile.`;
  await session.engine.write(IMPORTED, new Uint8Array(await file.arrayBuffer()));
  const take = (replace: boolean) => call<string | undefined>(session.engine, "import", IMPORTED, replace);
  const news = await take(false);
  const text = `${file.name} would take the place of all your runs, feats and unlocks here. Export them first to keep them.`;
  const act = () => session.attempt(() => take(true));
  if (!news) session.set({ question: { title: "Replace this profile?", text, yes: "Replace it", no: "Keep it", act } });
  return news;
}

function Transfer({ session }: { session: Session }): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const save = () =>
    session.attempt(async () => download("tyche-profile.json", await call<string>(session.engine, "export")));
  const take = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    const file = currentTarget.files?.[0];
    currentTarget.value = "";
    if (file) session.attempt(() => importFile(session, file));
  };
  return (
    <section>
      <h3>Take it with you</h3>
      <p class="faint">
        This browser keeps your profile. As a file it moves to another, or to and from the terminal game:{" "}
        <code>tyche profile export</code> and <code>tyche profile import</code>.
      </p>
      <div class="buttons">
        <button onClick={save}>Export the profile</button>
        <button onClick={() => picker.current?.click()}>Import a profile</button>
        <input type="file" hidden ref={picker} onChange={take} />
      </div>
    </section>
  );
}

export function Figures({ figures }: { figures: [string, number | string | undefined][] }): JSX.Element {
  return (
    <dl class="figures-row">
      {figures.map(([name, value]) => (
        <div>
          <dt>{name}</dt>
          <dd>{value ?? "–"}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Profile({ session }: { session: Session }): JSX.Element {
  const { result, error } = useData<Statistics>("lobby", "statistics");
  if (!result) return <p>{error}</p>;
  const { all, worlds, losses } = result;
  return (
    <>
      <h2>Your profile</h2>
      <Figures
        figures={[
          ["Runs", all.runs],
          ["Wins", all.wins],
          ["Best score", all.best_score],
          ["Best streak", all.best_streak],
          ["Hazards cleared", all.cleared],
          ["Turns", all.turns],
        ]}
      />
      <Transfer session={session} />
      <section>
        <h3>By world</h3>
        <table>
          <thead>
            <tr>
              {["World", "Won", "Best score", "Best rung", "Fewest turns"].map((name) => (
                <th scope="col">{name}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {worlds.map((world) => (
              <tr>
                <th scope="row">
                  <Medal look={world.look} /> {world.name}
                </th>
                {[`${world.wins} of ${world.runs}`, world.best_score, world.best_rung, world.fastest_win].map(
                  (value) => (
                    <td>{value ?? "–"}</td>
                  ),
                )}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      {losses.length > 0 && (
        <section>
          <h3>How runs were lost</h3>
          <ul>
            {losses.map(({ text, count }) => (
              <li>
                <b>{count}×</b> {text}
              </li>
            ))}
          </ul>
        </section>
      )}
    </>
  );
}
