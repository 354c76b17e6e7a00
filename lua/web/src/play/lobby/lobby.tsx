// The screens between runs, under one title.

import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { hue, Icon } from "../parts/art";
import { focusWithin } from "../parts/dialog";
import { Scenery } from "../parts/scenery";
import { useData, useMusic } from "../parts/surface";
import type { Session, Tab } from "../session";
import { Settings } from "../settings";
import { Stuck } from "../stuck";
import { Rulebook } from "../table/lookups";
import { plain, say, say_in } from "../words";
import { Credits } from "./credits";
import type { About, Home } from "../data";
import { Destiny } from "./destiny";
import { Profile } from "./profile";
import { Compendium, Feats, History } from "./records";
import { Worlds } from "./worlds";
import "./lobby.css";

function tabsOf({ has }: About, practice: boolean): [Tab, string, string][] {
  const tabs: [Tab, string, string, boolean][] = [
    ["play", say_in("tab", "Play"), "treasure-map", true],
    ["destiny", say("[Destiny]"), "crystal-shine", has.unlocks && !practice],
    ["feats", say("[Feats]"), "laurels-trophy", has.feats && !practice],
    ["history", say("History"), "scroll-unfurled", !practice],
    ["compendium", say("Compendium"), "spell-book", !practice],
    ["profile", say("Profile"), "histogram", !practice],
    ["rules", say("Rules"), "open-book", true],
    ["settings", say("Settings"), "cog", true],
  ];
  return tabs.flatMap(([tab, label, icon, shown]) => (shown ? [[tab, label, icon]] : []));
}

interface LobbyProps {
  session: Session;
  about: About;
  tab: Tab;
  world?: string;
}

function Content({ session, about, tab, world, home }: LobbyProps & { home: Home }): JSX.Element {
  switch (tab) {
    case "destiny":
      return <Destiny session={session} />;
    case "feats":
      return <Feats pays={about.has.unlocks} />;
    case "history":
      return <History session={session} />;
    case "compendium":
      return <Compendium />;
    case "profile":
      return <Profile session={session} />;
    case "rules":
      return (
        <>
          <h2>{say("How to play")}</h2>
          <Rulebook atTable={false} />
        </>
      );
    case "settings":
      return (
        <>
          <h2>{say("Settings")}</h2>
          <Settings session={session} />
        </>
      );
    default:
      return <Worlds session={session} home={home} chosen={world} />;
  }
}

export function Lobby(props: LobbyProps): JSX.Element {
  const { session, about, tab, world } = props;
  const { result: home, error } = useData("profile.home");
  const root = useRef<HTMLDivElement>(null);
  const [ready, title] = [Boolean(home), plain(about.title)];
  useLayoutEffect(() => focusWithin(root.current, "h1"), [ready]);
  useEffect(() => void (session.practice || (document.title = title)), [session, title]);
  useMusic(about.look?.music);
  if (error !== undefined) return <Stuck session={session} reason={error} />;
  if (!home) return <p class="loading" />;
  const first = home.worlds.find(({ id }) => id === home.unfinished[0]?.world) ?? home.worlds[0];
  const backdrop = about.look ? { id: title, look: about.look } : first;
  return (
    <div class="screen" ref={root}>
      <div class="lobby" style={backdrop && hue(backdrop.look)}>
        <div class={tab === "play" && !world ? "masthead" : "masthead low"}>
          {backdrop && <Scenery place={backdrop} />}
          <h1 tabIndex={-1}>{title}</h1>
          {about.tagline && <p class="tagline">{plain(about.tagline)}</p>}
          {about.has.unlocks && !session.practice && (
            <p class="purse">
              <Icon name="crystal-cluster" /> {plain(home.balance)}
            </p>
          )}
        </div>
        <nav class="tabs" aria-label={say("The game")}>
          {tabsOf(about, session.practice).map(([name, label, icon]) => (
            <button aria-current={name === tab ? "page" : undefined} onClick={() => session.go(name)}>
              <Icon name={icon} /> {label}
            </button>
          ))}
        </nav>
        <div class="page">
          <Content {...props} home={home} />
        </div>
        <Credits />
      </div>
    </div>
  );
}
