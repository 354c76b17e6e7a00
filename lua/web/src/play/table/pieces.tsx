// The things on the table that can be picked, and a list that fits its cards in.

import { createContext, type ComponentChildren, type DOMAttributes, type JSX } from "preact";
import { useContext } from "preact/hooks";
import type { Held, Mark, Preview, Price, Resource } from "../data";
import { Art, hue, Medal } from "../parts/art";
import { Card, Copies, termsOf } from "../parts/card";
import { Key } from "../parts/dialog";
import { Figure } from "../parts/figure";
import { tip } from "../parts/tooltip";
import { plain } from "../words";
import { amountOf } from "./beats";
import { keyOf, type Seats } from "./seats";
import "./pieces.css";

/** How one card stands toward the move that is being made. */
export interface Standing {
  role?: "raised" | "offered" | "chosen" | "idle";
  mark?: Mark;
  /** Whether its tooltip would be in the way. */
  quiet?: boolean;
  handlers?: DOMAttributes<HTMLButtonElement>;
}

export const Pieces = createContext<{ standingOf: (card: Held) => Standing; seats: Seats; resources: Resource[] }>({
  standingOf: () => ({}),
  seats: [],
  resources: [],
});

export function PriceTag({ price, refused }: { price: Price; refused: boolean }): JSX.Element {
  const currency = useContext(Pieces).resources.find(({ id }) => id === price.currency);
  return (
    <span class={refused ? "price bad" : "price"} style={currency && hue(currency.look)}>
      {currency && (
        <span aria-hidden="true">
          <Art look={currency.look} /> {amountOf(currency, price.amount)}
        </span>
      )}
      <span class={currency && "unseen"}>{plain(price.text)}</span>
    </span>
  );
}

/** What a choice would bring each resource to. */
export function Changes({ preview }: { preview?: Preview }): JSX.Element {
  const { resources } = useContext(Pieces);
  const change = (resource: Resource) => {
    const { delta = 0, value = 0 } = preview?.changes.find(({ id }) => id === resource.id) ?? {};
    return (
      delta !== 0 && (
        <span class="price" style={hue(resource.look)}>
          <Art look={resource.look} /> <span class="unseen">{plain(resource.name)} </span>
          {amountOf(resource, value - delta)} → <b class={delta > 0 ? "good" : "bad"}>{amountOf(resource, value)}</b>
        </span>
      )
    );
  };
  return <span class="changes">{resources.map(change)}</span>;
}

function Token({ face }: { face: Held }): JSX.Element {
  const points = face.statuses.find((status) => status.points !== 1)?.points;
  return (
    <span class={face.action && face.cost !== undefined ? "token usable" : "token"}>
      <Medal look={face.look} />
      <span class="unseen">{plain(face.name)}</span>
      {points !== undefined && <b>{points}</b>}
    </span>
  );
}

export function Piece({ card, shape }: { card: Held; shape: "card" | "figure" | "token" }): JSX.Element {
  const { standingOf, seats } = useContext(Pieces);
  const { role, mark, quiet, handlers } = standingOf(card);
  const shortcut = keyOf(seats.indexOf(card.id));
  const unsold = card.price && card.uses?.every(({ refusal }) => refusal);
  const spent = shape === "card" && !role && (card.action ? card.refusal : unsold);
  return (
    <button
      class={`piece ${role ?? ""} ${spent ? "spent" : card.action === "play" && !card.refusal ? "playable" : ""}`}
      data-card={card.id}
      aria-pressed={role === "raised" || role === "chosen"}
      aria-keyshortcuts={shortcut}
      {...(!quiet && tip(...termsOf(card)))}
      {...handlers}
    >
      {shape === "card" && <Card face={card} mark={mark} />}
      {shape === "figure" && <Figure face={card} mark={mark} shortcut={shortcut} />}
      {shape === "token" && <Token face={card} />}
      <Copies face={card} />
      {card.price && shape === "card" && <PriceTag price={card.price} refused={Boolean(unsold)} />}
      {shortcut && shape === "card" && <Key>{shortcut}</Key>}
      {spent && <span class="unseen">{plain(card.refusal ?? card.uses?.[0]?.refusal)}</span>}
    </button>
  );
}

interface FittedProps {
  label?: string;
  count: number;
  children: ComponentChildren;
}

/** A list whose cards are as large as fits its box, in one line or several. pieces.css does the sums. */
export function Fitted({ label, count, children }: FittedProps): JSX.Element {
  const across = [1, 2, 3, 4].map((lines) => [`--across-${lines}`, String(Math.ceil(Math.max(1, count) / lines))]);
  return (
    <div class="fitted" style={Object.fromEntries(across) as Record<string, string>}>
      <ul aria-label={label}>{children}</ul>
    </div>
  );
}
