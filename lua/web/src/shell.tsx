// The bar that leads to the game and to the studio.

import { useEffect, useState } from "preact/hooks";
import type { Engine, GameSource } from "./engine/engine";
import { Play } from "./play";
import { Studio } from "./studio";

const inStudio = () => location.hash === "#studio";

export function Shell({ engine, game }: { engine: Engine; game: GameSource }) {
  const [studio, setStudio] = useState(inStudio);
  useEffect(() => {
    const follow = () => setStudio(inStudio());
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return (
    <>
      <nav class="shell-bar" aria-label="Tyche">
        <b>Tyche</b>
        <a href="#play" aria-current={studio ? undefined : "page"}>
          Play
        </a>
        <a href="#studio" aria-current={studio ? "page" : undefined}>
          Studio
        </a>
      </nav>
      <main class="shell-page">
        {studio ? <Studio /> : <Play engine={engine} game={game} revision={0} practice={false} />}
      </main>
    </>
  );
}
