import type { JSX } from "preact";
import { isHostile, type Face, type Group, type Mark, type MetFace, type Term } from "../data";
import { plain, Say, say } from "../words";
import { Art, hue, Icon } from "./art";
import { tip } from "./tooltip";
import { Intent, LifeBar } from "./vitals";
import "./card.css";

/** Characters of rules, past which a card sets them smaller and may cut them short. */
const LONG_TEXT = 70;

/** All that there is to read of a face, for a tooltip. */
export function termsOf(face: Face): Term[] {
  const move = face.move ? [{ name: face.move.name ?? say("Next move"), text: face.move.text }] : [];
  return [{ name: face.name, text: face.text }, ...move, ...face.terms];
}

export function Frost({ face }: { face: Face }): JSX.Element | null {
  if (!face.frozen) return null;
  return (
    <span class="frost">
      <Icon name="snowflake-2" /> {say("[Frozen] {turns}", { turns: face.frozen })}
    </span>
  );
}

export function Stamp({ mark }: { mark?: Mark }): JSX.Element | null {
  return mark?.fate ? <span class="stamp">{plain(mark.fate)}</span> : null;
}

/** A name in a script that breaks anywhere stays on one line up to this width, in letters. */
const LONGEST_UNBROKEN = 16;

/** In letters, of which a Chinese or Japanese character is as wide as two. */
function longestWord(name: string): number {
  const widths = name.split(/[\s-]/).map((word) => {
    const wide = word.match(/[\u2e80-\uffff]/g)?.length ?? 0;
    return wide > 0 ? Math.min(LONGEST_UNBROKEN, word.length + wide) : word.length;
  });
  return Math.max(1, ...widths);
}

/** Its keywords, but for those that its name says, as "Red Comet" does. Those with a number come last. */
function tagsOf({ name, statuses }: Face): Face["statuses"] {
  const said = plain(name).split(" ");
  return statuses
    .filter(({ label }) => !said.includes(plain(label)))
    .toSorted((a, b) => Number(a.points !== 1) - Number(b.points !== 1));
}

/** Any face, in a card's shape. It is only spans, so that a button can hold it. */
export function Card({ face, mark }: { face: Face; mark?: Mark }): JSX.Element {
  const { cost, cost_change = 0 } = face;
  const tags = tagsOf(face);
  const length = plain(face.text).length + tags.length * 12;
  const flags = [
    isHostile(face) ? "hostile" : face.kind,
    face.concealed && "concealed",
    face.frozen && "frozen",
    face.finale && "finale",
    length > LONG_TEXT && "wordy",
  ];
  return (
    <span class={`card ${flags.filter(Boolean).join(" ")}`} data-rarity={face.rarity} style={hue(face.look)}>
      <span class="name" style={{ "--letters": String(longestWord(plain(face.name))) }}>
        {plain(face.name)}
      </span>{" "}
      <span class="art">
        <Art look={face.look} painted />
        <Stamp mark={mark} /> <Frost face={face} />
      </span>{" "}
      {cost !== undefined && !face.free && (
        <span class={`cost ${cost_change < 0 ? "cheaper" : cost_change > 0 ? "dearer" : ""}`}>
          <span aria-hidden="true">{face.spend_all ? "X" : cost}</span>
          <span class="unseen">{plain(face.terms[0]?.text)}</span>
        </span>
      )}
      {face.move && <Intent move={face.move} />}
      {isHostile(face) && <LifeBar face={face} mark={mark} />}{" "}
      {length > 0 && (
        <span class="rules">
          <span class="clipped">
            {tags.map(({ label, look }) => (
              <>
                <span class="tag" style={hue(look)}>
                  {plain(label)}
                </span>{" "}
              </>
            ))}
            <span class="prose">
              <Say text={face.text} />
            </span>
          </span>
        </span>
      )}
    </span>
  );
}

export function Copies({ face: { copies = 1 } }: { face: Face }): JSX.Element | null {
  return copies > 1 ? <span class="copies">×{copies}</span> : null;
}

/** Cards to look at. Hovering or the focus shows all of one's text. */
export function Cards({ faces }: { faces: MetFace[] }): JSX.Element {
  return (
    <ul class="cards">
      {faces.map((face) => (
        <li tabIndex={0} {...tip(...termsOf(face))}>
          <Card face={face} />
          <Copies face={face} />
          {face.caption && <span class="copies">{plain(face.caption)}</span>}
        </li>
      ))}
    </ul>
  );
}

export function Groups({ groups }: { groups: Group[] }): JSX.Element {
  return (
    <>
      {groups.map(({ title, note, cards }) => (
        <>
          <h3>{plain(title)}</h3>
          {note && <p class="faint">{plain(note)}</p>}
          {cards.length > 0 && <Cards faces={cards} />}
        </>
      ))}
    </>
  );
}
