// The Destiny's sockets, and the shop of unlocks that fill them.

import type { JSX } from "preact";
import { call } from "../engine";
import { hue, Icon, Medal } from "../parts/art";
import { useData } from "../parts/surface";
import { tip } from "../parts/tooltip";
import type { Session } from "../session";
import type { Unlock } from "./data";

function advance(session: Session, { action, id }: Unlock): void {
  session.attempt(() => call<string>(session.engine, "unlock", action, id));
}

function Sockets({ session, unlocks, count }: { session: Session; unlocks: Unlock[]; count: number }): JSX.Element {
  const seated = unlocks.filter(({ active, slots }) => active && slots > 0);
  const used = seated.reduce((sum, { slots }) => sum + slots, 0);
  return (
    <ul class="sockets" aria-label={`${used} of ${count} sockets are filled`}>
      {seated.map((unlock) => (
        <li style={{ ...hue(unlock.look), "--span": String(unlock.slots) }}>
          <button onClick={() => advance(session, unlock)} {...tip(unlock)}>
            <span class="setting">
              {Array.from({ length: unlock.slots }, () => (
                <Medal look={unlock.look} />
              ))}
            </span>
            <span class="unseen">Take out </span>
            {unlock.name}
          </button>
        </li>
      ))}
      {Array.from({ length: Math.max(0, count - used) }, () => (
        <li class="faint">
          <span class="socket" />
          Empty
        </li>
      ))}
    </ul>
  );
}

function Ware({ session, unlock }: { session: Session; unlock: Unlock }): JSX.Element {
  const { action, name, price, slots } = unlock;
  const act = () => advance(session, unlock);
  const text = `${unlock.text} It costs ${price} of your Fragments.`;
  const buy = () =>
    session.set({ question: { title: `Buy ${name}?`, text, yes: "Buy", no: "Not now", act, safe: true } });
  return (
    <li class="tile" style={hue(unlock.look)}>
      <Medal look={unlock.look} />
      <div>
        <h4>{name}</h4>
        <p>{unlock.text}</p>
        {unlock.story && <p class="story">{unlock.story}</p>}
        {unlock.note && <p class="need">{unlock.note}</p>}
      </div>
      <div class="foot">
        <span class="faint">
          <span aria-hidden="true">{"◆".repeat(Math.min(slots, 9))}</span>{" "}
          {slots === 0 ? "No socket" : slots === 1 ? "1 socket" : `${slots} sockets`}
        </span>
        {action && (
          <button
            class={action === "buy" && unlock.legal ? "primary" : undefined}
            aria-disabled={!unlock.legal}
            onClick={action === "buy" && unlock.legal && price > 0 ? buy : act}
          >
            {action === "buy" ? "Buy" : action === "activate" ? "Activate" : "Take out"}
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
  const { result, error } = useData<{ sockets: number; unlocks: Unlock[] }>("lobby", "destiny");
  const unlocks = result?.unlocks ?? [];
  return (
    <>
      <h2>Your Destiny</h2>
      <p class="faint">
        {error ?? "Runs and feats pay Fragments, and Fragments buy unlocks. Those in these sockets shape each new run."}
      </p>
      {result && <Sockets session={session} unlocks={unlocks} count={result.sockets} />}
      {[...new Set(unlocks.map(({ shelf }) => shelf))].map((shelf) => (
        <section key={shelf}>
          <h3>{shelf}</h3>
          <ul class="tiles">
            {unlocks.map(
              (unlock) => unlock.shelf === shelf && <Ware key={unlock.id} session={session} unlock={unlock} />,
            )}
          </ul>
        </section>
      ))}
    </>
  );
}
