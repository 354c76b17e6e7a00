import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Term } from "../data";
import { hasAttention } from "../parts/dialog";
import { say } from "../words";

export type Shortcuts = Record<string, () => void>;

/** What each key does, for the player. */
export const keys = (): Term[] => [
  { name: "1–9, 0", text: say("Pick up what has that number, aim at it, or take that choice") },
  { name: "← → ↵", text: say("Move among the [cards] and choices, and press one") },
  { name: "C", text: say("Confirm the move or the choices") },
  { name: "D", text: say("Discard what is picked up, where that is allowed") },
  { name: "S", text: say("Skip, where that is allowed") },
  { name: "E", text: say("End the [turn]") },
  { name: ", .", text: say("Move what is picked up along its row") },
  { name: "Esc", text: say("Put the [card] back") },
  { name: "I", text: say("Details of the [card]") },
  { name: "U, H", text: say("Undo; ask for a hint") },
  { name: "V, L, K, M", text: say("The piles, the log, the rules, the menu") },
];

/** Moves the focus to the next or the previous card or choice. */
export function stepFocus(root: Element | null, by: 1 | -1): void {
  const all = [...(root?.querySelectorAll<HTMLElement>("[data-card], [data-choice], .command") ?? [])];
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
      if (!act || root.current?.closest(".tyche")?.querySelector(".veil")) return;
      event.preventDefault();
      if (!event.repeat || event.key.startsWith("Arrow")) act();
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, [root]);
}
