// What the player has chosen for this browser. Where storage is denied, it lasts as long as the page.

import { Store } from "./store";

interface Preferences {
  /** From 0 to 1. */
  volume: number;
  muted: boolean;
  /** Until one is chosen, the browser's is used. */
  language?: string;
}

const KEY = "tyche:preferences";

function stored(): Partial<Preferences> {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "{}") as Partial<Preferences>;
  } catch {
    return {};
  }
}

export const preferences = new Store<Preferences>({ volume: 0.6, muted: false, ...stored() });

export function prefer(change: Partial<Preferences>): void {
  preferences.set(change);
  try {
    localStorage.setItem(KEY, JSON.stringify(preferences.state));
  } catch {
    // The page already says that this browser is not saving.
  }
}
