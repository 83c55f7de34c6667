/** The start page. */

import "../shell.js";
import { duelPanorama, raidPanorama } from "../art/panoramas.js";
import { button } from "../lib/controls.js";
import { el, part } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { attempt } from "../lib/toast.js";
import { listGames } from "./games.js";
import { FIRST_DUEL, openTable } from "./opening.js";
import { openSetUp } from "./set-up.js";

/** @param {"duel" | "raid"} mode @param {string} picture @param {string} atOnce */
function offer(mode, picture, atOnce) {
  part(mode).prepend(el("img", { src: picture, alt: "" }));
  part(mode).append(
    el(
      "div",
      "row",
      button(atOnce, () => openTable({ mode }), "primary"),
      button(_("Set up…"), () => attempt(() => openSetUp(mode))),
    ),
  );
}

offer("duel", duelPanorama(), _("Duel a bot"));
offer("raid", raidPanorama(), _("Raid with two bots"));
part("guided").append(button(_("Learn to play"), () => openTable(FIRST_DUEL)));
// The list is stale when the browser brings the page back from its history.
addEventListener("pageshow", (event) => event.persisted && attempt(listGames));
attempt(listGames);
