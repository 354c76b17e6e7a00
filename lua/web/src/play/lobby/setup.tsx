// What is chosen before a run: its hero, its rung and its seed.

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Face, Hero, Rung, World } from "../data";
import { Art, hue, Icon } from "../parts/art";
import { Cards } from "../parts/card";
import { focusWithin } from "../parts/dialog";
import { Scenery } from "../parts/scenery";
import { useData } from "../parts/surface";
import type { Session } from "../session";
import { plain, say, Say } from "../words";

interface HeroProps {
  hero: Hero;
  face: Face;
  chosen: boolean;
  onChoose?: () => void;
}

function HeroButton({ hero, face, chosen, onChoose }: HeroProps): JSX.Element {
  return (
    <button class="champion" style={hue(face.look)} aria-pressed={chosen} aria-disabled={!onChoose} onClick={onChoose}>
      <span class="likeness">
        <Art look={face.look} painted />
      </span>
      <b>{plain(face.name)}</b>{" "}
      <span>
        {!onChoose && <Icon name="padlock" />} {plain(hero.note)}{" "}
        {face.hp !== undefined && onChoose && say("{amount} [HP]", { amount: face.hp })}
      </span>
    </button>
  );
}

export function RungRule({ rung: { rung, name, text } }: { rung: Rung }): JSX.Element {
  return (
    <>
      <b class="who">
        {name ? say("[Rung] {number}, {name}", { number: rung, name }) : say("[Rung] {rung}", { rung })}
      </b>{" "}
      {plain(text)}
    </>
  );
}

interface LadderProps {
  rungs: Pick<Rung, "rung" | "open" | "won">[];
  chosen: number;
  onChoose: (rung: number) => void;
}

function Ladder({ rungs, chosen, onChoose }: LadderProps): JSX.Element {
  return (
    <div role="group" aria-label={say("[Ladder]")} class="ladder">
      <span>{say("[Rung]")}</span>
      {rungs.map(({ rung, open, won }) => (
        <button
          class={won ? "won" : undefined}
          aria-pressed={rung === chosen}
          disabled={!open}
          onClick={() => onChoose(rung)}
        >
          {rung}
        </button>
      ))}
    </div>
  );
}

export function Setup({
  session,
  world,
  onBack,
}: {
  session: Session;
  world: World;
  onBack?: () => void;
}): JSX.Element {
  const { result, error } = useData("profile.setup", { world: world.id });
  const { rungs = [], heroes = [], active, rules } = result ?? {};
  const [rung, setRung] = useState(0);
  const [seed, setSeed] = useState("");
  const [chosen, setChosen] = useState<string>();
  const root = useRef<HTMLDivElement>(null);
  const isAlone = !onBack;
  useLayoutEffect(() => (isAlone ? undefined : focusWithin(root.current, ".primary")), [isAlone]);
  const hero =
    heroes.find(({ face }) => chosen && face?.template === chosen) ?? heroes.find(({ note }) => !note) ?? heroes[0];
  const begin = () => session.begin({ world: world.id, hero: hero?.face?.template, rung, seed });
  const steps = [{ rung: 0, open: true, won: world.wins > 0 }, ...rungs];
  return (
    <div class="setup" style={hue(world.look)} ref={root}>
      <div class={hero?.face ? "view peopled" : "view"}>
        <Scenery place={world} />
        {hero?.face && (
          <div class="champions" role="group" aria-label={say("Choose a [hero]")}>
            {heroes.map(
              (one) =>
                one.face && (
                  <HeroButton
                    hero={one}
                    face={one.face}
                    chosen={one === hero}
                    onChoose={!one.note || session.practice ? () => setChosen(one.face?.template) : undefined}
                  />
                ),
            )}
          </div>
        )}
      </div>
      <div class="choices">
        <h2>{plain(world.name)}</h2>
        <div class="buttons">
          <button class="primary" onClick={begin}>
            {say("Begin the [run]")}
          </button>
          {onBack && <button onClick={onBack}>{say("Another [world]")}</button>}
        </div>
        {(error ?? world.story) && <p class="story">{plain(error ?? world.story)}</p>}
        {hero?.face && plain(hero.face.text) + plain(hero.face.description) !== "" && (
          <p>
            <b class="who">{plain(hero.face.name)}</b> <Say text={hero.face.text} />{" "}
            <span class="story">{plain(hero.face.description)}</span>
          </p>
        )}
        {active && !session.practice && <p>{plain(active)}</p>}
        {rungs.length > 0 && (
          <>
            <Ladder
              rungs={steps.map((step) => ({ ...step, open: step.open || session.practice }))}
              chosen={rung}
              onChoose={setRung}
            />
            <ul class="faint">
              {rung === 0 && <li>{say("Each win opens the next [rung], which is harder and scores more.")}</li>}
              {rungs.slice(0, rung).map((one) => (
                <li>
                  <RungRule rung={one} />
                </li>
              ))}
            </ul>
          </>
        )}
        <label>
          {say("Seed")}{" "}
          <input
            value={seed}
            placeholder={say("a number or words; random if empty")}
            onInput={({ currentTarget }) => setSeed(currentTarget.value)}
            onKeyDown={({ key }) => key === "Enter" && begin()}
          />
        </label>
        {plain(rules) && (
          <details>
            <summary>{say("This [world]’s rules")}</summary>
            <p class="faint prose">{plain(rules)}</p>
          </details>
        )}
      </div>
      {hero && hero.deck.length > 0 && (
        <section class="starter">
          <h3>{say("You begin with")}</h3>
          <Cards faces={hero.deck} />
        </section>
      )}
    </div>
  );
}
