// A double click, a double tap or a held Enter presses once. The rest of it would press whatever the first has
// brought: the next turn's End turn, a question, or the Yes of a warning.

import type { DOMAttributes } from "preact";

/** Milliseconds, as systems take a double click. Browsers do not all count taps. */
const DOUBLE_TAP = 500;
/** Pixels that a finger may stray between the two. */
const SLOP = 40;

/** Handlers for an element that holds the game. They spare what is within an element with `data-repeats`. */
export function dropRepeats(): DOMAttributes<HTMLDivElement> {
  let byFinger = false;
  let tap: { time: number; x: number; y: number; piece: Element | null } | undefined;

  function drop(event: Event): void {
    if ((event.target as Element).closest("[data-repeats]")) return;
    event.preventDefault();
    event.stopPropagation();
  }

  return {
    onPointerDownCapture: ({ pointerType }) => void (byFinger = pointerType === "touch"),
    onKeyDownCapture: (event) => event.repeat && event.key === "Enter" && drop(event),
    onClickCapture(event) {
      const { detail, timeStamp: time, clientX: x, clientY: y } = event;
      if (!byFinger || detail === 0) return detail > 1 ? drop(event) : undefined;
      // A finger takes two taps on a card: one to see the move, and one to make it.
      const piece = (event.target as Element).closest(".piece");
      const again = tap && time - tap.time < DOUBLE_TAP && Math.hypot(x - tap.x, y - tap.y) < SLOP;
      if (again && !(piece && piece === tap?.piece)) drop(event);
      else tap = { time, x, y, piece };
    },
  };
}
