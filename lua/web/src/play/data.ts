// The engine's data, whose types `make web-types` generates, with what the page adds to them.

import type * as protocol from "../../protocol";

export type * from "../../protocol";
export type { Map as MapData, Node as MapNode } from "../../protocol";

/** A message, already in the player's language. */
export type Text = protocol.Text | number;

/** That of a replay has only what a board has. */
export type Table = protocol.Board & Partial<protocol.RunTable>;

/** What a choice is answered with. */
export type Value = protocol.Choice["value"];

export const isHostile = ({ kind }: protocol.Face): boolean => kind === "foe" || kind === "hazard";
