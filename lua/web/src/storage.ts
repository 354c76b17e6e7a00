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

/** All that is kept under keys that begin in this way. */
export async function loadAll<Value>(prefix: string): Promise<Map<string, Value>> {
  const { store } = (await database()).transaction(STORE);
  const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
  const [keys, values] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
  return new Map(keys.map((key, index) => [key as string, values[index] as Value]));
}

/** Keeps all of the values or none, and resolves once they are on the disk. `undefined` deletes. */
export async function keep(values: Record<string, unknown>): Promise<void> {
  const transaction = (await database()).transaction(STORE, "readwrite", { durability: "strict" });
  const { store, done } = transaction;
  const writes = Object.entries(values).map(async ([key, value]) =>
    value === undefined ? store.delete(key) : store.put(value, key),
  );
  transaction.commit(); // at once, so that it goes through even if the tab is closed now
  await Promise.all([done, ...writes]);
}
