/** The browser's catalogue. `tools/locales.py` finds the calls, so a template must be a string literal. */

import { request } from "./api.js";

/** @typedef {Record<string, string | number>} Slots */

/** @type {Record<string, string>} */
const words = await request("/api/words");

/** @param {string} template @param {Slots} slots */
function format(template, slots) {
  return template.replace(/\{(\w+)\}/g, (_slot, name) => String(slots[name]));
}

/** @param {string} english @param {Slots} slots */
export function _(english, slots = {}) {
  return format(words[english] ?? english, slots);
}

/** For English that means different things in different places.
 * @param {string} context @param {string} english @param {Slots} slots */
export function pgettext(context, english, slots = {}) {
  return format(words[`${context}\u0004${english}`] ?? english, slots);
}

/** @param {string} one @param {string} many @param {number} n */
export function ngettext(one, many, n) {
  return format(words[one] ?? (n === 1 ? one : many), { n });
}

/** Chinese puts no space after its full stop. @param {(string | false | undefined)[]} sentences */
export function paragraph(sentences) {
  return sentences.filter(Boolean).join(" ").replaceAll("。 ", "。");
}
