import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { messageOf } from "../message";

/** State that lives outside the components, so that work which waits for the engine always reads the latest. */
export class Store<State extends object> {
  private readonly listeners = new Set<(state: State) => void>();

  constructor(public state: State) {}

  set(change: Partial<State>): void {
    this.state = { ...this.state, ...change };
    for (const listener of this.listeners) listener(this.state);
  }

  listen(listener: (state: State) => void): () => void {
    this.listeners.add(listener);
    listener(this.state);
    return () => void this.listeners.delete(listener);
  }
}

export function useStore<State extends object>(store: Store<State>): State {
  const [, setState] = useState(store.state);
  useLayoutEffect(() => store.listen(setState), [store]);
  return store.state;
}

/** The result of some work, once there is one. It is done again when `work` changes, so keep that stable. */
export function useResult<Result>(work: () => Promise<Result>): { result?: Result; error?: string } {
  const [state, setState] = useState<{ result?: Result; error?: string }>({});
  useEffect(() => {
    let current = true;
    work().then(
      (result) => current && setState({ result }),
      (error) => current && setState({ error: messageOf(error) }),
    );
    return () => void (current = false);
  }, [work]);
  return state;
}
