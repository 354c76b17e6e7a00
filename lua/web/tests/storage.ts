// The browser's storage, as a test reads it, fills it or breaks it.

import type { Page } from "@playwright/test";
import { readFileSync } from "node:fs";
import { fixture } from "./player.ts";

/** Puts in all that release 99443e2 kept after some play in the whole page, its studio and an export of ford.lua. */
export async function fillAsReleased(page: Page, change = (values: Record<string, unknown>) => values): Promise<void> {
  const kept = JSON.parse(readFileSync(fixture("saves/page-storage-1.json"), "utf8"));
  // In Chromium all files share their storage, so any will do that runs no game.
  await page.goto(`file://${fixture("saves/page-export-1.json")}`);
  await page.evaluate(
    async ({ database, version, store, values, localStorage: items }) => {
      Object.assign(localStorage, items);
      const request = indexedDB.open(database, version);
      request.onupgradeneeded = () => {
        const created = request.result.createObjectStore(store);
        for (const [key, value] of Object.entries(values)) {
          created.put(value.base64 ? Uint8Array.from(atob(value.base64), (byte) => byte.charCodeAt(0)) : value, key);
        }
      };
      await new Promise((resolve) => (request.onsuccess = resolve));
      request.result.close();
    },
    { ...kept, values: change(kept.values) },
  );
}

/** As the browser does when it is short of space. */
export async function evict(page: Page): Promise<void> {
  const session = await page.context().newCDPSession(page);
  await session.send("Storage.clearDataForOrigin", { origin: "file://", storageTypes: "indexeddb" });
}

/** Until the function that it gives is called, the page cannot write the profile's file; other values it can. */
export async function fillTheDisk(page: Page): Promise<() => Promise<void>> {
  const free = await page.evaluateHandle(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (value, key) {
      if (value instanceof Uint8Array) throw new DOMException("the disk is full", "QuotaExceededError");
      return put.call(this, value, key);
    };
    return () => void (IDBObjectStore.prototype.put = put);
  });
  return () => free.evaluate((free) => free());
}
