/** What the enlarged view says of a card in a game: its state, and where each changed number comes from. */

import { faceOf } from "../card/faces.js";
import { glossary } from "../card/glossary.js";
import { STAT_NAMES, STATS } from "../card/numbers.js";
import { keywordNote, note } from "../card/zoom.js";
import { el } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { conditions, counters, idsOf } from "./piece.js";
import { faceShown } from "./scene.js";

/** @import { StatName } from "../card/numbers.js" */
/** @import { Particulars } from "../card/zoom.js" */
/** @import { Piece } from "../protocol.js" */
/** @import { Scene } from "./scene.js" */

/** @param {string} cause @param {string | number} amount */
const line = (cause, amount) => el("li", {}, el("span", {}, cause), el("b", {}, amount));

/** @param {number} change */
const signed = (change) => (change < 0 ? `−${-change}` : `+${change}`);

/** @param {Piece} piece @param {StatName} name */
function reckoning(piece, name) {
  const stat = piece[name];
  const damage = name === "health" ? (piece.damage ?? 0) : 0;
  if (!stat || !(stat.changes.length || damage)) return null;
  const lines = [
    line(_("Printed"), stat.printed),
    ...stat.changes.map(({ source, change }) => line(faceOf(source)?.name ?? _("An effect"), signed(change))),
    damage > 0 && line(_("Damage"), signed(-damage)),
  ];
  return note(`${STAT_NAMES[name]} ${stat.value - damage}`, el("ul", {}, lines));
}

/** @param {Piece} piece */
function gainedKeywords(piece) {
  const printed = faceShown(piece)?.keywords.map((keyword) => keyword.help) ?? [];
  return [...new Set(piece.keywords)]
    .flatMap((keyword) => glossary.keywords[keyword] ?? [])
    .filter(({ help }) => !printed.includes(help))
    .map(keywordNote);
}

/** @param {Scene} scene @param {HTMLElement} element @returns {Particulars} */
export function particulars(scene, element) {
  const piece = scene.pieces.get(idsOf(element)[0]);
  if (!piece) return {};
  const why = scene.state.prompt?.why[piece.id];
  const state = [...conditions(piece).map((condition) => condition.name), ...counters(piece)];
  const attached = scene.attachments(piece).map((attachment) => el("li", {}, faceShown(attachment)?.name));
  return {
    now: piece,
    notes: [
      why && note("", why, "obstacle"),
      state.length > 0 && note("", state.join(" · ")),
      ...scene.effects(piece).map(({ source, text }) => note(faceOf(source)?.name ?? "", text)),
      ...STATS.map((name) => reckoning(piece, name)),
      attached.length > 0 && note(_("Attached"), el("ul", {}, attached)),
      ...gainedKeywords(piece),
    ],
  };
}
