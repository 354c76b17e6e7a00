// The expert's review of a replay: the chance of winning along it, and the moves that cost some.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { messageOf } from "../../message";
import { call } from "../api";
import type { CostlyMove, Review, Text } from "../data";
import { Dialog } from "../parts/dialog";
import type { Session } from "../session";
import { plain, say } from "../words";
import "./review.css";

const percent = (share = 0) => Math.round(100 * share);

interface Search {
  review?: Review;
  /** How far the expert has come, while it works. */
  share?: number;
  fault?: string;
}

/** The review of one of the profile's runs, and the way to ask for it. */
export function useReview({ engine, expert }: Session, id: number): [Search, () => void] {
  const [search, setSearch] = useState<Search>({});
  const ask = () => {
    if (search.review || search.share !== undefined) return;
    setSearch({ share: 0 });
    call(engine, "profile.export", { id })
      .then((save) => expert.search((share) => setSearch({ share }), "game.review", { save }))
      .then(
        (review) => setSearch({ review }),
        (error) => setSearch({ fault: messageOf(error) }),
      );
  };
  return [search, ask];
}

const chanceAt = ({ chances }: Review, step: number) =>
  say("Chance of winning: {percent}%.", { percent: percent(chances[step]) });

const betterThan = ({ better, chance }: CostlyMove) =>
  say("Better: {move}, for a chance of {percent}%.", { move: better.text, percent: percent(chance) });

/** What the review says of the table after so many steps, around the account of the last. */
export function remarksAt(review: Review, step: number, account: Text[] = []): Text[] {
  const next = review.mistakes.find((mistake) => mistake.step === step + 1);
  return [
    chanceAt(review, step),
    ...account,
    ...(next ? [say("The next move was to {move}.", { move: next.move.text }), betterThan(next)] : []),
  ];
}

interface TimelineProps {
  review?: Review;
  steps: number;
  step: number;
  onStep: (step: number) => void;
}

/** The slider of the steps, over the chart of their chances once there is one. Each costly move is a red stroke. */
export function Timeline({ review, steps, step, onStep }: TimelineProps): JSX.Element {
  const point = (at: number) => `${at},${1 - (review?.chances[at] ?? 0)}`;
  const line = review?.chances.map((_, at) => point(at)).join(" ");
  return (
    <div class="timeline">
      {review && (
        <svg viewBox={`0 0 ${Math.max(1, steps)} 1`} preserveAspectRatio="none" aria-hidden="true">
          <path class="grid" d={`M0,0H${steps} M0,.5H${steps} M0,1H${steps}`} />
          <polygon points={`0,1 ${line} ${steps},1`} />
          <polyline points={line} />
          {review.mistakes.map(({ step }) => (
            <polyline class="costly" points={`${point(step - 1)} ${point(step)}`} />
          ))}
          <path class="now" d={`M${step},0V1`} />
        </svg>
      )}
      <input
        type="range"
        aria-label={say("Step")}
        aria-valuetext={review && `${step}. ${remarksAt(review, step).map(plain).join(" ")}`}
        max={steps}
        value={step}
        onInput={({ currentTarget }) => onStep(currentTarget.valueAsNumber)}
      />
    </div>
  );
}

function Findings({ onClose, ...timeline }: TimelineProps & { review: Review; onClose: () => void }): JSX.Element {
  const { review, step, steps, onStep } = timeline;
  const show = (mistake: CostlyMove) => () => {
    onStep(mistake.step - 1);
    onClose();
  };
  return (
    <>
      <figure>
        <figcaption>
          <b>{say("Replay, step {step} of {steps}", { step, steps })}</b> {chanceAt(review, step)}
        </figcaption>
        <div class="scale" aria-hidden="true">
          {[100, 50, 0].map((percent) => (
            <span>{say("{percent}%", { percent })}</span>
          ))}
        </div>
        <Timeline {...timeline} />
      </figure>
      <p class="faint">{say("These are the expert’s chances if it had played on, by what you could know.")}</p>
      <h3>{say("Costly moves")}</h3>
      {review.mistakes.length === 0 && <p>{say("No move clearly cost any chance of winning.")}</p>}
      <ol>
        {review.mistakes.map((mistake) => (
          <li>
            <button onClick={show(mistake)}>
              {say("Step {step}", { step: mistake.step })} <small>{plain(mistake.title)}</small>
            </button>
            <p>
              {say("Points of chance lost: {points}.", { points: percent(mistake.cost) })}{" "}
              {say("Your move: {move}.", { move: mistake.move.text })} <b>{betterThan(mistake)}</b>
            </p>
          </li>
        ))}
      </ol>
    </>
  );
}

type DialogProps = Search & TimelineProps & { onCancel: () => void; onClose: () => void };

/** The search goes on if it is closed, so that the replay can be watched meanwhile. */
export function ReviewDialog({ review, share, fault, onCancel, ...rest }: DialogProps): JSX.Element {
  return (
    <Dialog title={say("The expert’s review")} wide onClose={rest.onClose}>
      <div class="review">
        {review && <Findings review={review} {...rest} />}
        {fault && <p role="alert">{fault}</p>}
        {share !== undefined && (
          <div class="buttons">
            <label>
              {say("The expert is going through the [run].")} <progress value={share} />
            </label>
            <button onClick={onCancel}>{say("Cancel")}</button>
          </div>
        )}
      </div>
    </Dialog>
  );
}
