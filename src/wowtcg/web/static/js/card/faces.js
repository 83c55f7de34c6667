/** What is printed on the cards that the page has met, in its language. */

import { request } from "../lib/api.js";

/** @typedef {{text: string, style?: string, ref?: string, card?: string}} Span */
/** @typedef {{name: string, english: string, help: string}} Keyword */
/**
 * @typedef {object} Face
 * @property {string} key
 * @property {string} name
 * @property {string} english_name
 * @property {string} type_line
 * @property {Span[][]} text
 * @property {string[]} types
 * @property {number | string | null} cost
 * @property {number | null} atk
 * @property {number | null} health
 * @property {number | null} defense
 * @property {number | null} strike_cost
 * @property {string[]} damage_types
 * @property {string[]} classes
 * @property {string[]} factions
 * @property {string[]} tags
 * @property {string[]} talents
 * @property {boolean} instant
 * @property {boolean} token
 * @property {string | null} back
 * @property {Keyword[]} keywords
 * @property {string | null} image
 */

/** @type {Map<string, Face>} */
const faces = new Map();

/** @param {Record<string, Face>} more */
export function learnFaces(more) {
  for (const [key, face] of Object.entries(more)) faces.set(key, face);
}

/** Asks the server for those that the page lacks. @param {string[]} keys */
export async function fetchFaces(keys) {
  const missing = [...new Set(keys)].filter((key) => !faces.has(key));
  if (missing.length) learnFaces(await request(`/api/faces?${new URLSearchParams({ keys: missing.join(",") })}`));
}

/** @param {string | null | undefined} key */
export function faceOf(key) {
  return key ? faces.get(key) : undefined;
}

/** The other side of a card with two faces. @param {Face} face */
export function otherFace(face) {
  return faceOf(face.key.endsWith("/back") ? face.key.slice(0, -"/back".length) : face.back);
}
