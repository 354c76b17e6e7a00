import type { Engine } from "../engine/engine";

/** What a function of lua/tyche/web/play.lua gives. */
export function call<Result>(engine: Engine, name: string, ...values: unknown[]): Promise<Result> {
  return engine.call<Result>("tyche.web.play", name, ...values);
}

/** The same for one that may wait for the expert to learn a world, and prints how far that has come. */
export async function whileLearning<Result>(
  engine: Engine,
  show: (share: number) => void,
  name: string,
  ...values: unknown[]
): Promise<Result> {
  const { onPrint } = engine;
  engine.onPrint = (printed) => (Number.isNaN(Number(printed.line)) ? onPrint(printed) : show(Number(printed.line)));
  try {
    return await call<Result>(engine, name, ...values);
  } finally {
    engine.onPrint = onPrint;
  }
}
