// Who made what the page is made of, and on what terms. tools/notices.ts gathers it.

import type { JSX } from "preact";
import { block } from "../../blocks";
import { say } from "../words";

const { artists, licences } = JSON.parse(block("notices")) as {
  artists: string;
  licences: { works: string; text: string }[];
};

export function Credits(): JSX.Element {
  return (
    <details class="credits">
      <summary>{say("Made with Tyche, and icons from game-icons.net. Credits and licences")}</summary>
      <p lang="en">
        Icons made by {artists}, from{" "}
        <a target="_blank" rel="noopener" href="https://game-icons.net">
          game-icons.net
        </a>
        , under{" "}
        <a target="_blank" rel="noopener" href="https://creativecommons.org/licenses/by/3.0/">
          CC BY 3.0
        </a>
        , recolored.
      </p>
      {licences.map(({ works, text }) => (
        <section lang="en" key={works}>
          <h2>{works}</h2>
          <pre>{text}</pre>
        </section>
      ))}
    </details>
  );
}
