import { el, fill, part } from "../lib/dom.js";
import { _, pgettext } from "../lib/i18n.js";
import { BOSS_SEAT } from "../protocol.js";

/** @import { Scene } from "./scene.js" */

const STEPS = {
  ready: pgettext("step", "Ready"),
  draw: pgettext("step", "Draw"),
  event: pgettext("step", "Event"),
  action: pgettext("step", "Action"),
  attack: pgettext("step", "Attack"),
  defend: pgettext("step", "Defend"),
  end: pgettext("step", "End"),
};

/** @param {Scene} scene @param {number} seat */
export function whoseTurn(scene, seat) {
  return scene.held.length === 1 && scene.held[0] === seat
    ? _("Your turn")
    : _("{name}'s turn", { name: scene.name(seat) });
}

/** @param {Scene} scene */
export function drawPhases(scene) {
  const { turn, turn_seat, step } = scene.view;
  if (step === "set_up") return fill(part("phases"), el("strong", {}, _("Getting ready")));
  const steps = Object.entries(STEPS)
    .filter(([name]) => name !== "event" || (scene.standing && turn_seat === BOSS_SEAT))
    .map(([name, label]) => el("li", { "aria-current": name === step && "step" }, label));
  fill(
    part("phases"),
    el("span", "soft", _("Turn {turn}", { turn })),
    el("strong", {}, whoseTurn(scene, turn_seat)),
    el("ol", {}, steps),
  );
}
