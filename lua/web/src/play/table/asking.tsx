// The screen of a boon, a reward, an event, or any question whose choices do not lie on the table.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Choice, Preview, Prompt, Table } from "../data";
import { Art, hue, Medal } from "../parts/art";
import { Card, Copies, termsOf } from "../parts/card";
import { focusWithin, Key } from "../parts/dialog";
import { tip } from "../parts/tooltip";
import { plain, Say, say } from "../words";
import { Advice, Line } from "./caption";
import type { Moves } from "./moves";
import { Fitted, PriceTag } from "./pieces";
import { glancing, isTouch, making } from "./presses";
import { cardOf, keyOf } from "./seats";
import { Branches, Verdicts } from "./verbs";
import "./asking.css";

/** More cards than this are scrolled through, where fewer are fitted in. */
const MOST_FITTED = 8;

function Ware({ moves, choice, shortcut }: { moves: Moves; choice: Choice; shortcut?: string }): JSX.Element {
  const { value, refusal, price, preview } = choice;
  const chosen = moves.state.chosen.includes(value);
  const considered = chosen || moves.state.glance?.value === value;
  const face = (considered && moves.prompt?.upgrades && choice.face?.upgrade) || choice.face;
  return (
    <li>
      <button
        class={`piece ${chosen ? "chosen" : ""} ${refusal ? "spent" : ""}`}
        data-choice
        aria-pressed={chosen}
        aria-disabled={Boolean(refusal)}
        onClick={making(moves, (event) => moves.choose(value, isTouch(event)))}
        {...glancing(moves, { value, preview })}
        {...(face && tip(...termsOf(face)))}
      >
        {face && <Card face={face} />}
        {choice.face && <Copies face={choice.face} />}
        {price && <PriceTag price={price} refused={Boolean(refusal)} />}
        {shortcut && <Key>{shortcut}</Key>}
      </button>
    </li>
  );
}

function Wares({ moves, prompt: { choices } }: { moves: Moves; prompt: Prompt }): JSX.Element {
  const places = [...new Set(choices.map(({ place }) => plain(place)))];
  const wares = (place?: string) =>
    choices.map(
      (choice, index) =>
        plain(choice.place) === place && <Ware moves={moves} choice={choice} shortcut={keyOf(index)} />,
    );
  if (places.length === 1 && choices.length <= MOST_FITTED) {
    return <Fitted count={choices.length}>{wares(places[0])}</Fitted>;
  }
  return (
    <>
      {places.map((place) => (
        <>
          {places.length > 1 && <h3>{place}</h3>}
          <ul class="cards">{wares(place)}</ul>
        </>
      ))}
    </>
  );
}

interface AskingProps {
  moves: Moves;
  prompt: Prompt;
  table: Table;
  preview?: Preview;
}

export function Asking({ moves, prompt, table, preview }: AskingProps): JSX.Element {
  const root = useRef<HTMLElement>(null);
  const { draft, notice, chosen, glance, aside } = moves.state;
  const hidden = aside === prompt;
  useLayoutEffect(() => {
    const behind = root.current?.parentElement?.querySelectorAll(":scope > :is(.stage, .hand, .supplies, .actions)");
    focusWithin(root.current, "h2", "button");
    if (!hidden) behind?.forEach((other) => other.setAttribute("inert", ""));
    return () => behind?.forEach((other) => other.removeAttribute("inert"));
  }, [prompt, hidden]);

  if (hidden) {
    return (
      <section class="aside" ref={root}>
        <button class="primary" onClick={() => moves.set({ aside: undefined })}>
          {say("Back to the choice")}
        </button>
      </section>
    );
  }
  const card = cardOf(table, draft?.card);
  const look = card?.look ?? prompt.look;
  const title = card?.name ?? table.commands.find(({ id }) => id === draft?.command)?.name ?? prompt.title;
  const shown = prompt.choices.find(({ value }) => value === (glance?.value ?? chosen.at(-1)))?.face;
  return (
    <section class="asking" aria-label={say("A choice")} ref={root} style={look && hue(look)}>
      <div class={prompt.form === "faces" ? "offer" : "offer tale"}>
        {look && prompt.form !== "faces" && (
          <span class="vignette">
            <Art look={look} painted />
          </span>
        )}
        <div class="asker">
          {look && prompt.form === "faces" && <Medal look={look} />}
          <h2 tabIndex={-1}>{plain(title ?? prompt.text)}</h2>
          {title && (
            <p class="asks">
              <Say text={prompt.text} />
            </p>
          )}
        </div>
        {prompt.story && <p class="story">{plain(prompt.story)}</p>}
        {prompt.form === "faces" ? <Wares moves={moves} prompt={prompt} /> : <Branches moves={moves} prompt={prompt} />}
      </div>
      <div class="verdicts">
        <div class="remarks" role="status">
          {notice && <p class="notice">{plain(notice)}</p>}
          <Advice moves={moves} />
          {(shown ?? preview) && !notice && !moves.state.hint && (
            <Line title={shown?.name} texts={[shown?.text, ...(preview?.lines ?? [])]} />
          )}
        </div>
        <div class="buttons">
          <Verdicts moves={moves} prompt={prompt} />
          <button class="quiet" onClick={() => moves.set({ aside: prompt })}>
            {say("See the table")}
          </button>
        </div>
      </div>
    </section>
  );
}
