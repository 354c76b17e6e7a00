// A run in play.

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Held, Preview, Table } from "../data";
import { Confirm, Dialog, focusWithin } from "../parts/dialog";
import type { Session } from "../session";
import { Settings } from "../settings";
import { useStore } from "../store";
import { plain, say } from "../words";
import { Asking } from "./asking";
import { Board, Tool } from "./board";
import { Caption, shift } from "./caption";
import { beginDrag } from "./drag";
import { Giver } from "./giver";
import { stepFocus, useShortcuts, type Shortcuts } from "./keys";
import { LookupDialog, type Lookup } from "./lookups";
import { openNodes } from "./map";
import type { Moves } from "./moves";
import type { Standing } from "./pieces";
import type { Playback } from "./playback";
import { glancing, isTouch, making } from "./presses";
import { cardOf, zoneOf } from "./seats";
import { isPurchase } from "./shelves";
import { layoutOf } from "./stage";
import { Branches, CommandButton, EndTurn } from "./verbs";

/** That of the move which is most nearly made. */
function previewOf(moves: Moves): Preview | undefined {
  const { draft, glance, hint, ticked } = moves.state;
  const aimed = moves.prompt?.form === "table" && moves.prompt.choices.find(({ value }) => value === glance?.card);
  return hint?.preview ?? ticked ?? (aimed ? aimed.preview : (draft?.preview ?? glance?.preview));
}

function standingOf(moves: Moves, table: Table, card: Held, preview?: Preview): Standing {
  const { draft, chosen } = moves.state;
  const asked = moves.prompt?.form === "table" ? moves.prompt : undefined;
  const choice = asked?.choices.find(({ value, refusal }) => value === card.id && !refusal);
  const markIn = (some?: Preview) => some?.marks.find(({ id }) => id === card.id);
  const offered = chosen.includes(card.id) ? "chosen" : choice ? "offered" : asked && "idle";
  return {
    role: draft?.card === card.id ? "raised" : offered,
    mark: markIn(preview) ?? (asked?.kind === "target" ? markIn(choice?.preview) : undefined),
    quiet: Boolean(draft ?? asked) || chosen.length > 0,
    handlers: {
      ...glancing(moves, { card: card.id }),
      onClick: making(moves, (event) => moves.press(card.id, isTouch(event))),
      onPointerDown: (event) => beginDrag(moves, card, zoneOf(table, card.id), event),
    },
  };
}

/** A number means a choice while some are laid out, a path on a map, and otherwise a card. */
function pressNumber(moves: Moves, playback: Playback, index: number): Promise<void> | undefined {
  const { prompt } = moves;
  const { table, seats } = playback.state;
  const [choice, node, id] = [prompt?.choices[index], openNodes(table.map)[index], seats[index]];
  if (prompt && prompt.form !== "table") return choice && moves.choose(choice.value, false);
  if (node) return moves.commit({ action: { type: "travel", lane: node.lane } });
  return id === undefined ? undefined : moves.press(id, false);
}

interface RunProps {
  session: Session;
  playback: Playback;
  moves: Moves;
}

function Menu({ session, playback, moves, onClose }: RunProps & { onClose: () => void }): JSX.Element {
  const { world, seed } = playback.state.table;
  const concede = () => {
    const act = () => moves.enqueue(() => moves.step({ type: "concede" }));
    const [title, text] = [say("Give this [run] up?"), say("It counts as lost.")];
    onClose();
    moves.set({ question: { title, text, yes: say("Concede"), no: say("Play on"), act } });
  };
  return (
    <Dialog title={say("Menu")} onClose={onClose}>
      <p>{say("{world}, seed {seed}", { world: world.name, seed })}</p>
      <Settings session={session} />
      <div class="buttons">
        <button class="primary" data-first onClick={() => session.go("play")}>
          {say("Leave the table")}
        </button>
        <button onClick={() => session.download()}>{say("Download the replay")}</button>
        <button onClick={concede}>{say("Concede")}</button>
      </div>
    </Dialog>
  );
}

