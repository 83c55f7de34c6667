/** What is printed on the cards that the page has met, in its language. */

import { request } from "../lib/api.js";

/** @typedef {import("../protocol.js").Span} Span */
/** @typedef {import("../protocol.js").Keyword} Keyword */
/** @typedef {import("../protocol.js").Face} Face */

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
