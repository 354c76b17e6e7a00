// What the editor offers at the cursor. lua/tyche/web/studio/complete.lua knows the words.

import type { CompletionSource } from "@codemirror/autocomplete";
import { iconNames } from "../icons";
import type { Inspector } from "./inspector";

/** Enter takes what is offered. So nothing is offered unasked where a line may end. */
export function completions(inspector: Inspector, path: string): CompletionSource {
  return async (context) => {
    if (!context.explicit && !context.matchBefore(/[\w.:"'-]$/)) return null;
    const before = context.state.sliceDoc(0, context.pos);
    const found = await inspector.engine.request("studio.complete", { before, path }).catch(() => undefined);
    const isWanted = (typed: string) => context.explicit || !found?.whole.includes(typed);
    if (!found || !isWanted(found.typed)) return null;
    const word = found.icons ? /^[\w-]*$/ : /^\w*$/;
    return {
      from: context.pos - found.typed.length,
      options: found.icons ? iconNames().map((label) => ({ label, type: "constant" })) : found.options,
      validFor: (typed) => word.test(typed) && isWanted(typed),
    };
  };
}
