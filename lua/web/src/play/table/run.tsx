// A run in play.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Held, Outcome, PileName, TableData } from "../data";
import { Confirm, Dialog, focusWithin, Key } from "../parts/dialog";
import { useStore } from "../store";
import { Asking } from "./asking";
import { Board, Tool, Vista } from "./board";
import { beginDrag } from "./drag";
import { Hand, type Standing } from "./hand";
import { stepFocus, useShortcuts, type Shortcuts } from "./keys";
import { CardDialog, LogDialog, PilesDialog, Rulebook } from "./lookups";
import type { Moves } from "./moves";
import { glancing, isTouch, once, Panel } from "./panel";
import type { Playback } from "./playback";

type Lookup = "log" | "rules" | "menu" | { pile: PileName } | { card: Held };

/** That of the move which is most nearly made. */
function outcomeOf(moves: Moves): Outcome | undefined {
  const { draft, glance, hint, ticked } = moves.state;
  const aimed = moves.prompt?.form === "hand" && moves.prompt.choices.find(({ value }) => value === glance?.card);
  return hint?.outcome ?? ticked ?? (aimed ? aimed.outcome : (draft?.outcome ?? glance?.outcome));
}

function standingOf(moves: Moves, card: Held, outcome?: Outcome): Standing {
  const { draft, chosen } = moves.state;
  const asked = moves.prompt?.form === "hand" ? moves.prompt : undefined;
  const choice = asked?.choices.find(({ value }) => value === card.id);
  const markIn = (some?: Outcome) => some?.marks.find(({ id }) => id === card.id);
  const offered = chosen.includes(card.id) ? "chosen" : choice ? "offered" : asked && "idle";
  return {
    role: draft?.card === card.id ? "raised" : offered,
    mark: markIn(outcome) ?? (asked?.aims ? markIn(choice?.outcome) : undefined),
    handlers: {
      ...glancing(moves, { card: card.id }),
      onClick: once(moves, (event) => moves.press(card.id, isTouch(event))),
      onPointerDown: (event) => beginDrag(moves, card, event),
    },
  };
}

/** A number means a choice while some are laid out, and otherwise a slot. */
function pressNumber(moves: Moves, playback: Playback, index: number): Promise<void> | undefined {
  const { prompt } = moves;
  const [choice, id] = [prompt?.choices[index], playback.state.seats[index]];
  if (prompt && prompt.form !== "hand") return choice && moves.choose(choice.value, false);
  return id === undefined ? undefined : moves.press(id, false);
}

function EndTurn({ moves, table }: { moves: Moves; table: TableData }): JSX.Element {
  const { ending } = table;
  const idle = table.hand.every(({ kind, refusal }) => kind === "hazard" || refusal);
  return (
    <button
      class={`end-turn ${ending?.level === "fatal" ? "danger" : ending?.level === "warning" ? "wary" : idle && ending ? "primary" : ""}`}
      aria-disabled={!ending}
      aria-keyshortcuts="E"
      onClick={once(moves, () => moves.endTurn())}
      {...glancing(moves, { outcome: ending?.outcome })}
    >
      <b>
        End turn <Key>E</Key>
      </b>{" "}
      <small>{ending?.text ?? (table.prompt ? "First make your choice" : "The run is over")}</small>
    </button>
  );
}

interface RunProps {
  playback: Playback;
  moves: Moves;
  onLeave: () => void;
  /** More for the top of the table. */
  extras?: ComponentChildren;
}

