import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { hasAttention } from "../parts/dialog";

export type Shortcuts = Record<string, () => void>;

/** What each key does, for the player. */
export const KEYS = [
  ["1 to 9, 0", "Pick up the card or hazard in that slot, aim at it, or take that choice"],
  ["← →, Enter", "Move among the cards, items and choices, and press one"],
  ["C", "Confirm the move or the choices"],
  ["D", "Discard the hazard that is picked up"],
  ["S", "Skip, where that is allowed"],
  ["E", "End the turn"],
  ["Esc", "Put the card back"],
  ["I", "Details of the card"],
  ["U, H", "Undo; ask for a hint"],
  ["V, L, K, M", "The piles, the log, the rules and keywords, the menu"],
] as const;

/** Moves the focus to the next or the previous card or choice. */
export function stepFocus(root: Element | null, by: 1 | -1): void {
  const all = [...(root?.querySelectorAll<HTMLElement>("[data-card], [data-choice]") ?? [])];
  const stops = all.filter((stop) => !stop.closest("[inert]"));
  const at = stops.findIndex((stop) => stop === document.activeElement);
  stops.at(at < 0 ? Math.min(0, by) : (at + by) % stops.length)?.focus();
}

/** Listens for keys while the player is at this game, with no dialog open and no field in use. */
export function useShortcuts(root: RefObject<HTMLElement | null>, shortcuts: Shortcuts): void {
  const latest = useRef(shortcuts);
  latest.current = shortcuts;
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent) => {
      const typing = (event.target as Element).matches("input, select, textarea");
      if (event.ctrlKey || event.metaKey || event.altKey || typing || !hasAttention(root.current)) return;
      const act = latest.current[event.key.toLowerCase()];
      if (!act || root.current?.querySelector(".veil")) return;
      event.preventDefault();
      if (!event.repeat || event.key.startsWith("Arrow")) act();
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, [root]);
}
