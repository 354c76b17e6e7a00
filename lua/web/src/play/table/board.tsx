// The frame of the table, which a run and a replay both fill.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Face, Outcome, PileName, Resource, TableData } from "../data";
import { Art, hue, Icon, Medal } from "../parts/art";
import { Scenery } from "../parts/scenery";
import { tip } from "../parts/tooltip";
import { useStore } from "../store";
import { Effects } from "./effects";
import type { Playback } from "./playback";
import "./board.css";

function Finale({ face }: { face: Face }): JSX.Element {
  const text = [`Cost ${face.goal}.`, ...face.tags.map((tag) => `${tag}.`), face.text].join(" ");
  return (
    <li class="goal" tabIndex={0} {...tip({ name: `The finale: ${face.name}`, text })}>
      <Medal look={face.look} />
      <span>{face.name}</span>
    </li>
  );
}

function Track({ table }: { table: TableData }): JSX.Element {
  const acts = Array.from({ length: table.acts }, (_, index) => index + 1);
  return (
    <ol class="track" aria-label={`Act ${table.act} of ${table.acts}`}>
      {acts.map((act) => (
        <li class={act < table.act ? "act past" : "act"} aria-current={act === table.act ? "step" : undefined}>
          <span class={act === table.act ? undefined : "unseen"}>Act&nbsp;</span>
          {act}
        </li>
      ))}
      {table.finales.map((face) => (
        <Finale face={face} />
      ))}
    </ol>
  );
}

function Gauge({ resource, delta = 0 }: { resource: Resource; delta?: number }): JSX.Element {
  const major = resource.id === "hp" || resource.id === "energy";
  return (
    <li class={major ? "gauge major" : "gauge"} style={hue(resource.look)} tabIndex={0} {...tip(resource)}>
      <span class="sign" data-place={resource.id}>
        <Art look={resource.look} />
      </span>
      <b>{resource.value}</b> <span class="label">{resource.name}</span>
      {delta !== 0 && <span class={delta > 0 ? "delta good" : "delta bad"}>{signed(delta)}</span>}
    </li>
  );
}

const signed = (delta: number) => (delta > 0 ? `+${delta}` : `−${-delta}`);

const PILES: Record<PileName, { label: string; icon: string; text: string }> = {
  draw: { label: "Draw", icon: "card-draw", text: "The cards that you have yet to draw." },
  discard: { label: "Discard", icon: "card-discard", text: "Shuffled back when the draw pile runs out." },
  exhausted: { label: "Exhausted", icon: "card-burn", text: "These are not drawn again." },
  world: { label: "Hazards", icon: "fangs", text: "The world deck: what is left to meet in this act." },
};

function Piles({ table, onOpen }: { table: TableData; onOpen: (pile: PileName) => void }): JSX.Element {
  const names = (Object.keys(PILES) as PileName[]).filter((name) => name !== "exhausted" || table.piles[name] > 0);
  return (
    <div class="piles">
      {names.map((name) => (
        <button
          class="pile"
          key={name}
          onClick={() => onOpen(name)}
          {...tip({ name: PILES[name].label, ...PILES[name] })}
        >
          <span class={`stack ${name}`} data-place={name}>
            <Icon name={PILES[name].icon} />
            <b>{table.piles[name]}</b>
          </span>{" "}
          {PILES[name].label}
        </button>
      ))}
    </div>
  );
}

interface BoardProps {
  playback: Playback;
  /** Of the move that is being aimed. */
  outcome?: Outcome;
  busy?: boolean;
  tools: ComponentChildren;
  /** The stage and the hand. */
  children: ComponentChildren;
  action: ComponentChildren;
  onPile: (pile: PileName) => void;
}

export function Board({ playback, outcome, busy, tools, children, action, onPile }: BoardProps): JSX.Element {
  const { table } = useStore(playback);
  const root = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    playback.effects = root.current ? new Effects(root.current) : undefined;
  }, [playback]);
  const style = { ...hue(table.world.look), "--dusk": String((table.act - 1) / Math.max(1, table.acts - 1)) };
  return (
    <section class="board" aria-label="The table" aria-busy={busy} ref={root} style={style}>
      <div class="top">
        <div class="where">
          <h1>{table.world.name}</h1>
          <p>
            Turn {table.turn}
            {table.rung ? ` · Rung ${table.rung}` : ""}
          </p>
        </div>
        <Track table={table} />
        <div class="tools">{tools}</div>
      </div>
      <div class="middle">{children}</div>
      <div class="bottom">
        <ul class="gauges" aria-label="Resources">
          {table.resources.map((resource) => (
            <Gauge
              key={resource.id}
              resource={resource}
              delta={outcome?.changes.find(({ id }) => id === resource.id)?.delta}
            />
          ))}
        </ul>
        <Piles table={table} onOpen={onPile} />
        {action}
      </div>
      <div class="effects" aria-hidden="true" inert />
    </section>
  );
}

/** The landscape above the hand, with whatever there is to say. */
export function Vista({ table, children }: { table: TableData; children: ComponentChildren }): JSX.Element {
  return (
    <div class="vista" data-place="stage">
      <Scenery world={table.world} />
      {children}
    </div>
  );
}

interface ToolProps {
  icon: string;
  label: string;
  shortcut: string;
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
      {...tip({ name: `${label} (${shortcut})`, text })}
    >
      <Icon name={icon} />
      <span>{label}</span>
    </button>
  );
}
