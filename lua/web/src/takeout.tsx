// Hands the player their profile as a file.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { download } from "./download";
import { messageOf } from "./message";
import type { Saves } from "./saves";
import { say } from "./play/words";

const FILE = "tyche-profile.json";

/** A sandboxed frame drops a download without a sign, so in any frame the file's text is shown too. */
export function Takeout({ saves, label }: { saves: Saves; label: string }): JSX.Element {
  const [{ text, fault }, setResult] = useState<{ text?: string; fault?: string }>({});
  const take = () =>
    void saves.export().then(
      (text) => {
        download(FILE, text);
        setResult({ text: window === top ? undefined : text });
      },
      (cause) => setResult({ fault: messageOf(cause) }),
    );
  return (
    <>
      <button onClick={take}>{label}</button>
      {fault && <p role="alert">{fault}</p>}
      {text && (
        <div class="takeout">
          <label>
            {say("If no file came, copy this text and save it as {file}.", { file: FILE })}
            <textarea readOnly value={text} onFocus={({ currentTarget }) => currentTarget.select()} />
          </label>
          <button onClick={() => setResult({})}>{say("Hide the text")}</button>
        </div>
      )}
    </>
  );
}
