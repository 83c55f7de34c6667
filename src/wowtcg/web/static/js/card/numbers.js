/** The badges that carry a card's numbers. Each kind has its own shape as well as its own colour. */

import { el } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";

/** @import { IconName } from "../lib/icons.js" */
/** @import { Face } from "./faces.js" */
/** @typedef {import("../protocol.js").Numbers} Numbers */
/** @typedef {"atk" | "health" | "defense" | "strike_cost"} StatName */

/** @type {Record<StatName, string>} */
export const STAT_NAMES = { atk: _("ATK"), health: _("Health"), defense: _("DEF"), strike_cost: _("Strike cost") };
export const STATS = /** @type {StatName[]} */ (Object.keys(STAT_NAMES));

/** @param {Face} face @param {Numbers | undefined} now @param {StatName} name */
export function shownNumber(face, now, name) {
  const value = now?.[name]?.value ?? face[name];
  if (value === null || (name === "atk" && value === 0 && face.types.includes("Hero"))) return null;
  return name === "health" ? value - (now?.damage ?? 0) : value;
}

/** @param {Face} face @param {Numbers | undefined} now @param {StatName} name */
function badge(face, now, name) {
  const value = shownNumber(face, now, name);
  if (value === null) return null;
  const stat = now?.[name];
  const trend = stat && stat.value !== stat.printed && (stat.value > stat.printed ? "raised" : "lowered");
  const damageType = name === "atk" && (now?.damage_types ?? face.damage_types)[0];
  return el(
    "span",
    { class: `number ${name}`, "data-trend": trend, "data-hurt": name === "health" && Boolean(now?.damage) },
    el("b", { "data-digits": String(value).length }, value),
    damageType && icon(/** @type {IconName} */ (damageType.toLowerCase())),
  );
}

/** @param {Face} face @param {Numbers} [now] */
export function badges(face, now) {
  return STATS.map((name) => badge(face, now, name));
}

/** @param {number | string | null} cost */
export function costBadge(cost) {
  return cost !== null && el("span", "number cost", el("b", { "data-digits": String(cost).length }, cost));
}

/** A card's name and numbers, for a screen reader. @param {Face} face @param {Numbers} [now] */
export function spoken(face, now) {
  const numbers = STATS.flatMap((name) => {
    const value = shownNumber(face, now, name);
    return value === null ? [] : [`${STAT_NAMES[name]} ${value}`];
  });
  return [face.name, ...numbers].join(", ");
}
