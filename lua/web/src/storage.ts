// What the browser keeps for the page, in IndexedDB.

import { openDB, type IDBPDatabase } from "idb";

const STORE = "kept";

let opened: Promise<IDBPDatabase> | undefined;

function database(): Promise<IDBPDatabase> {
  return (opened ??= openDB("tyche", 1, {
    upgrade: (created) => void created.createObjectStore(STORE),
    terminated: () => (opened = undefined),
  }));
}

export async function load<Value>(key: string): Promise<Value | undefined> {
  return (await database()).get(STORE, key) as Promise<Value | undefined>;
}

/** Keeps all of the values or none, and resolves once they are on the disk. `undefined` deletes. */
export async function keep(values: Record<string, unknown>): Promise<void> {
  const { store, done } = (await database()).transaction(STORE, "readwrite", { durability: "strict" });
  const writes = Object.entries(values).map(async ([key, value]) =>
    value === undefined ? store.delete(key) : store.put(value, key),
  );
  await Promise.all([done, ...writes]);
}
