// Moving a profile as a file, and going back to one that was replaced.

import type { JSX } from "preact";
import { useCallback, useRef } from "preact/hooks";
import type { Earlier, Saves } from "../../saves";
import { Takeout } from "../../takeout";
import type { Text } from "../data";
import { useSource } from "../parts/surface";
import type { Session } from "../session";
import { useResult } from "../store";
import { say } from "../words";

const LARGEST_FILE = 256 * 2 ** 20;
const setAside = () =>
  say("The profile that is here now is set aside, and you can go back to it under Earlier profiles.");

interface Props {
  session: Session;
  saves: Saves;
}

async function importFile({ session, saves }: Props, file: File): Promise<Text | false> {
  if (file.size > LARGEST_FILE)
    return say("{file} is over 256 MiB, so it is no exported profile.", { file: file.name });
  const content = new Uint8Array(await file.arrayBuffer());
  const news = await saves.import(content, false);
  if (news) return news;
  if (saves.engine.saving.state.off) {
    return say(
      "Nothing was imported, since no copy of your [runs] here can be kept. Download them, reload, and import again.",
    );
  }
  const text = `${say("{file} takes the place of all that you have played and earned.", { file: file.name })} ${setAside()}`;
  const act = () => session.attempt(() => saves.import(content, true));
  session.set({
    question: { title: say("Replace this profile?"), text, yes: say("Replace it"), no: say("Keep it"), act },
  });
  return false;
}

function EarlierRow({ session, saves, earlier: { title, file, key } }: Props & { earlier: Earlier }): JSX.Element {
  const use = () => {
    const act = () =>
      session.attempt(() => saves.engine.replace(file, key).then(() => say("That is your profile now.")));
    session.set({
      question: { title: say("Use this profile?"), text: setAside(), yes: say("Use it"), no: say("Not now"), act },
    });
  };
  const forget = (key: string) => {
    const act = () => session.attempt(() => saves.forget(key));
    const text = say("What was played and earned in it cannot be brought back.");
    session.set({
      question: { title: say("Delete this profile?"), text, yes: say("Delete"), no: say("Keep it"), act },
    });
  };
  return (
    <li class="row">
      <p>{title}</p>
      {key && (
        <button class="quiet" onClick={() => forget(key)}>
          {say("Delete")}
        </button>
      )}
      <button onClick={use}>{say("Use this one")}</button>
    </li>
  );
}

export function Transfer(props: Props): JSX.Element {
  const { session, saves } = props;
  const picker = useRef<HTMLInputElement>(null);
  const source = useSource();
  // The source changes whenever the profile may have.
  const { result: earlier = [] } = useResult(useCallback(() => source && saves.earlier(), [saves, source]));
  const take = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    const file = currentTarget.files?.[0];
    currentTarget.value = "";
    if (file) session.attempt(() => importFile(props, file));
  };
  return (
    <>
      <section>
        <h3>{say("Take it with you")}</h3>
        <p class="faint">{say("As a file, your profile moves to another browser or device.")}</p>
        <div class="buttons">
          <button onClick={() => picker.current?.click()}>{say("Import a profile")}</button>
          <Takeout saves={saves} label={say("Export the profile")} />
          <input type="file" hidden ref={picker} onChange={take} />
        </div>
      </section>
      {earlier.length > 0 && (
        <section>
          <h3>{say("Earlier profiles")}</h3>
          <ul class="rows">
            {earlier.map((one) => (
              <EarlierRow {...props} earlier={one} />
            ))}
          </ul>
        </section>
      )}
    </>
  );
}
