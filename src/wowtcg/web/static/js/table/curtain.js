/** Hides the table while opponents who share a screen change places. */

import { faceOf } from "../card/faces.js";
import { tile } from "../card/tile.js";
import { hideZoom } from "../card/zoom.js";
import { el, part } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { session } from "./session.js";

/** @import { State } from "../protocol.js" */

/** A click that comes sooner than this was meant for the table that the curtain has just covered. */
const SETTLING_MS = 600;

/** @type {number | null} */
let teamShown = null;

/**
 * Gives a promise of the seat's player having lifted it. Nothing that the last player may still be pressing does that:
 * not Escape, not Space or Enter before the button is given the focus, and not the second half of a double click.
 * @param {number} seat
 */
export function lowerCurtain(seat) {
  const { name, hero } = session.table.seats[seat];
  const face = faceOf(hero);
  const lift = el("button", { type: "button", class: "button primary", disabled: true }, _("Show my cards"));
  /** @type {HTMLDialogElement} */
  const curtain = el(
    "dialog",
    {
      class: "curtain",
      "aria-label": _("Hand over"),
      onkeydown: (event) => event.key === "Escape" && event.preventDefault(),
    },
    face && tile({ ...face, health: null }),
    el("h2", { tabindex: -1, autofocus: true }, _("Pass the screen to {name}", { name })),
    lift,
  );
  hideZoom();
  document.body.append(curtain);
  curtain.showModal();
  setTimeout(() => lift.removeAttribute("disabled"), SETTLING_MS);
  // A browser may close a dialog by itself, as for a phone's Back button.
  curtain.addEventListener("close", () => curtain.showModal());
  // It goes in the same frame as the next player's cards are drawn, so the last player's never show through.
  return new Promise((resolve) =>
    lift.addEventListener("click", (event) => event.detail < 2 && resolve(curtain.remove())),
  );
}

/** If the state is for the other side's eyes, gives a promise of their being ready for it. @param {State} state */
export function handOver({ seat, view }) {
  const isShared = session.table.you.curtain && seat !== null;
  // Both players look at a result, so the screen is then nobody's.
  part("hand").toggleAttribute("data-covered", isShared && view.result !== null);
  if (view.result) teamShown = null;
  if (!isShared || view.result || view.seats[seat].team === teamShown) return null;
  teamShown = view.seats[seat].team;
  // An open pile may show the last player's face-down cards.
  for (const dialog of document.querySelectorAll("dialog")) if (dialog.matches(".snug")) dialog.close();
  return lowerCurtain(seat);
}
