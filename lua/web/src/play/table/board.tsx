// The frame of the table, which a run and a replay both fill.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isHostile, type Held, type Preview, type Resource, type Table } from "../data";
import { Art, hue, Icon } from "../parts/art";
import { useMusic, useSource } from "../parts/surface";
import { tip } from "../parts/tooltip";
import { Speaker } from "../sound";
import { useStore } from "../store";
import { plain, say } from "../words";
import { amountOf } from "./beats";
import { Effects, isStill } from "./effects";
import { Fitted, Piece, Pieces, type Standing } from "./pieces";
import type { Playback } from "./playback";
import { cardsOf } from "./seats";
import { layoutOf, rowOf, Stage } from "./stage";
import "./board.css";

/** Cards fly in from their piles, and slide when they change places. */
function useMovement(playback: Playback, cast: string): void {
  const places = useRef(new Map<number, DOMRect>());
  useLayoutEffect(() => {
    const { effects, arrivals, state } = playback;
    const before = places.current;
    places.current = new Map();
    for (const { id } of isStill() ? [] : cardsOf(state.table)) {
      const card = effects?.card(id);
      const now = card?.parentElement?.getBoundingClientRect();
      if (!effects || !card || !now) continue;
      const { x, y } = before.get(id) ?? now;
      places.current.set(id, now);
      if (arrivals.has(id) && !before.has(id)) effects.arrive(card, effects.place(arrivals.get(id)));
      else if (x !== now.x || y !== now.y) effects.slide(card, x - now.x, y - now.y);
    }
    arrivals.clear();
  }, [playback, cast]);
}

function Where({ table }: { table: Table }): JSX.Element {
  const { scene, world, act, acts, turn, rung, map } = table;
  const facts = [
    acts > 1 && say("[Act] {act} of {acts}", { act, acts }),
    map?.floor && say("[Floor] {floor}", { floor: map.floor }),
    turn && say("[Turn] {turn}", { turn }),
    rung && say("[Rung] {rung}", { rung }),
  ];
  return (
    <div class="where">
      <h1>{plain((scene ?? world).name)}</h1>
      <p>{facts.map((fact) => (fact ? <span>{fact}</span> : null))}</p>
    </div>
  );
}

function Gauge({ resource, preview }: { resource: Resource; preview?: Preview }): JSX.Element {
  const delta = preview?.changes.find(({ id }) => id === resource.id)?.delta ?? 0;
  return (
    <li class="gauge" data-place={resource.id} style={hue(resource.look)} tabIndex={0} {...tip(resource)}>
      <span class="sign">
        <Art look={resource.look} />
      </span>
      <b>{plain(resource.shown)}</b> <span class="label">{plain(resource.name)}</span>
      {delta !== 0 && (
        <span class={delta > 0 ? "delta good" : "delta bad"}>
          {delta > 0 ? "+" : "−"}
          {amountOf(resource, Math.abs(delta))}
        </span>
      )}
    </li>
  );
}

const PILES: Record<string, string> = {
  draw: "card-draw",
  discard: "card-discard",
  exhausted: "card-burn",
  world: "fangs",
};

function Piles({ table, onOpen }: { table: Table; onOpen: (pile: string) => void }): JSX.Element {
  // Where there is a draw pile, the whole deck is a page of its dialog.
  const isDealt = table.piles.some(({ id }) => id === "draw");
  const piles = table.piles.filter(
    ({ id, cards, count }) => !cards && !(isDealt && id === "deck") && (count > 0 || id === "draw" || id === "discard"),
  );
  return (
    <div class="piles">
      {piles.map(({ id, name, count, text = "" }) => (
        <button class="pile" key={id} onClick={() => onOpen(id)} {...tip({ name, text })}>
          <span class="stack" data-place={id}>
            <Icon name={PILES[id] ?? "card-random"} />
            <b>{count}</b>
          </span>{" "}
          <span class="label">{plain(name)}</span>
        </button>
      ))}
    </div>
  );
}

/** So many cards lie in one line on a phone; more, where the stage has cards too. */
const [FEW, FEW_BESIDE_OTHERS] = [4, 5];

