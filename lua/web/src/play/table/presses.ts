// The handlers that turn a button into an input.

import type { DOMAttributes } from "preact";
import type { Action } from "../data";
import type { Glance, Moves } from "./moves";

/** Whether a click came from a finger, which has had no hover to show it the move. */
export function isTouch(event: MouseEvent): boolean {
  return (event as PointerEvent).pointerType === "touch";
}

/** The handler of a click that makes a move. */
export function making(moves: Moves, work: (event: MouseEvent) => Promise<void> | void): (event: MouseEvent) => void {
  return (event) => moves.input(() => work(event));
}

/** The handlers that preview something while the mouse or the keyboard is on it. */
export function glancing(moves: Moves, glance: Glance, action?: Action): DOMAttributes<HTMLButtonElement> {
  return {
    onPointerEnter: ({ pointerType }) => pointerType === "mouse" && moves.glance(glance, action),
    onPointerLeave: () => moves.glance(),
    onFocus: ({ currentTarget }) => currentTarget.matches(":focus-visible") && moves.glance(glance, action),
    onBlur: () => moves.glance(),
  };
}
