// What the browser keeps for the page, in IndexedDB.

import { openDB, type IDBPDatabase } from "idb";

const STORE = "kept";

let opened: Promise<IDBPDatabase> | undefined;

function database(): Promise<IDBPDatabase> {
  const forget = () => (opened = undefined);
  if (opened) return opened;
  opened = openDB("tyche", 1, {
    upgrade: (created) => void created.createObjectStore(STORE),
    terminated: forget,
    // The database is being deleted, which waits for this.
    blocking(_, __, { target }) {
      (target as IDBDatabase).close();
      forget();
    },
  });
  opened.catch(forget);
  return opened;
}

export async function load<Value>(key: string): Promise<Value | undefined> {
  return (await database()).get(STORE, key) as Promise<Value | undefined>;
}

/** What several keys held at one moment. */
export async function loadEach<Values extends unknown[]>(...keys: string[]): Promise<Partial<Values>> {
  const { store } = (await database()).transaction(STORE);
  return (await Promise.all(keys.map((key) => store.get(key)))) as Values;
}

/** All that is kept under keys that begin in this way. */
export async function loadAll<Value>(prefix: string): Promise<Map<string, Value>> {
  const { store } = (await database()).transaction(STORE);
  const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
  const [keys, values] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
  return new Map(keys.map((key, index) => [key as string, values[index] as Value]));
}

/**
 * Keeps all of the values or none, and resolves once they are on the disk. `undefined` deletes. It keeps none, and
 * gives false, unless each key of `expected` still holds that number: so no tab overwrites what it has not seen.
 */
export async function keep(
  values: Record<string, unknown>,
  expected: Record<string, number | undefined> = {},
): Promise<boolean> {
  const transaction = (await database()).transaction(STORE, "readwrite", { durability: "strict" });
  const { store, done } = transaction;
  // A failed request fails the transaction too, and that is the one to report.
  const ignore = () => undefined;
  done.catch(ignore);
  for (const [key, value] of Object.entries(expected)) if ((await store.get(key)) !== value) return false;
  try {
    for (const [key, value] of Object.entries(values)) {
      (value === undefined ? store.delete(key) : store.put(value, key)).catch(ignore);
    }
  } catch (cause) {
    if (!transaction.error) transaction.abort();
    throw cause;
  }
  transaction.commit(); // at once, so that it goes through even if the tab is closed now
  await done;
  return true;
}
