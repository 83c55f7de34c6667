/** A simulation's reports as they come. Aborting the request stops the games. */

import { Refusal } from "../../lib/api.js";
import { post } from "../post.js";

/** @typedef {{value: number, low: number, high: number}} Estimate */
/** @typedef {{name: string, others: string[], win_rate: Estimate | null}} Version */
/** @typedef {{out: string, in: string, copies: number, seldom_used: boolean}} Swap */
/**
 * @typedef {object} Table
 * @property {string} title
 * @property {string} note
 * @property {string[]} columns
 * @property {string[][]} rows
 * @property {(string | null)[]} cards
 * @property {number | null} plotted
 * @property {((Estimate & {sign: number | null}) | null)[]} intervals
 * @property {[number, number][]} histogram
 */
/**
 * @typedef {object} Report
 * @property {number} seed
 * @property {number} played
 * @property {number} total
 * @property {string} failure
 * @property {Version[]} versions
 * @property {Table[]} tables
 * @property {Swap[] | null} swaps Only a search has them.
 */

/** Of reports that arrive together, only the latest. @param {object} trial @param {AbortSignal} signal
 * @returns {AsyncGenerator<Report>} */
export async function* reports(trial, signal) {
  const response = await post("/api/lab", {}, trial, signal);
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read()) {
    const lines = (unfinished + chunk.value).split("\n");
    unfinished = lines.pop() ?? "";
    const latest = JSON.parse(lines.at(-1) ?? "null");
    if (latest?.error) throw new Refusal(latest.error);
    if (latest) yield latest;
  }
}
