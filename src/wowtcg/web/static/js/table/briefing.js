/** A few words before each boss. */

import { card } from "../card/card.js";
import { faceOf, otherFace } from "../card/faces.js";
import { button, toggle } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { el } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { recall, remember } from "../lib/preferences.js";
import { BOSS_SEAT } from "../protocol.js";
import { raidGuide } from "../rules/raids.js";
import { session } from "./session.js";

/** @import { Scene } from "../board/scene.js" */

export function briefingsToggle() {
  return toggle(_("Brief me before each boss"), "", recall("briefings", true), (on) => remember("briefings", on));
}

/** If the scene brings a raider to a new boss, gives a promise of their having read about it. @param {Scene} scene */
export function brief({ standing, view: { result } }) {
  const face = faceOf(standing?.boss);
  const meeting = `${session.table.id} ${face?.key}`;
  const raiding = session.table.you.seats.some((seat) => seat !== BOSS_SEAT);
  const briefing = raidGuide(standing?.raid).bosses.find(({ id }) => id === face?.key);
  if (!face || !briefing || result || !raiding || !recall("briefings", true) || recall("briefed", "") === meeting)
    return null;
  remember("briefed", meeting);
  const back = otherFace(face);
  const { danger, plan } = briefing;
  const body = [
    el("div", { class: "spread", "data-no-zoom": true }, card(face), back && card(back)),
    el(
      "div",
      "stack",
      el("h3", {}, _("The danger")),
      el("p", {}, danger),
      el("h3", {}, _("The plan")),
      el("p", {}, plan),
    ),
  ];
  const fight = button(_("To battle"), () => dialog.close(), "primary");
  const dialog = openDialog(briefing.name, body, { kind: "wide briefing", actions: [briefingsToggle(), fight] });
  fight.focus();
  return new Promise((resolve) => dialog.addEventListener("close", resolve));
}
