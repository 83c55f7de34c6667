/** Hides the table while opponents who share a screen change places. */

import { faceOf } from "../card/faces.js";
import { tile } from "../card/tile.js";
import { button } from "../lib/controls.js";
import { el } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { session } from "./session.js";

/** @import { State } from "../protocol.js" */

/** @type {number | null} */
let teamShown = null;

/** If the state is for the other side's eyes, gives a promise of their being ready for it. @param {State} state */
export function handOver({ seat, view }) {
  if (!session.table.you.curtain || seat === null || view.result || view.seats[seat].team === teamShown) return null;
  teamShown = view.seats[seat].team;
  const { name, hero } = session.table.seats[seat];
  const face = faceOf(hero);
  /** @type {HTMLDialogElement} */
  const curtain = el(
    "dialog",
    { class: "curtain", "aria-label": _("Hand over") },
    face && tile({ ...face, health: null }),
    el("h2", {}, _("Pass the screen to {name}", { name })),
    button(_("Show my cards"), () => curtain.close(), "primary", { autofocus: true }),
  );
  document.body.append(curtain);
  curtain.showModal();
  return new Promise((resolve) => curtain.addEventListener("close", () => resolve(curtain.remove())));
}