export function Run({ playback, moves, onLeave, extras }: RunProps): JSX.Element {
  const { table, moving } = useStore(playback);
  const { question, draft, glance, chosen, hint: advice } = useStore(moves);
  const [lookup, setLookup] = useState<Lookup>();
  const root = useRef<HTMLDivElement>(null);
  const { prompt } = moves;
  const outcome = moving ? undefined : outcomeOf(moves);
  const close = () => setLookup(undefined);

  // The card that had the focus may have left, and the keyboard must have somewhere to go on from. A glance
  // is left out: it changes while Tab has the focus between two cards.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) focusWithin(root.current, ".asking h2", ".panel");
  }, [table, moving, prompt, question, draft, chosen, advice, lookup]);

  const queued = (work: () => Promise<void> | void) => () => moves.enqueue(work);
  const undo = queued(() => moves.change("undo"));
  const hint = queued(() => {
    const act = queued(() => moves.hint());
    if (playback.state.table.assisted) return moves.hint();
    const text = "The expert shows its move, and then this run earns no feats and no Fragments.";
    moves.set({ question: { title: "Ask for a hint?", text, yes: "Ask the expert", no: "Play on", act } });
  });
  const concede = () => {
    const act = queued(() => moves.change("step", { type: "concede" }));
    close();
    moves.set({
      question: { title: "Give this run up?", text: "It counts as lost.", yes: "Concede", no: "Play on", act },
    });
  };
  const inHand = (id?: number) => playback.state.table.hand.find((card) => card.id === id);
  const shortcuts: Shortcuts = {
    e: queued(() => moves.endTurn()),
    c: queued(() => moves.confirm()),
    d: queued(() => (inHand(moves.state.draft?.card)?.kind === "hazard" ? moves.confirm() : undefined)),
    s: queued(() => moves.decline()),
    escape: queued(() => moves.cancel()),
    u: undo,
    h: hint,
    i: () => {
      const card = inHand(glance?.card ?? draft?.card);
      setLookup(card && { card });
    },
    v: () => setLookup({ pile: "draw" }),
    l: () => setLookup("log"),
    k: () => setLookup("rules"),
    "?": () => setLookup("rules"),
    m: () => setLookup("menu"),
    arrowright: () => stepFocus(root.current, 1),
    arrowleft: () => stepFocus(root.current, -1),
  };
  for (let index = 0; index < 10; index++)
    shortcuts[(index + 1) % 10] = queued(() => pressNumber(moves, playback, index));
  useShortcuts(root, shortcuts);

  const tools = (
    <>
      {extras}
      <Tool
        icon="anticlockwise-rotation"
        label="Undo"
        shortcut="U"
        text={table.no_undo ?? "Take the last move back."}
        disabled={Boolean(table.no_undo)}
        onClick={undo}
      />
      <Tool
        icon="light-bulb"
        label="Hint"
        shortcut="H"
        text="The expert's move. It costs this run its feats."
        onClick={hint}
      />
      <Tool
        icon="scroll-unfurled"
        label="Log"
        shortcut="L"
        text="All that has happened."
        onClick={() => setLookup("log")}
      />
      <Tool
        icon="open-book"
        label="Rules"
        shortcut="K"
        text="This world, the keywords and the keys."
        onClick={() => setLookup("rules")}
      />
      <Tool
        icon="hamburger-menu"
        label="Menu"
        shortcut="M"
        text="Leave the run for now, or give it up."
        onClick={() => setLookup("menu")}
      />
    </>
  );
  const laidOut = prompt && (prompt.form === "faces" || (prompt.form === "branches" && !draft));
  return (
    <div class="screen" ref={root}>
      <Board
        playback={playback}
        outcome={outcome}
        busy={moves.busy}
        tools={tools}
        action={<EndTurn moves={moves} table={table} />}
        onPile={(pile) => setLookup({ pile })}
      >
        <Vista table={table}>
          {!laidOut && (
            <Panel moves={moves} table={table} outcome={outcome} onInspect={(card) => setLookup({ card })} />
          )}
        </Vista>
        <Hand playback={playback} standingOf={(card) => standingOf(moves, card, outcome)} />
        {laidOut && <Asking moves={moves} prompt={prompt} table={table} outcome={outcome} />}
      </Board>
      {question && <Confirm question={question} onClose={() => moves.set({ question: undefined })} />}
      {lookup === "log" && <LogDialog onClose={close} />}
      {lookup === "rules" && (
        <Dialog title="How to play" onClose={close}>
          <Rulebook atTable />
        </Dialog>
      )}
      {lookup === "menu" && (
        <Dialog title="Menu" onClose={close}>
          <p>
            {table.world.name}, seed {table.seed}.
          </p>
          <div class="buttons">
            <button class="primary" data-first onClick={onLeave}>
              Leave the table
            </button>
            <button onClick={concede}>Concede</button>
          </div>
        </Dialog>
      )}
      {typeof lookup === "object" && "pile" in lookup && <PilesDialog first={lookup.pile} onClose={close} />}
      {typeof lookup === "object" && "card" in lookup && <CardDialog face={lookup.card} onClose={close} />}
    </div>
  );
}
