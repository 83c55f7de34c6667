/** The start page. */

import "../shell.js";
import { duelPanorama } from "../art/panoramas.js";
import { button, segments } from "../lib/controls.js";
import { all, el, fill, part } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { recall, remember } from "../lib/preferences.js";
import { attempt } from "../lib/toast.js";
import { RAIDS, raidGuide, raidPicture } from "../rules/raids.js";
import { listGames } from "./games.js";
import { FIRST_DUEL, openTable } from "./opening.js";
import { openSetUp } from "./set-up.js";

/** @import { RaidGuide } from "../protocol.js" */

/** @type {Record<number, string>} */
const WITH_BOTS = { 3: _("Raid with two bots"), 5: _("Raid with four bots") };

/** @param {RaidGuide | null} raid @param {string} atOnce */
function ways(raid, atOnce) {
  return el(
    "div",
    "row",
    button(atOnce, () => openTable(raid ? { mode: "raid", raid: raid.id } : { mode: "duel" }), "primary"),
    button(_("Set up…"), () => attempt(() => openSetUp(raid))),
  );
}

/** @param {string} id */
async function offerRaid(id) {
  const raid = raidGuide(id);
  remember("raid", raid.id);
  const picture = await raidPicture(raid);
  if (recall("raid", raid.id) !== raid.id) return; // Another was chosen while this one's picture loaded.
  const hadFocus = part("raid").contains(document.activeElement);
  const choice = RAIDS.length > 1 && segments(_("Which raid"), RAIDS, raid.id, (id) => attempt(() => offerRaid(id)));
  fill(
    part("raid"),
    el("img", { src: picture, alt: "" }),
    choice,
    el("h2", {}, raid.name),
    el("p", {}, raid.about),
    ways(raid, WITH_BOTS[raid.party_size] ?? _("Raid with bots")),
  );
  if (hadFocus) all(":checked", part("raid"))[0]?.focus();
}

part("duel").prepend(el("img", { src: duelPanorama(), alt: "" }));
part("duel").append(ways(null, _("Duel a bot")));
attempt(() => offerRaid(recall("raid", RAIDS[0].id)));
part("guided").append(button(_("Learn to play"), () => openTable(FIRST_DUEL)));
// The list is stale when the browser brings the page back from its history.
addEventListener("pageshow", (event) => event.persisted && attempt(listGames));
attempt(listGames);
