// The line between the stage and the hand: what is asked, or what a move would do, with the buttons that go with it.

import type { ComponentChildren, JSX } from "preact";
import type { Held, Preview, Table, Text } from "../data";
import { Icon } from "../parts/art";
import { Key } from "../parts/dialog";
import { plain, Say, Sentences, say, say_in } from "../words";
import type { Moves } from "./moves";
import { making } from "./presses";
import { cardOf, zoneOf } from "./seats";
import { Verdicts } from "./verbs";

interface LineProps {
  title?: Text;
  texts: (Text | undefined)[];
  /** The buttons. */
  children?: ComponentChildren;
}

export function Line({ title, texts, children }: LineProps): JSX.Element {
  return (
    <>
      <p class="clipped">
        {title && <b class="who">{plain(title)}</b>} <Sentences texts={texts.filter((text) => text !== undefined)} />
      </p>
      {children && <div class="buttons">{children}</div>}
    </>
  );
}

/** Moves the card that is picked up by one place, and keeps it up for the next press. */
export async function shift(moves: Moves, table: Table, by: 1 | -1): Promise<void> {
  const card = cardOf(table, moves.state.draft?.card);
  const place = (zoneOf(table, card?.id)?.cards ?? []).findIndex((other) => other === card) + 1;
  if (!card) return;
  await moves.reorder(card.id, place + by);
  await moves.take(card, false);
}

interface CaptionProps {
  moves: Moves;
  table: Table;
  preview?: Preview;
  onInspect: (card: Held) => void;
}

/** All that can be done with the card that is picked up. */
function Handling({ moves, table, card, onInspect }: CaptionProps & { card: Held }): JSX.Element {
  const { draft } = moves.state;
  const discards = card.action === "discard";
  const move = (by: 1 | -1, label: string, sign: string) => (
    <button aria-label={label} title={label} data-repeats onClick={making(moves, () => shift(moves, table, by))}>
      {sign}
    </button>
  );
  return (
    <>
      {draft?.action && !draft.command && (
        <button class="primary" onClick={making(moves, () => moves.confirm())}>
          {discards
            ? say_in("button", "Discard")
            : card.kind === "item"
              ? say_in("button", "Use")
              : say_in("button", "Play")}{" "}
          <Key>{discards ? "D" : "C"}</Key>
        </button>
      )}
      {card.uses?.map(({ command, name, price, refusal }) => (
        <button
          class={command === draft?.command && !refusal ? "primary" : undefined}
          aria-disabled={Boolean(refusal)}
          onClick={making(moves, () => moves.begin({ card: card.id, command, answers: [[card.id]] }, true))}
        >
          {plain(name)} {price && `(${plain(price.text)})`} {command === draft?.command && <Key>C</Key>}
        </button>
      ))}
      {zoneOf(table, card.id)?.reorder && [move(-1, say("Move left"), "←"), move(1, say("Move right"), "→")]}
      <button aria-label={say("Details")} title={say("Details")} aria-keyshortcuts="I" onClick={() => onInspect(card)}>
        <Icon name="magnifying-glass" />
      </button>
    </>
  );
}

export function Advice({ moves }: { moves: Moves }): JSX.Element | null {
  const { hint, learning } = moves.state;
  if (learning !== undefined) {
    return (
      <>
        <label class="learning">
          {say("The expert is thinking. Its first hint in a [world] takes longest.")} <progress value={learning} />
        </label>
        <div class="buttons">
          <button onClick={() => moves.expert.cancel()}>{say("Cancel")}</button>
        </div>
      </>
    );
  }
  if (!hint) return null;
  return (
    <Line title={say("The expert")} texts={hint.text}>
      <button class="primary" onClick={making(moves, () => moves.confirm())}>
        {say("Do that")} <Key>C</Key>
      </button>
      <button onClick={making(moves, () => moves.cancel())}>
        {say("Not now")} <Key>Esc</Key>
      </button>
    </Line>
  );
}

function Content(props: CaptionProps): JSX.Element {
  const { moves, table, preview } = props;
  const { draft, glance, hint, learning, notice } = moves.state;
  const { prompt } = moves;
  if (hint || learning !== undefined) return <Advice moves={moves} />;
  const card = cardOf(table, (draft ?? glance)?.card);
  const command = table.commands.find(({ id }) => id === (draft ?? glance)?.command);
  const foreseen = preview?.lines.length ? preview.lines : undefined;
  if (draft || prompt?.form === "table") {
    const held = draft && card;
    // A card's branches spell out its text.
    const reading = [
      prompt?.form === "branches" ? undefined : held?.text,
      held?.move && say("Next: {move}", { move: held.move.text }),
    ];
    const texts = notice ? [notice] : (foreseen ?? [draft?.refusal ?? prompt?.text, ...reading]);
    return (
      <Line title={held?.name ?? command?.name ?? prompt?.title} texts={texts}>
        {held && <Handling {...props} card={held} />}
        <Verdicts moves={moves} prompt={prompt} />
      </Line>
    );
  }
  if (notice) return <p class="notice">{plain(notice)}</p>;
  const refusal = card?.action === "play" ? card.refusal : command?.refusal;
  if (refusal || foreseen) return <Line title={card?.name ?? glance?.title} texts={foreseen ?? [refusal]} />;
  const tip = table.map?.choosing ? say("Choose where to go.") : table.tip;
  return (
    <>
      <p class={tip ? "unseen" : "account clipped"}>
        <Sentences texts={table.account} />
      </p>
      {tip && (
        <p class="tip clipped">
          <Say text={tip} />
        </p>
      )}
    </>
  );
}

export function Caption(props: CaptionProps): JSX.Element {
  return (
    <div class="caption" role="status" tabIndex={0}>
      <Content {...props} />
    </div>
  );
}
