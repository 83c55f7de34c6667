/** One card at leisure: both faces, its keywords, the tokens that it makes, and where it was printed. */

import { card } from "../../card/card.js";
import { faceOf, otherFace } from "../../card/faces.js";
import { hideZoom, note } from "../../card/zoom.js";
import { openDialog } from "../../lib/dialog.js";
import { el } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";

/** @import { Child } from "../../lib/dom.js" */
/** @import { Listed } from "../shapes.js" */

/** @param {string} key @param {Listed} [listed] @param {Child[]} actions */
export function openDetails(key, listed, actions = []) {
  const face = faceOf(key);
  if (!face) return undefined;
  const other = otherFace(face);
  const faces = other ? [face, other] : [face];
  const mentioned = faces.flatMap((each) => each.text.flat()).flatMap((span) => faceOf(span.card) ?? []);
  const shown = [...new Set([...faces, ...mentioned])];
  const keywords = new Map(faces.flatMap((each) => each.keywords).map(({ name, help }) => [name, help]));
  const notes = [
    listed?.unplayable && note("", listed.unplayable, "obstacle"),
    ...[...keywords].map(([name, help]) => note(name, help)),
    listed?.raid && note(_("A raid card"), _("It belongs to a raid, and no player's deck may hold it.")),
    listed &&
      listed.sets.length > 0 &&
      note(_("Printed in"), [
        listed.sets.join(" · "),
        el("small", {}, [key, listed.rarity].filter(Boolean).join(" · ")),
      ]),
  ];
  hideZoom();
  const body = el(
    "div",
    { class: "details", "data-no-zoom": true },
    shown.map((each) => card(each)),
    notes.some(Boolean) && el("div", "notes", notes),
  );
  return openDialog(face.name, body, { kind: "snug", actions });
}
