// Sound and language, in the lobby and in a run's menu.

import type { JSX } from "preact";
import { useSource } from "./parts/surface";
import { prefer, preferences } from "./preferences";
import type { Session } from "./session";
import { Speaker } from "./sound";
import { useStore } from "./store";
import { say } from "./words";

export function Settings({ session }: { session: Session }): JSX.Element {
  const { volume, muted } = useStore(preferences);
  const { about } = useStore(session);
  const { media } = useSource();
  const choose = (language: string) => {
    prefer({ language });
    session.changeLanguage();
  };
  return (
    <div class="settings" data-repeats>
      <label>
        <span>{say("Volume")}</span>
        <input
          type="range"
          max={1}
          step={0.05}
          value={volume}
          onInput={({ currentTarget }) => prefer({ volume: currentTarget.valueAsNumber })}
          onChange={() => new Speaker(media).play("gain")}
        />
      </label>
      <label>
        <span>{say("Mute")}</span>
        <input type="checkbox" checked={muted} onChange={() => prefer({ muted: !muted })} />
      </label>
      {about && about.languages.length > 1 && !session.practice && (
        <label>
          <span>{say("Language")}</span>
          <select value={about.language} onChange={({ currentTarget }) => choose(currentTarget.value)}>
            {about.languages.map(({ code, name }) => (
              <option value={code}>{name}</option>
            ))}
          </select>
        </label>
      )}
    </div>
  );
}
