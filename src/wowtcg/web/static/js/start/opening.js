/** Opening a table, and going to it. */

import { request } from "../lib/api.js";
import { recall, remember } from "../lib/preferences.js";
import { attempt } from "../lib/toast.js";

/** @typedef {{player: "here" | "link" | "bot", level?: string, deck: string | null}} SeatSetUp */
/**
 * @typedef {object} SetUp
 * @property {"duel" | "raid"} mode
 * @property {SeatSetUp[]} [seats]
 * @property {string} [rules]
 * @property {boolean} [match]
 * @property {boolean} [heroic]
 * @property {number | null} [leader]
 * @property {string | null} [boss]
 * @property {number} [resources]
 */

/** @param {SetUp} setUp */
export function openTable(setUp) {
  return attempt(async () => {
    const { id, url } = await request("/api/tables", "POST", setUp);
    remember("opened", { id, setUp });
    location.assign(url);
  });
}

/** How a table was set up, if it is the last that this browser opened. @param {string} id @returns {SetUp | null} */
export function setUpOf(id) {
  const opened = recall("opened", { id: "", setUp: null });
  return opened.id === id ? opened.setUp : null;
}
