/** The host's unsaved edits are copied to the data folder, since a browser keeps its storage apart for each port.
 * The browser notes what the server last took, and so can tell which of the two has changed since. */

import { request } from "../lib/api.js";
import { isHost } from "./visitor.js";

/** @param {string} id */
export const storageKey = (id) => `wowtcg.draft.${id}`;
/** @param {string} id */
const copiedKey = (id) => `wowtcg.copied.${id}`;

let sending = Promise.resolve();

/** @param {(id: string) => string} keyOf */
export function storedIds(keyOf) {
  const start = keyOf("");
  return Object.keys(localStorage).flatMap((key) => (key.startsWith(start) ? [key.slice(start.length)] : []));
}

/** @param {string} key @param {string | null} text */
function store(key, text) {
  if (text === null) localStorage.removeItem(key);
  else localStorage.setItem(key, text);
}

/** @param {string} id */
function localState(id) {
  return { here: localStorage.getItem(storageKey(id)), copied: localStorage.getItem(copiedKey(id)) };
}

/** One that fails is sent again when the next page opens. @param {string} id */
export function copyToServer(id) {
  const send = async () => {
    const { here, copied } = localState(id);
    if (here === copied) return;
    await request("/api/drafts", "PUT", { id, draft: JSON.parse(here ?? "null") });
    store(copiedKey(id), here);
  };
  if (isHost) sending = sending.then(send).catch(() => {});
}

/** @param {() => string} freshId For the server's version of a deck that was edited in both places. */
export async function mergeWithServer(freshId) {
  if (!isHost) return;
  await sending;
  const before = new Map([...storedIds(storageKey), ...storedIds(copiedKey)].map((id) => [id, localState(id)]));
  const { drafts } = await request("/api/drafts");
  for (const id of new Set([...before.keys(), ...Object.keys(drafts)])) {
    const { here, copied } = localState(id);
    const there = drafts[id] ? JSON.stringify(drafts[id]) : null;
    // Another tab is at work on it, so the answer is already old.
    if (here !== (before.get(id)?.here ?? null) || copied !== (before.get(id)?.copied ?? null)) continue;
    if (here === copied || (here === null && there !== copied)) store(storageKey(id), there);
    else if (there !== null && there !== copied && there !== here) {
      const other = freshId();
      store(storageKey(other), there);
      copyToServer(other);
    }
    store(copiedKey(id), there);
    copyToServer(id);
  }
}
