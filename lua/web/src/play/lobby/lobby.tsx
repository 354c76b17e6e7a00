// The screens between runs, under one title.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { hue, Icon } from "../parts/art";
import { focusWithin } from "../parts/dialog";
import { Scenery } from "../parts/scenery";
import { useData } from "../parts/surface";
import type { Session, Tab } from "../session";
import { Rulebook } from "../table/lookups";
import type { Home } from "./data";
import { Destiny } from "./destiny";
import { Profile } from "./profile";
import { Compendium, Feats, History } from "./records";
import { Worlds } from "./worlds";
import "./lobby.css";

const TABS: Record<Tab, string> = {
  Play: "treasure-map",
  Destiny: "crystal-shine",
  Feats: "laurels-trophy",
  History: "scroll-unfurled",
  Compendium: "spell-book",
  Profile: "histogram",
  Rules: "open-book",
};

function Content({ session, tab, home }: { session: Session; tab: Tab; home: Home }): JSX.Element {
  switch (tab) {
    case "Play":
      return <Worlds session={session} home={home} />;
    case "Destiny":
      return <Destiny session={session} />;
    case "Feats":
      return <Feats />;
    case "History":
      return <History session={session} />;
    case "Compendium":
      return <Compendium />;
    case "Profile":
      return <Profile session={session} />;
    case "Rules":
      return (
        <>
          <h2>How to play</h2>
          <Rulebook atTable={false} />
        </>
      );
  }
}

export function Lobby({ session, tab }: { session: Session; tab: Tab }): JSX.Element {
  const { result: home, error } = useData<Home>("lobby", "home");
  const root = useRef<HTMLDivElement>(null);
  const ready = Boolean(home);
  useLayoutEffect(() => focusWithin(root.current, "h1"), [ready]);
  if (!home) return <p class="loading">{error}</p>;
  const backdrop = home.worlds.find(({ name }) => name === home.unfinished[0]?.name) ?? home.worlds[0];
  const tabs = (Object.keys(TABS) as Tab[]).filter((name) => !session.practice || name === "Play" || name === "Rules");
  return (
    <div class="screen" ref={root}>
      <div class="lobby" style={backdrop && hue(backdrop.look)}>
        <div class="masthead">
          {backdrop && <Scenery world={backdrop} />}
          <h1 tabIndex={-1}>{home.title}</h1>
          <p>
            {home.title === "Tyche" && home.mods[0]
              ? `with ${home.mods.join(", ")}`
              : "Your troubles are dealt into your hand"}
          </p>
          {!session.practice && (
            <p class="purse">
              <Icon name="crystal-cluster" /> {home.balance} {home.balance === 1 ? "Fragment" : "Fragments"}
            </p>
          )}
        </div>
        <nav class="tabs" aria-label="The game">
          {tabs.map((name) => (
            <button aria-current={name === tab ? "page" : undefined} onClick={() => session.go(name)}>
              <Icon name={TABS[name]} /> {name}
            </button>
          ))}
        </nav>
        <div class="page">
          <Content session={session} tab={tab} home={home} />
        </div>
        <p class="credits">
          Made with Tyche. Icons by Lorc, Delapouite and the other artists of{" "}
          <a href="https://game-icons.net">game-icons.net</a>, under{" "}
          <a href="https://creativecommons.org/licenses/by/3.0/">CC BY 3.0</a>, recolored. The typefaces Alegreya and
          Barlow are under the <a href="https://openfontlicense.org">Open Font License</a>.
        </p>
      </div>
    </div>
  );
}
