// A profile's statistics.

import type { JSX } from "preact";
import { Medal } from "../parts/art";
import { useData } from "../parts/surface";
import type { Session } from "../session";
import { Transfer } from "./transfer";
import { plain, say } from "../words";

export function Figures({ figures }: { figures: ([string, number | string | undefined] | false)[] }): JSX.Element {
  return (
    <dl class="figures-row">
      {figures
        .filter((figure) => figure !== false)
        .map(([name, value]) => (
          <div>
            <dt>{name}</dt>
            <dd>{value ?? "–"}</dd>
          </div>
        ))}
    </dl>
  );
}

export function Profile({ session }: { session: Session }): JSX.Element {
  const { result, error } = useData("profile.statistics");
  if (!result) return <p>{error}</p>;
  const { all, worlds, losses } = result;
  const ladder = <Value,>(value: Value) => (worlds.some(({ best_rung }) => best_rung) ? [value] : []);
  return (
    <>
      <h2>{say("Your profile")}</h2>
      <Figures
        figures={[
          [say("[Runs]"), all.runs],
          [say("Wins"), all.wins],
          [say("Best score"), all.best_score],
          [say("Best streak"), all.best_streak],
          [say("[Turns]"), all.turns],
        ]}
      />
      {session.saves && <Transfer session={session} saves={session.saves} />}
      <section>
        <h3>{say("By [world]")}</h3>
        <table>
          <thead>
            <tr>
              {[
                say("[World]"),
                say("Wins"),
                say("Best score"),
                ...ladder(say("Best [rung]")),
                say("Fewest [turns]"),
              ].map((name) => (
                <th scope="col">{name}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {worlds.map((world) => (
              <tr>
                <th scope="row">
                  <Medal look={world.look} /> {plain(world.name)}
                </th>
                {[`${world.wins}/${world.runs}`, world.best_score, ...ladder(world.best_rung), world.fastest_win].map(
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
          <h3>{say("How [runs] were lost")}</h3>
          <ul>
            {losses.map(({ text, count }) => (
              <li>
                <b>{count}×</b> {plain(text)}
              </li>
            ))}
          </ul>
        </section>
      )}
    </>
  );
}
