// The buttons that act: a scene's commands, the end of a turn, a branch, and the yes and no of a prompt.

import type { JSX } from "preact";
import type { Choice, Command, Prompt, Table } from "../data";
import { Key } from "../parts/dialog";
import { tip } from "../parts/tooltip";
import { plain, Say, say } from "../words";
import type { Moves } from "./moves";
import { Changes, PriceTag } from "./pieces";
import { glancing, making } from "./presses";
import { cardsOf } from "./seats";

export function EndTurn({ moves, table }: { moves: Moves; table: Table }): JSX.Element {
  const { level, brief } = table.end_turn ?? {};
  const hasMoves = cardsOf(table).some(
    ({ action, refusal, price, uses }) =>
      (action === "play" && !refusal) || (price && uses?.some((use) => !use.refusal)),
  );
  return (
    <button
      class={`end-turn ${level === "fatal" ? "danger" : level && !hasMoves ? "primary" : ""}`}
      aria-disabled={!level}
      aria-keyshortcuts="E"
      onClick={making(moves, () => moves.endTurn())}
      {...glancing(moves, { title: say("End [turn]") }, { type: "end_turn" })}
    >
      <b>
        {say("End [turn]")} <Key>E</Key>
      </b>{" "}
      {brief && <small class="clipped">{plain(brief)}</small>}
    </button>
  );
}

/** `spelled` puts its text on it, where there is room. */
export function CommandButton(props: { moves: Moves; command: Command; spelled?: boolean }): JSX.Element {
  const { moves, command, spelled } = props;
  const { id, name, text, price, refusal } = command;
  return (
    <button
      class="command"
      aria-disabled={Boolean(refusal ?? (!moves.state.draft && moves.prompt))}
      aria-pressed={moves.state.draft?.command === id && moves.state.draft.card === undefined}
      onClick={making(moves, () => moves.command(id))}
      {...glancing(moves, { command: id, title: name })}
      {...tip({ name, text })}
    >
      <b>{plain(name)}</b> {price && <PriceTag price={price} refused={Boolean(refusal)} />}{" "}
      {spelled && (
        <small class="clipped">
          <Say text={refusal ?? text} />
        </small>
      )}
    </button>
  );
}

export function Branches({ moves, prompt }: { moves: Moves; prompt: Prompt }): JSX.Element {
  const branch = ({ value, label, refusal, preview }: Choice, index: number) => (
    <button
      class="branch"
      data-choice
      aria-disabled={Boolean(refusal)}
      onClick={making(moves, () => moves.choose(value, false))}
      {...glancing(moves, { preview })}
    >
      <Key>{index + 1}</Key>
      <span>
        <Say text={label} /> {refusal && <small>{plain(refusal)}</small>}
      </span>{" "}
      <Changes preview={preview} />
    </button>
  );
  return <div class="branches">{prompt.choices.map(branch)}</div>;
}

/** Confirming what is ticked, declining, and backing out. */
export function Verdicts({ moves, prompt }: { moves: Moves; prompt?: Prompt }): JSX.Element {
  const { chosen, draft, retractable } = moves.state;
  return (
    <>
      {prompt && (prompt.max > 1 || chosen.length > 0) && (
        <button
          class="primary"
          aria-disabled={chosen.length < Math.max(1, prompt.min)}
          onClick={making(moves, () => moves.confirm())}
        >
          {say("Confirm")} {prompt.max > 1 && `${chosen.length}/${prompt.max}`} <Key>C</Key>
        </button>
      )}
      {prompt?.decline && (
        <button onClick={making(moves, () => moves.decline())}>
          {plain(prompt.decline)} <Key>S</Key>
        </button>
      )}
      {(draft ?? retractable) && (
        <button onClick={making(moves, () => moves.cancel())}>
          {say("Cancel")} <Key>Esc</Key>
        </button>
      )}
    </>
  );
}
