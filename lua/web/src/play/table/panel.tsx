// What the table has to say: what it asks, what a move would do, or what has just happened.

import type { DOMAttributes, JSX } from "preact";
import type { Choice, Held, Outcome, Prompt, TableData } from "../data";
import { Key } from "../parts/dialog";
import { Terms } from "../parts/tooltip";
import type { Glance, Moves } from "./moves";

/** Whether a click came from a finger, which has had no hover to show it the move. */
export function isTouch(event: MouseEvent): boolean {
  return (event as PointerEvent).pointerType === "touch";
}

/** The second click of a double one would land on whatever the first has brought. */
export function once(moves: Moves, work: (event: MouseEvent) => Promise<void> | void): (event: MouseEvent) => void {
  return (event) => void (event.detail < 2 || isTouch(event) ? moves.enqueue(() => work(event)) : undefined);
}

/** The handlers that preview something while the mouse or the keyboard is on it. */
export function glancing(moves: Moves, glance: Glance): DOMAttributes<HTMLButtonElement> {
  return {
    onPointerEnter: ({ pointerType }) => pointerType === "mouse" && moves.glance(glance),
    onPointerLeave: () => moves.glance(),
    onFocus: ({ currentTarget }) => currentTarget.matches(":focus-visible") && moves.glance(glance),
    onBlur: () => moves.glance(),
  };
}

export function Branch({ moves, choice, number }: { moves: Moves; choice: Choice; number: number }): JSX.Element {
  return (
    <button
      class="branch"
      data-choice
      aria-disabled={Boolean(choice.refused)}
      onClick={once(moves, () => moves.choose(choice.value, false))}
      {...glancing(moves, { outcome: choice.outcome })}
    >
      <Key>{number}</Key>
      <span>
        {choice.label} <small>{choice.refused ?? choice.outcome?.lines.join(" ")}</small>
      </span>
    </button>
  );
}

/** Confirming what is ticked, and declining. */
export function Verdicts({ moves, prompt }: { moves: Moves; prompt: Prompt }): JSX.Element {
  const { chosen } = moves.state;
  const range = prompt.min === prompt.max ? prompt.max : `up to ${prompt.max}`;
  return (
    <>
      {(prompt.max > 1 || chosen.length > 0) && (
        <button
          class="primary"
          aria-disabled={chosen.length < Math.max(1, prompt.min)}
          onClick={once(moves, () => moves.confirm())}
        >
          Confirm{prompt.max > 1 && ` (${chosen.length} of ${range})`} <Key>C</Key>
        </button>
      )}
      {prompt.decline && (
        <button onClick={once(moves, () => moves.decline())}>
          {prompt.decline} <Key>S</Key>
        </button>
      )}
    </>
  );
}

interface PanelProps {
  moves: Moves;
  table: TableData;
  outcome?: Outcome;
  onInspect: (card: Held) => void;
}

function Aiming({ moves, table, outcome, onInspect }: PanelProps): JSX.Element {
  const { draft } = moves.state;
  const { prompt } = moves;
  const card = table.hand.find(({ id }) => id === draft?.card);
  const verb = card?.kind === "hazard" ? "Discard" : card?.kind === "item" ? "Use" : "Play";
  return (
    <>
      <p class="asks">
        <b>{card?.name ?? prompt?.title}</b> {card?.kind === "item" && `${card.text} `}
        {prompt?.text ?? draft?.refusal}
      </p>
      {prompt?.form === "branches" ? (
        <div class="branches">
          {prompt.choices.map((choice, index) => (
            <Branch moves={moves} choice={choice} number={index + 1} />
          ))}
        </div>
      ) : (
        outcome && <p class="foresight">{outcome.lines.join(" ")}</p>
      )}
      <div class="buttons">
        {draft?.action && (
          <button class="primary" onClick={once(moves, () => moves.confirm())}>
            {verb} <Key>{verb === "Discard" ? "D" : "C"}</Key>
          </button>
        )}
        {prompt && <Verdicts moves={moves} prompt={prompt} />}
        {card && (
          <>
            <button class="quiet" onClick={() => onInspect(card)}>
              Details <Key>I</Key>
            </button>
            <button class="quiet" onClick={once(moves, () => moves.cancel())}>
              Cancel <Key>Esc</Key>
            </button>
          </>
        )}
      </div>
    </>
  );
}

export function Advice({ moves }: { moves: Moves }): JSX.Element | null {
  const { hint, learning } = moves.state;
  if (learning !== undefined) {
    return (
      <label class="learning">
        The expert is thinking. Its first hint in a world takes longest. <progress value={learning} />
      </label>
    );
  }
  if (!hint) return null;
  return (
    <>
      <p class="asks">
        <b>The expert</b> {hint.text}
      </p>
      <div class="buttons">
        <button class="primary" onClick={once(moves, () => moves.confirm())}>
          Do that <Key>C</Key>
        </button>
        <button class="quiet" onClick={once(moves, () => moves.cancel())}>
          Not now <Key>Esc</Key>
        </button>
      </div>
    </>
  );
}

function Content(props: PanelProps): JSX.Element {
  const { moves, table, outcome } = props;
  const { draft, glance, hint, learning } = moves.state;
  if (hint || learning !== undefined) return <Advice moves={moves} />;
  if (draft || moves.prompt?.form === "hand") return <Aiming {...props} />;
  const card = table.hand.find(({ id }) => id === glance?.card);
  const refusal = card?.kind === "hazard" ? undefined : card?.refusal;
  return (
    <>
      {outcome?.lines.length || refusal ? (
        <p class="foresight">
          <b>{card?.name ?? "If you end the turn"}</b> {refusal ?? outcome?.lines.join(" ")}
        </p>
      ) : (
        <p>{table.account}</p>
      )}
      {card && <Terms terms={card.terms.slice(1)} />}
      {table.tip && !card && <p class="tip">{table.tip}</p>}
    </>
  );
}

export function Panel(props: PanelProps): JSX.Element {
  const { notice } = props.moves.state;
  return (
    <div class="panel" role="status" tabIndex={0}>
      {notice && <p class="notice">{notice}</p>}
      <Content {...props} />
    </div>
  );
}
