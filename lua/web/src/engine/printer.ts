// The Worker's way out for what Lua prints. A mod can print faster than a page can listen, so of one call's
// standard error only the first and the last lines go out. The last are where a command says why it failed.

export interface Printed {
  stream: "out" | "error";
  line: string;
}

// Together, all that the sandbox's budget lets one action print.
const LINES_AT_EACH_END = 1250;
const LONGEST_LINE = 1000;

let count = 0;
let latest: string[] = [];

const tell = (stream: Printed["stream"], line: string) => postMessage({ stream, line } satisfies Printed);

export function printOut(line: string): void {
  tell("out", line);
}

export function printError(whole: string): void {
  const line = whole.length > LONGEST_LINE ? `${whole.slice(0, LONGEST_LINE)}…` : whole;
  if (++count <= LINES_AT_EACH_END) tell("error", line);
  else if (latest.push(line) > LINES_AT_EACH_END) latest.shift();
}

/** Ends a call, and sends the lines that were held back. */
export function flush(): void {
  const omitted = count - LINES_AT_EACH_END - latest.length;
  if (omitted > 0) tell("error", `… ${omitted.toLocaleString("en")} more, not shown …`);
  for (const line of latest) tell("error", line);
  [count, latest] = [0, []];
}
