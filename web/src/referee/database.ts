/** The saves in IndexedDB. It knows no game: the referee's store is rows of text under keys. */

import { openDB } from "idb";

const ROWS = "rows";

const open = () =>
  openDB("voice-referee", 1, { upgrade: (database) => void database.createObjectStore(ROWS) });

// Each use has a connection of its own: a phone may close one behind a sleeping page's back.
export async function readRows(): Promise<Record<string, string>> {
  const database = await open();
  try {
    const { store } = database.transaction(ROWS);
    const [keys, texts] = await Promise.all([store.getAllKeys(), store.getAll()]);
    return Object.fromEntries(keys.map((key, place) => [key as string, texts[place] as string]));
  } finally {
    database.close();
  }
}

/** All of the changes are on the disk when it resolves, or none is made. Null deletes a row. */
export async function commitRows(changes: Record<string, string | null>): Promise<void> {
  const database = await open();
  try {
    const { store, done } = database.transaction(ROWS, "readwrite", { durability: "strict" });
    const writes = Object.entries(changes).map(([key, text]) =>
      text === null ? store.delete(key) : store.put(text, key),
    );
    // A write that is aborted does not say why. The transaction does.
    await Promise.all([done, Promise.allSettled(writes)]);
  } finally {
    database.close();
  }
}
