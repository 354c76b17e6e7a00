// The bar that says when the browser is not saving the game, and what can be done.

import type { JSX } from "preact";
import { useStore } from "./play/store";
import type { Saves } from "./saves";
import { Takeout } from "./takeout";
import { say, spoken } from "./play/words";

export function Unsaved({ saves }: { saves: Saves }): JSX.Element | null {
  const { off, refused } = useStore(saves.engine.saving);
  useStore(spoken);
  if (!off && refused === undefined) return null;
  return (
    <section class="unsaved" aria-label={say("Saving")}>
      <p role="alert" title={refused}>
        {off
          ? say("This browser is not saving your game. To keep it, download it; Profile imports it again.")
          : say("This browser could not save. Free some space and try again.")}
      </p>
      {!off && <button onClick={() => saves.engine.stopSaving()}>{say("Play on without saving")}</button>}
      <Takeout saves={saves} label={say("Download your [runs]")} />
    </section>
  );
}
