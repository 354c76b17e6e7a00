// The game's calls of the protocol, about the game, profile, run or replay that an engine holds.

import type { Engine, Handles, Method, ParamsOf, ResultOf } from "../engine/engine";

/** A method that is about one of those. */
export type Call = Extract<Method, `${keyof Handles}.${string}`>;

type Rest<Name extends Call> = Omit<ParamsOf<Name>, Name extends `${infer Kind}.${string}` ? Kind : never>;

/** A method's parameters but for that handle. They may be left out if none is needed. */
export type Given<Name extends Call> = object extends Rest<Name> ? [params?: Rest<Name>] : [params: Rest<Name>];

export function call<Name extends Call>(engine: Engine, name: Name, ...[params]: Given<Name>): Promise<ResultOf<Name>> {
  const kind = name.split(".")[0] as keyof Handles;
  return engine.request(name, { ...params, [kind]: engine.handles[kind] } as ParamsOf<Name>);
}
