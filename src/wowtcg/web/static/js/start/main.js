/** The start page. */

import "../shell.js";
import { panorama } from "../art/emblem.js";
import { button } from "../lib/controls.js";
import { el, part } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { attempt } from "../lib/toast.js";
import { listGames } from "./games.js";
import { openTable } from "./opening.js";
import { openSetUp } from "./set-up.js";

/** @param {"duel" | "raid"} mode @param {string} atOnce */
function offer(mode, atOnce) {
  part(mode).prepend(el("img", { src: panorama(mode), alt: "" }));
  part(mode).append(
    el(
      "div",
      "row",
      button(atOnce, () => openTable({ mode }), "primary"),
      button(_("Set up…"), () => attempt(() => openSetUp(mode))),
    ),
  );
}

offer("duel", _("Duel a bot"));
offer("raid", _("Raid with two bots"));
// The list is stale when the browser brings the page back from its history.
addEventListener("pageshow", (event) => event.persisted && attempt(listGames));
attempt(listGames);
