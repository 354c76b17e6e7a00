// What a mod prints.

import { useEffect, useRef, useState } from "preact/hooks";

const MOST_LINES = 3000;
// Lines come in bursts, and each burst is drawn once.
const GATHER_MS = 100;

export interface Printout {
  /** The latest, oldest first. */
  lines: string[];
  add: (line: string) => void;
  clear: () => void;
}

/** Its functions are the same at each drawing. */
export function usePrintout(): Printout {
  const [lines, setLines] = useState<string[]>([]);
  const [functions] = useState(() => {
    let waiting: string[] = [];
    function draw() {
      const fresh = waiting.splice(0);
      setLines((before) => [...before, ...fresh].slice(-MOST_LINES));
    }
    return {
      add(line: string) {
        if (waiting.push(line) === 1) setTimeout(draw, GATHER_MS);
      },
      clear() {
        waiting = [];
        setLines([]);
      },
    };
  });
  return { lines, ...functions };
}

/** It shows the end of a long text. */
export function Printed({ label, lines }: { label: string; lines: string[] }) {
  const box = useRef<HTMLPreElement>(null);
  useEffect(() => box.current?.scrollTo(0, box.current.scrollHeight), [lines]);
  if (!lines.length) return null;
  return (
    <pre class="studio-own studio-printed" ref={box} role="log" aria-live="off" aria-label={label} tabIndex={0}>
      {lines.join("\n")}
    </pre>
  );
}
