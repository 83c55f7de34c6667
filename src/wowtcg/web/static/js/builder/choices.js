/** What the server offers to filter by, and the formats that a deck may be built for. */

import { request } from "../lib/api.js";

/** @import { Choice } from "../lib/controls.js" */

/** @type {Record<"types" | "other_types" | "sets" | "classes" | "factions" | "keywords" | "rarities", Choice[]>
 *   & {formats: (Choice & {about: string})[], top_cost: number}} */
export const offered = await request("/api/cards/filters");

/** A user's own format may have been removed since a deck was built for it. @param {string | undefined} id */
export function formatOf(id) {
  return offered.formats.find((format) => format.id === id) ?? offered.formats[0];
}