export function Run({ session, playback, moves }: RunProps): JSX.Element {
  const { table, moving } = useStore(playback);
  const { question, draft, glance, chosen, hint: advice } = useStore(moves);
  const [lookup, setLookup] = useState<Lookup | "menu">();
  const root = useRef<HTMLDivElement>(null);
  const { prompt } = moves;
  const preview = moving ? undefined : previewOf(moves);
  const close = () => setLookup(undefined);
  const open = (wanted: typeof lookup) => () => setLookup(wanted);

  // The card that had the focus may have left, and the keyboard must have somewhere to go on from. A glance
  // is left out: it changes while Tab has the focus between two cards.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) focusWithin(root.current, ".asking h2", ".caption");
  }, [table, moving, prompt, question, draft, chosen, advice, lookup]);

  const queued = (work: () => Promise<void> | void) => () => moves.enqueue(work);
  const input = (work: () => Promise<void> | void) => () => moves.input(work);
  const undo = queued(() => moves.undo());
  const hint = queued(() => {
    const act = queued(() => moves.hint());
    if (playback.state.table.assisted) return moves.hint();
    const [title, text] = [
      say("Ask for a hint?"),
      say("The expert shows its move, and then this [run] earns nothing."),
    ];
    moves.set({ question: { title, text, yes: say("Ask the expert"), no: say("Play on"), act } });
  });
  const held = () => cardOf(playback.state.table, moves.state.draft?.card);
  const shortcuts: Shortcuts = {
    e: input(() => moves.endTurn()),
    c: input(() => moves.confirm()),
    d: input(() => (held()?.action === "discard" ? moves.confirm() : undefined)),
    s: input(() => moves.decline()),
    ",": input(() => shift(moves, playback.state.table, -1)),
    ".": input(() => shift(moves, playback.state.table, 1)),
    escape: () => {
      moves.expert.cancel();
      moves.enqueue(() => moves.cancel());
    },
    u: undo,
    h: hint,
    i: () => {
      const card = cardOf(table, glance?.card) ?? held();
      setLookup(card && { card });
    },
    v: open({ pile: table.turn > 0 ? "draw" : "deck" }),
    l: open("log"),
    k: open("rules"),
    "?": open("rules"),
    m: open("menu"),
    arrowright: () => stepFocus(root.current, 1),
    arrowleft: () => stepFocus(root.current, -1),
  };
  for (let index = 0; index < 10; index++)
    shortcuts[(index + 1) % 10] = input(() => pressNumber(moves, playback, index));
  useShortcuts(root, shortcuts);

  const layout = layoutOf(table);
  const tools = (
    <>
      {session.practice && <Giver moves={moves} />}
      {table.map && layout !== "map" && (
        <Tool
          icon="treasure-map"
          label={say("Map")}
          text={say("Where you are, and what lies ahead.")}
          onClick={open("map")}
        />
      )}
      <Tool
        icon="anticlockwise-rotation"
        label={say("Undo")}
        shortcut="U"
        text={plain(table.no_undo ?? say("Take the last move back."))}
        disabled={Boolean(table.no_undo)}
        onClick={undo}
      />
      <Tool
        icon="light-bulb"
        label={say("Hint")}
        shortcut="H"
        text={say("The move that the expert would make.")}
        onClick={hint}
      />
      <Tool
        icon="scroll-unfurled"
        label={say("Log")}
        shortcut="L"
        text={say("All that has happened.")}
        onClick={open("log")}
      />
      <Tool
        icon="open-book"
        label={say("Rules")}
        shortcut="K"
        text={say("The rules, the keywords and the keys.")}
        onClick={open("rules")}
      />
      <Tool
        icon="hamburger-menu"
        label={say("Menu")}
        shortcut="M"
        text={say("Sound, language, and leaving the [run].")}
        onClick={open("menu")}
      />
    </>
  );
  const commands = table.commands
    .filter((command) => !isPurchase(table, command))
    .map((command) => <CommandButton key={command.id} moves={moves} command={command} spelled={layout === "place"} />);
  const actions = layout !== "place" && (
    <>
      {commands.length > 0 && <div class="commands">{commands}</div>}
      {(table.end_turn ?? (layout === "fight" && commands.length === 0)) && <EndTurn moves={moves} table={table} />}
    </>
  );
  // A card's own branches cover only the hand, so that its targets stay in reach.
  const forks = prompt?.form === "branches" && draft?.card !== undefined && table.turn > 0;
  const laidOut = prompt && prompt.form !== "table" && !forks;
  return (
    <div class="screen" ref={root}>
      <Board
        playback={playback}
        standingOf={(card) => standingOf(moves, table, card, preview)}
        preview={preview}
        busy={moves.busy}
        tools={tools}
        caption={
          !laidOut && (
            <Caption moves={moves} table={table} preview={preview} onInspect={(card) => setLookup({ card })} />
          )
        }
        actions={actions}
        offers={layout === "place" && <div class="offers">{commands}</div>}
        onPile={(pile) => setLookup({ pile })}
        onTravel={(lane) => moves.input(() => moves.commit({ action: { type: "travel", lane } }))}
      >
        {forks && <Branches moves={moves} prompt={prompt} />}
        {laidOut && <Asking moves={moves} prompt={prompt} table={table} preview={preview} />}
      </Board>
      {question && <Confirm question={question} onClose={() => moves.set({ question: undefined })} />}
      {lookup === "menu" && <Menu session={session} playback={playback} moves={moves} onClose={close} />}
      {lookup && lookup !== "menu" && <LookupDialog lookup={lookup} table={table} onClose={close} />}
    </div>
  );
}