function Hand({ table, moving }: { table: Table; moving: boolean }): JSX.Element | null {
  const hand = rowOf(table, "hand");
  const cards = hand?.cards?.filter((card) => !isHostile(card)) ?? [];
  // Cards keep their size while some are played, so that the rest stay under the player's finger.
  const most = useRef({ turn: "", count: 0 });
  const turn = `${table.scene?.id} ${table.turn}`;
  const count = Math.max(cards.length, most.current.turn === turn ? most.current.count : 0);
  most.current = { turn, count };
  // While a hand is being dealt, its place keeps the height that it had.
  const few = useRef(false);
  if (!moving) few.current = count <= (layoutOf(table) === "cards" ? FEW_BESIDE_OTHERS : FEW);
  if (!hand || (table.turn === 0 && cards.length === 0)) return null;
  return (
    <div class={few.current ? "hand few" : "hand"} data-place="hand">
      <Fitted label={plain(hand.name)} count={count}>
        {cards.map((card) => (
          <li key={card.id}>
            <Piece card={card} shape="card" />
          </li>
        ))}
      </Fitted>
    </div>
  );
}

/** How much of a hand of a fixed size its hazards leave free. */
function Slots({ table }: { table: Table }): JSX.Element | null {
  const { size, cards = [], name = "", text = "" } = rowOf(table, "hand") ?? {};
  if (!size || table.scene) return null;
  const held = cards.filter(isHostile).length;
  return (
    <li class="gauge slots" tabIndex={0} {...tip({ name, text })}>
      <span class="sign">
        <Icon name="poker-hand" />
      </span>
      <b>
        {Math.max(0, size - held)}/{size}
      </b>{" "}
      <span class="label">{say("Free slots")}</span>
    </li>
  );
}

interface BoardProps {
  playback: Playback;
  standingOf: (card: Held) => Standing;
  /** Of the move that is being aimed. */
  preview?: Preview;
  busy?: boolean;
  tools: ComponentChildren;
  /** What the table has to say. */
  caption: ComponentChildren;
  /** The buttons beside the hand. */
  actions: ComponentChildren;
  /** Those on the stage, in a scene without turns. */
  offers?: ComponentChildren;
  /** What lies over the table. */
  children?: ComponentChildren;
  onPile: (pile: string) => void;
  onTravel?: (lane: number) => void;
}

export function Board(props: BoardProps): JSX.Element {
  const { playback, standingOf, preview, busy } = props;
  const { table, seats, moving } = useStore(playback);
  const { media } = useSource();
  const root = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    playback.effects = root.current ? new Effects(root.current) : undefined;
    playback.speaker = new Speaker(media);
  }, [playback, media]);
  useMovement(playback, String(cardsOf(table).map(({ id }) => id)));
  useMusic(table.scene?.look.music ?? table.map?.scene.look.music ?? table.world.look.music);

  const { resources } = table;
  const energy = table.turn > 0 ? resources.find(({ id }) => id === "energy") : undefined;
  const style = {
    ...hue((table.scene ?? table.world).look),
    "--dusk": String((table.act - 1) / Math.max(1, table.acts - 1)),
  };
  return (
    <Pieces.Provider value={{ standingOf, seats, resources }}>
      <section
        class="board"
        data-layout={layoutOf(table)}
        aria-label={say("The table")}
        aria-busy={busy}
        ref={root}
        style={style}
      >
        <div class="top">
          <Where table={table} />
          <ul class="gauges" aria-label={say("Resources")}>
            {resources.map((one) => one !== energy && <Gauge key={one.id} resource={one} preview={preview} />)}
            <Slots table={table} />
          </ul>
          <div class="tools">{props.tools}</div>
        </div>
        <Stage table={table} onTravel={props.onTravel}>
          {props.offers}
        </Stage>
        <Hand table={table} moving={moving} />
        {props.caption}
        <div class="supplies">
          {energy && (
            <ul class="orb">
              <Gauge resource={energy} preview={preview} />
            </ul>
          )}
          <Piles table={table} onOpen={props.onPile} />
        </div>
        <div class="actions">{props.actions}</div>
        {props.children}
        <div class="effects" aria-hidden="true" inert />
      </section>
    </Pieces.Provider>
  );
}

interface ToolProps {
  icon: string;
  label: string;
  shortcut?: string;
  text: string;
  disabled?: boolean;
  onClick: () => void;
}

export function Tool({ icon, label, shortcut, text, disabled, onClick }: ToolProps): JSX.Element {
  return (
    <button
      class="tool"
      aria-keyshortcuts={shortcut}
      aria-disabled={disabled}
      onClick={onClick}
      {...tip({ name: shortcut ? `${label} (${shortcut})` : label, text })}
    >
      <Icon name={icon} />
      <span class="label">{label}</span>
    </button>
  );
}
