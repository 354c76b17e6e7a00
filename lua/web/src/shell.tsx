// The bar that leads to each game and to the studio. An exported game has neither bar nor studio.

import { useEffect, useState } from "preact/hooks";
import { carried } from "./carried";
import { Play } from "./play";
import { useStore } from "./play/store";
import { say_in, spoken } from "./play/words";
import type { Saves } from "./saves";
import { Studio } from "./studio";
import { Unsaved } from "./unsaved";

const inStudio = () => carried.studio && location.hash === "#studio";

/** A link to a game that comes with Tyche or, without an id, to the page's own. Another game is another load. */
function GameLink({ id, name, studio }: { id?: string; name: string; studio: boolean }) {
  const isHere = id === carried.shipped;
  const address = isHere ? "#play" : id ? `?game=${id}` : location.pathname;
  return (
    <a href={address} aria-current={isHere && !studio ? "page" : undefined}>
      {name}
    </a>
  );
}

export function Shell({ saves }: { saves: Saves }) {
  const [studio, setStudio] = useState(inStudio);
  // Once opened, the studio stays, so that its simulations go on.
  const [opened, setOpened] = useState(studio);
  const [games, setGames] = useState<{ id: string; name: string }[]>([]);
  useStore(spoken);
  useEffect(() => {
    if (carried.studio) saves.engine.request("page.games", {}).then(setGames, console.error);
  }, [saves]);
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
          <GameLink name={say_in("tab", "Play")} studio={studio} />
          {games.map((game) => (
            <GameLink key={game.id} {...game} studio={studio} />
          ))}
          <a href="#studio" lang="en" aria-current={studio ? "page" : undefined}>
            Studio
          </a>
        </nav>
      )}
      {!studio && <Unsaved saves={saves} />}
      <main class="shell-page">
        {!studio && <Play engine={saves.engine} saves={saves} game={carried.game} revision={0} practice={false} />}
        {opened && <Studio shown={studio} />}
      </main>
    </>
  );
}
