// The bar that leads to the game and to the studio. An exported game has neither bar nor studio.

import { useEffect, useState } from "preact/hooks";
import { carried } from "./carried";
import type { Engine } from "./engine/engine";
import { Play } from "./play";
import { Studio } from "./studio";

const inStudio = () => carried.studio && location.hash === "#studio";

export function Shell({ engine }: { engine: Engine }) {
  const [studio, setStudio] = useState(inStudio);
  // Once opened, the studio stays, so that its simulations go on.
  const [opened, setOpened] = useState(studio);
  useEffect(() => {
    const follow = () => {
      setStudio(inStudio());
      if (inStudio()) setOpened(true);
    };
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return (
    <>
      {carried.studio && (
        <nav class="shell-bar" aria-label="Tyche">
          <b>Tyche</b>
          <a href="#play" aria-current={studio ? undefined : "page"}>
            Play
          </a>
          <a href="#studio" aria-current={studio ? "page" : undefined}>
            Studio
          </a>
        </nav>
      )}
      <main class="shell-page">
        {!studio && <Play engine={engine} game={carried.game} revision={0} practice={false} />}
        {opened && <Studio shown={studio} />}
      </main>
    </>
  );
}
