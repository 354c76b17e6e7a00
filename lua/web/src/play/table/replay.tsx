// A finished run, step by step.

import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Held, PileName, Update } from "../data";
import { call } from "../engine";
import { Icon } from "../parts/art";
import { focusWithin } from "../parts/dialog";
import { useSource } from "../parts/surface";
import type { Recording } from "../session";
import { messageOf } from "../../message";
import { useStore } from "../store";
import { Board, Tool, Vista } from "./board";
import { Hand } from "./hand";
import { useShortcuts } from "./keys";
import { CardDialog, PilesDialog } from "./lookups";
import { Playback } from "./playback";

const PAUSE = 700;

export function Replay({ recording, onLeave }: { recording: Recording; onLeave: () => void }): JSX.Element {
  const { engine } = useSource();
  const playback = useMemo(() => new Playback(recording.table), [recording]);
  const { table } = useStore(playback);
  const [wanted, setWanted] = useState(0);
  const [shown, setShown] = useState(0);
  const [running, setRunning] = useState(false);
  const [notice, setNotice] = useState(recording.notice);
  const [lookup, setLookup] = useState<PileName | Held>();
  const seeking = useRef(false);
  const root = useRef<HTMLDivElement>(null);
  const { steps, turns } = recording;

  useEffect(() => {
    if (wanted === shown) return;
    if (seeking.current) return playback.hurry();
    seeking.current = true;
    void call<Update>(engine, "seek", wanted)
      .then((update) => playback.show(update))
      .then(() => undefined, messageOf)
      .then((fault) => {
        seeking.current = false;
        setNotice(fault);
        setShown(wanted);
      });
  }, [engine, playback, wanted, shown]);
  useEffect(() => {
    if (!running || wanted !== shown) return;
    const timer = setTimeout(() => (shown < steps ? setWanted(shown + 1) : setRunning(false)), PAUSE);
    return () => clearTimeout(timer);
  }, [running, wanted, shown, steps]);
  useLayoutEffect(() => focusWithin(root.current, ".panel"), []);

  const go = (to: (step: number) => number) => () => {
    setRunning(false);
    setWanted((step) => Math.max(0, Math.min(steps, to(step))));
  };
  const [back, on] = [go((step) => step - 1), go((step) => step + 1)];
  const backTurn = go((step) => turns.findLast((start) => start < step) ?? 0);
  const onTurn = go((step) => turns.find((start) => start > step) ?? steps);
  useShortcuts(root, { arrowleft: back, arrowright: on, pageup: backTurn, pagedown: onTurn, escape: onLeave });

  const control = (label: string, icon: string, act: () => void) => (
    <button aria-label={label} title={label} onClick={act}>
      <Icon name={icon} />
    </button>
  );
  const controls = (
    <div class="controls">
      {control("Previous turn", "fast-backward-button", backTurn)}
      {control("Previous step", "previous-button", back)}
      {control(running ? "Pause" : "Play", running ? "pause-button" : "play-button", () => setRunning(!running))}
      {control("Next step", "next-button", on)}
      {control("Next turn", "fast-forward-button", onTurn)}
      <input
        type="range"
        aria-label="Step"
        max={steps}
        value={wanted}
        onInput={({ currentTarget }) => go(() => currentTarget.valueAsNumber)()}
      />
    </div>
  );
  const tools = <Tool icon="cancel" label="Close" shortcut="Escape" text="Back to the history." onClick={onLeave} />;
  return (
    <div class="screen" ref={root}>
      <Board playback={playback} busy={wanted !== shown} tools={tools} action={controls} onPile={setLookup}>
        <Vista table={table}>
          <div class="panel" role="status" tabIndex={0}>
            {notice && <p class="notice">{notice}</p>}
            <p class="asks">
              <b>
                Replay, step {shown} of {steps}
              </b>
            </p>
            <p>{table.account}</p>
          </div>
        </Vista>
        <Hand playback={playback} standingOf={(card) => ({ handlers: { onClick: () => setLookup(card) } })} />
      </Board>
      {typeof lookup === "string" && <PilesDialog first={lookup} onClose={() => setLookup(undefined)} />}
      {typeof lookup === "object" && <CardDialog face={lookup} onClose={() => setLookup(undefined)} />}
    </div>
  );
}
