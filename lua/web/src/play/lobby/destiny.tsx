// The Destiny's sockets, and the shop of unlocks that fill them.

import type { JSX } from "preact";
import { call } from "../api";
import { hue, Icon, Medal } from "../parts/art";
import { Cards } from "../parts/card";
import { useData } from "../parts/surface";
import { tip } from "../parts/tooltip";
import type { Session } from "../session";
import type { Unlock } from "../data";
import { plain, say } from "../words";

function advance(session: Session, { action, id, refusal }: Unlock): void {
  if (refusal) session.set({ notice: refusal });
  else if (action) session.attempt(() => call(session.engine, "profile.unlock", { action, unlock: id }));
}

function Sockets({ session, unlocks, count }: { session: Session; unlocks: Unlock[]; count: number }): JSX.Element {
  const seated = unlocks.filter(({ active, slots }) => active && slots > 0);
  const used = seated.reduce((sum, { slots }) => sum + slots, 0);
  return (
    <ul class="sockets" aria-label={say("Slots in use: {used} of {count}", { used, count })}>
      {seated.map((unlock) => (
        <li style={{ ...hue(unlock.look), "--span": String(unlock.slots) }}>
          <button onClick={() => advance(session, unlock)} {...tip(unlock)}>
            <span class="setting">
              {Array.from({ length: unlock.slots }, () => (
                <Medal look={unlock.look} />
              ))}
            </span>
            <span class="unseen">{say("Take out")} </span>
            {plain(unlock.name)}
          </button>
        </li>
      ))}
      {Array.from({ length: Math.max(0, count - used) }, () => (
        <li class="faint">
          <span class="socket" />
          {say("Empty")}
        </li>
      ))}
    </ul>
  );
}

function Ware({ session, unlock }: { session: Session; unlock: Unlock }): JSX.Element {
  const { action, price, slots } = unlock;
  const name = plain(unlock.name);
  const act = () => advance(session, unlock);
  const text = `${plain(unlock.text)} ${say("It costs {price} of your [Fragments].", { price })}`;
  const buy = () =>
    session.set({
      question: { title: say("Buy {name}?", { name }), text, yes: say("Buy"), no: say("Not now"), act, safe: true },
    });
  return (
    <li class="tile" style={hue(unlock.look)}>
      <Medal look={unlock.look} />
      <div>
        <h4>{name}</h4>
        <p>{plain(unlock.text)}</p>
        {unlock.story && <p class="story">{plain(unlock.story)}</p>}
        {unlock.note && <p class="need">{plain(unlock.note)}</p>}
        {unlock.deck && (
          <details>
            <summary>{say("See its [cards]")}</summary>
            <Cards faces={unlock.deck} />
          </details>
        )}
      </div>
      <div class="foot">
        <span class="faint">
          <span aria-hidden="true">{"◆".repeat(Math.min(slots, 9))}</span> {say("Slots: {slots}", { slots })}
        </span>
        {action && (
          <button
            class={action === "buy" && !unlock.refusal ? "primary" : undefined}
            aria-disabled={Boolean(unlock.refusal)}
            onClick={action === "buy" && !unlock.refusal && price > 0 ? buy : act}
          >
            {action === "buy" ? say("Buy") : action === "activate" ? say("Activate") : say("Take out")}
            <span class="unseen"> {name}</span>
            {action === "buy" && (
              <>
                {" "}
                <Icon name="crystal-cluster" /> {price}
              </>
            )}
          </button>
        )}
      </div>
    </li>
  );
}

export function Destiny({ session }: { session: Session }): JSX.Element {
  const { result, error } = useData("profile.destiny");
  const unlocks = result?.unlocks ?? [];
  return (
    <>
      <h2>{say("[Destiny]")}</h2>
      <p class="faint">
        {error ?? say("Playing earns [Fragments], which buy [unlocks]. Those in these slots shape each new [run].")}
      </p>
      {result && <Sockets session={session} unlocks={unlocks} count={result.sockets} />}
      {[...new Set(unlocks.map(({ section }) => plain(section)))].map((shelf) => (
        <section key={shelf}>
          <h3>{shelf}</h3>
          <ul class="tiles">
            {unlocks.map(
              (unlock) => plain(unlock.section) === shelf && <Ware key={unlock.id} session={session} unlock={unlock} />,
            )}
          </ul>
        </section>
      ))}
    </>
  );
}
