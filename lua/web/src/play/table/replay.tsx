// A finished run, step by step.

import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { messageOf } from "../../message";
import { call } from "../api";
import type { Prompt, Recording } from "../data";
import { Icon } from "../parts/art";
import { Card, termsOf } from "../parts/card";
import { focusWithin } from "../parts/dialog";
import { tip } from "../parts/tooltip";
import type { Session } from "../session";
import { useStore } from "../store";
import { plain, say } from "../words";
import { Board, Tool } from "./board";
import { Line } from "./caption";
import { useShortcuts } from "./keys";
import { LookupDialog, type Lookup } from "./lookups";
import { Fitted } from "./pieces";
import { Playback } from "./playback";
import { remarksAt, ReviewDialog, Timeline, useReview } from "./review";

const PAUSE = 700;

/** What a boon or a question offered. The next step tells what was taken. */
function Offered({ prompt }: { prompt: Prompt }): JSX.Element {
  const faces = prompt.choices.flatMap(({ face }) => face ?? []);
  return (
    <div class="offered-then">
      <h2>{plain(prompt.text)}</h2>
      {prompt.form === "faces" ? (
        <Fitted count={faces.length}>
          {faces.map((face) => (
            <li tabIndex={0} {...tip(...termsOf(face))}>
              <Card face={face} />
            </li>
          ))}
        </Fitted>
      ) : (
        prompt.choices.map(({ label }) => <p>{plain(label)}</p>)
      )}
    </div>
  );
}

export function Replay({
  session,
  id,
  recording,
}: {
  session: Session;
  id: number;
  recording: Recording;
}): JSX.Element {
  const { engine } = session;
  const onLeave = () => session.go("history");
  const [search, askForReview] = useReview(session, id);
  const playback = useMemo(() => new Playback(recording.table), [recording]);
  const { table, moving } = useStore(playback);
  const [wanted, setWanted] = useState(0);
  const [shown, setShown] = useState(0);
  const [running, setRunning] = useState(false);
  const [notice, setNotice] = useState(recording.notice);
  const [lookup, setLookup] = useState<Lookup | "review">();
  const seeking = useRef(false);
  const root = useRef<HTMLDivElement>(null);
  const { steps, turns } = recording;

  useEffect(() => {
    if (wanted === shown) return;
    if (seeking.current) return playback.hurry();
    seeking.current = true;
    void call(engine, "replay.seek", { step: wanted })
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
  useLayoutEffect(() => focusWithin(root.current, ".caption"), []);

  const go = (to: (step: number) => number) => () => {
    setRunning(false);
    setWanted((step) => Math.max(0, Math.min(steps, to(step))));
  };
  const [back, on] = [go((step) => step - 1), go((step) => step + 1)];
  const backTurn = go((step) => turns.findLast((start) => start < step) ?? 0);
  const onTurn = go((step) => turns.find((start) => start > step) ?? steps);
  useShortcuts(root, { arrowleft: back, arrowright: on, pageup: backTurn, pagedown: onTurn, escape: onLeave });

  const timeline = { review: search.review, steps, step: wanted, onStep: (step: number) => go(() => step)() };
  const close = () => setLookup(undefined);
  const review = () => {
    askForReview();
    setLookup("review");
  };
  const cancel = () => {
    session.expert.cancel();
    close();
  };
  const control = (label: string, icon: string, act: () => void) => (
    <button aria-label={label} title={label} onClick={act}>
      <Icon name={icon} />
    </button>
  );
  const controls = (
    <div class="controls" data-repeats>
      {control(say("Previous [turn]"), "fast-backward-button", backTurn)}
      {control(say("Previous step"), "previous-button", back)}
      {control(running ? say("Pause") : say("Watch"), running ? "pause-button" : "play-button", () =>
        setRunning(!running),
      )}
      {control(say("Next step"), "next-button", on)}
      {control(say("Next [turn]"), "fast-forward-button", onTurn)}
      <Timeline {...timeline} />
    </div>
  );
  const tools = (
    <>
      <Tool
        icon="chart"
        label={say("Review")}
        text={say("The chance of winning at each step, and the moves that cost some.")}
        onClick={review}
      />
      <Tool icon="cancel" label={say("Close")} shortcut="Escape" text={say("Back to the history.")} onClick={onLeave} />
    </>
  );
  const caption = (
    <div class="caption" role="status" tabIndex={0}>
      <Line
        title={say("Replay, step {step} of {steps}", { step: shown, steps })}
        texts={[notice, ...(search.review ? remarksAt(search.review, shown, table.account) : table.account)]}
      />
    </div>
  );
  return (
    <div class="screen" ref={root}>
      <Board
        playback={playback}
        standingOf={(card) => ({ handlers: { onClick: () => setLookup({ card }) } })}
        busy={wanted !== shown}
        tools={tools}
        caption={caption}
        actions={controls}
        onPile={(pile) => setLookup({ pile })}
      >
        {table.prompt && table.prompt.form !== "table" && !moving && <Offered prompt={table.prompt} />}
      </Board>
      {lookup === "review" && <ReviewDialog {...search} {...timeline} onCancel={cancel} onClose={close} />}
      {lookup && lookup !== "review" && <LookupDialog lookup={lookup} table={table} onClose={close} />}
    </div>
  );
}
