/** Opening a table, and going to it. */

import { request } from "../lib/api.js";

import { attempt } from "../lib/toast.js";

/** @typedef {{player: "here" | "link" | "bot", level?: string, deck: string | null}} SeatSetUp */
/**
 * @typedef {object} SetUp
 * @property {"duel" | "raid"} mode
 * @property {SeatSetUp[]} [seats]
 * @property {string} [rules]
 * @property {string} [format]
 * @property {boolean} [match]
 * @property {boolean} [guided]
 * @property {string} [raid]
 * @property {string[]} [options]
 * @property {boolean} [heroic]
 * @property {number | null} [leader]
 * @property {string | null} [boss]
 * @property {number} [resources]
 */

/** @type {SetUp} */
export const FIRST_DUEL = {
  mode: "duel",
  guided: true,
  seats: [
    { player: "here", deck: null },
    { player: "bot", level: "easy", deck: null },
  ],
};

/** A double click must not deal two tables. @type {Promise<void> | null} */
let opening = null;

/** @param {string} path Of a request that makes a table. @param {object} [body] */
export function goToNewTable(path, body) {
  opening ??= attempt(async () => location.assign((await request(path, "POST", body)).url)).finally(() =>
    setTimeout(() => (opening = null), 500),
  );
  return opening;
}

/** @param {SetUp} setUp */
export function openTable(setUp) {
  return goToNewTable("/api/tables", setUp);
}
