import type { JSX } from "preact";
import type { Face, Mark, Term } from "../data";
import { Art, hue, Icon } from "./art";
import { tip } from "./tooltip";
import "./card.css";

const escaped = (text: string) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

/** One sentence of rules, with its numbers and its terms picked out. */
function Words({ text, terms }: { text: string; terms: Term[] }): JSX.Element {
  const names = terms.map(({ name }) => escaped(name)).filter(Boolean);
  const pattern = [String.raw`\([Nn]ow [^)]*\)`, ...names.map((name) => String.raw`\b${name}\b`), String.raw`\b\d+\b`];
  const pieces = text.split(new RegExp(`(${pattern.join("|")})`)).map((piece, index) => {
    if (index % 2 === 0) return piece;
    const term = terms.find(({ name }) => name === piece);
    if (!term) return <b class={piece.startsWith("(") ? "now" : undefined}>{piece}</b>;
    return (
      <span class="term" {...tip(term)}>
        {piece}
      </span>
    );
  });
  return <>{pieces}</>;
}

/** Rules text, a line for each occasion such as "End of turn:". */
export function Rules({ text, terms }: { text: string; terms: Term[] }): JSX.Element {
  const lines = text.split(/\n|(?<=[.)]) (?=\p{Lu}[^.:]{2,60}: )/u).filter(Boolean);
  return (
    <>
      {lines.map((line) => {
        const [, occasion, rest] = /^([^.:]{3,60}:)( .*)$/.exec(line) ?? [];
        return (
          <span class="line">
            {occasion && <i>{occasion}</i>}
            <Words text={rest ?? line} terms={terms} />{" "}
          </span>
        );
      })}
    </>
  );
}

function costClass({ cost_change = 0 }: Face): string {
  return cost_change < 0 ? "cheaper" : cost_change > 0 ? "dearer" : "";
}

function Bar({ face, mark }: { face: Face; mark?: Mark }): JSX.Element {
  const { goal = 0, progress = 0 } = face;
  const share = (amount: number) => ({ width: `${Math.min(100, (100 * amount) / Math.max(1, goal))}%` });
  return (
    <span class="bar" {...tip(...face.terms.slice(0, 1))}>
      <span class="foreseen" style={share(mark?.progress ?? 0)} />
      <span class="dealt" style={share(progress)} />
      <span class="figures">
        {progress}
        {mark?.progress !== undefined && ` → ${mark.progress}`} / <span class={costClass(face)}>{goal}</span>
        <span class="unseen"> progress.</span>
      </span>
    </span>
  );
}

export interface CardProps {
  face: Face;
  /** What the move being aimed would do to it. */
  mark?: Mark;
  /** A word or two across its art. */
  stamp?: string;
}

/** A card, an item or a hazard. It is only spans, so that a button can hold it. */
export function Card({ face, mark, stamp = mark?.fate }: CardProps): JSX.Element {
  const flags = [face.concealed && "concealed", face.frozen && "frozen", face.finale && "finale"].filter(Boolean);
  const rank = face.finale ? "finale" : face.kind === "item" ? "item" : face.rarity !== "common" && face.rarity;
  return (
    <span class={`card ${face.kind} ${flags.join(" ")}`} data-rarity={face.rarity} style={hue(face.look)}>
      <span class="name">{face.name}</span>{" "}
      <span class="art">
        <Art look={face.look} />
        {stamp && <span class="stamp">{stamp}</span>}{" "}
        {face.frozen && (
          <span class="frost">
            <Icon name="snowflake-2" /> Frozen {face.frozen}
          </span>
        )}{" "}
        {rank && <span class="rank">{rank}</span>}
      </span>{" "}
      {face.cost !== undefined && (
        <span class={`cost ${costClass(face)}`} {...tip(...face.terms.slice(0, 1))}>
          {face.cost}
          <span class="unseen"> energy.</span>
        </span>
      )}
      {face.goal !== undefined && <Bar face={face} mark={mark} />}{" "}
      <span class="rules">
        {face.tags.length > 0 && (
          <span class="tags">
            {face.tags.map((tag) => (
              <span {...tip(...face.terms.filter(({ name }) => tag === name || tag.startsWith(`${name} `)))}>
                {tag}
                <span class="unseen">. </span>
              </span>
            ))}
          </span>
        )}
        {face.intent && (
          <span class="intent">
            <Rules text={`Next: ${face.intent}`} terms={face.terms} />
          </span>
        )}
        <Rules text={face.text} terms={face.terms} />
      </span>
    </span>
  );
}

/** Cards to look at. The focus shows all of one's terms. */
export function Cards({ faces }: { faces: Face[] }): JSX.Element {
  return (
    <ul class="cards">
      {faces.map((face) => (
        <li tabIndex={0} {...tip(...face.terms)}>
          <Card face={face} />
          {(face.copies ?? 1) > 1 && <span class="copies">×{face.copies}</span>}
          {face.caption && <span class="copies">{face.caption}</span>}
        </li>
      ))}
    </ul>
  );
}
