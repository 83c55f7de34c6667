/** The names and meanings of keywords and counters, which a view gives in English. */

import { request } from "../lib/api.js";

/** @type {{keywords: Record<string, import("./faces.js").Keyword>, counters: Record<string, string>}} */
export const glossary = await request("/api/glossary");

/** @param {string} english */
export function counterName(english) {
  return glossary.counters[english] ?? english;
}
