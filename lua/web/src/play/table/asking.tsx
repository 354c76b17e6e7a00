// The screen of a boon, a shop, an event, or any question whose choices are not in the hand.

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Choice, Outcome, Prompt, Resource, TableData } from "../data";
import { Art, hue, Medal } from "../parts/art";
import { Card } from "../parts/card";
import { focusWithin, Key } from "../parts/dialog";
import { Terms } from "../parts/tooltip";
import type { Moves } from "./moves";
import { Advice, Branch, glancing, isTouch, once, Verdicts } from "./panel";
import "./asking.css";

interface WareProps {
  moves: Moves;
  choice: Choice;
  number: number;
  currency?: Resource;
}

function Ware({ moves, choice, number, currency }: WareProps): JSX.Element {
  const chosen = moves.state.chosen.includes(choice.value);
  const considered = chosen || moves.state.glance?.value === choice.value;
  const face = (considered && moves.prompt?.upgrades && choice.face?.upgrade) || choice.face;
  return (
    <li>
      <button
        class={`piece ${chosen ? "chosen" : ""} ${choice.refused ? "spent" : ""}`}
        data-choice
        aria-pressed={chosen}
        aria-disabled={Boolean(choice.refused)}
        onClick={once(moves, (event) => moves.choose(choice.value, isTouch(event)))}
        {...glancing(moves, { value: choice.value, outcome: choice.outcome })}
      >
        {face && <Card face={face} />}
        {choice.price !== undefined && (
          <span class={choice.refused ? "price bad" : "price"} style={currency && hue(currency.look)}>
            {currency && <Art look={currency.look} />} {choice.price} {currency?.name}
          </span>
        )}
      </button>
      {number <= 10 && <Key>{number % 10}</Key>}
    </li>
  );
}

function Wares({ moves, prompt, table }: { moves: Moves; prompt: Prompt; table: TableData }): JSX.Element {
  const currency = table.resources.find(({ id }) => id === prompt.currency);
  const zones = [...new Set(prompt.choices.map(({ zone }) => zone))];
  return (
    <>
      {zones.map((zone) => (
        <>
          {zone && <h3>{zone}</h3>}
          <ul class="cards">
            {prompt.choices.map(
              (choice, index) =>
                choice.zone === zone && <Ware moves={moves} choice={choice} number={index + 1} currency={currency} />,
            )}
          </ul>
        </>
      ))}
    </>
  );
}

interface AskingProps {
  moves: Moves;
  prompt: Prompt;
  table: TableData;
  outcome?: Outcome;
}

export function Asking({ moves, prompt, table, outcome }: AskingProps): JSX.Element {
  const [aside, setAside] = useState<Prompt>();
  const root = useRef<HTMLElement>(null);
  const { draft, notice, chosen, glance } = moves.state;
  const hidden = aside === prompt;
  useLayoutEffect(() => {
    const behind = [...(root.current?.parentElement?.children ?? [])].filter((other) => other !== root.current);
    focusWithin(root.current, "h2", "button");
    for (const other of hidden ? [] : behind) other.setAttribute("inert", "");
    return () => behind.forEach((other) => other.removeAttribute("inert"));
  }, [prompt, hidden]);

  if (hidden) {
    return (
      <section class="aside" ref={root}>
        <button class="primary" onClick={() => setAside(undefined)}>
          Back to the choice
        </button>
      </section>
    );
  }
  const card = table.hand.find(({ id }) => id === draft?.card);
  const look = card?.look ?? prompt.look;
  const shown = prompt.choices.find(({ value }) => value === (glance?.value ?? chosen.at(-1)));
  return (
    <section class="asking" aria-label="A choice" ref={root} style={look && hue(look)}>
      <div class="offer">
        <div class="asker">
          {look && <Medal look={look} />}
          <h2 tabIndex={-1}>{card?.name ?? prompt.title}</h2>
        </div>
        {prompt.story && <p class="story">{prompt.story}</p>}
        <p class="asks">{prompt.text}</p>
        {prompt.form === "faces" ? (
          <Wares moves={moves} prompt={prompt} table={table} />
        ) : (
          <div class="branches">
            {prompt.choices.map((choice, index) => (
              <Branch moves={moves} choice={choice} number={index + 1} />
            ))}
          </div>
        )}
      </div>
      <div class="verdicts">
        <div class="remarks" role="status">
          {notice && <p class="notice">{notice}</p>}
          <Advice moves={moves} />
          {shown?.face && <p class="foresight">{outcome?.lines.join(" ")}</p>}
          {shown?.face && <Terms terms={shown.face.terms.slice(1)} />}
        </div>
        <div class="buttons">
          <Verdicts moves={moves} prompt={prompt} />
          {draft && <button onClick={once(moves, () => moves.cancel())}>Cancel</button>}
          <button class="quiet" onClick={() => setAside(prompt)}>
            See your hand
          </button>
        </div>
      </div>
    </section>
  );
}
