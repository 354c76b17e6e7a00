// What is shown in place of a screen that cannot be had, with the ways out.

import type { JSX } from "preact";
import { download } from "../download";
import type { Session } from "./session";
import { say } from "./words";

export function Stuck({ session, reason }: { session: Session; reason: string }): JSX.Element {
  const { saves } = session;
  return (
    <div class="stuck">
      <h1>{say("The game cannot go on")}</h1>
      <p class="notice" role="alert">
        {reason}
      </p>
      <div class="buttons">
        <button class="primary" onClick={() => location.reload()}>
          {say("Reload the page")}
        </button>
        {saves && session.state.screen && (
          <>
            <button onClick={() => download("profile.db", saves.engine.file)}>{say("Download the profile")}</button>
            <button onClick={() => session.attempt(() => saves.engine.replace(new Uint8Array()))}>
              {say("Set it aside and start a new one")}
            </button>
          </>
        )}
      </div>
    </div>
  );
}
