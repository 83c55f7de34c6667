/** Lights what can be played, chosen or attacked, and draws the arrow that follows the pointer. */

import { setArrows } from "../board/arrows.js";
import { elementOf, idsOf } from "../board/piece.js";
import { button } from "../lib/controls.js";
import { all, el, part } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { defencesOf, offersFor } from "./offers.js";
import { session } from "./session.js";

/** @import { Point } from "../board/arrows.js" */
/** @import { Option } from "../protocol.js" */

/** @type {Point | undefined} */
let pointer;

/** @param {HTMLElement} element @param {Option[]} offers */
function lightOf(element, offers) {
  const verbs = offers.map((option) => option.verb);
  if (session.attackers.size > 0) {
    if (idsOf(element).some((id) => session.attackers.has(id))) return "chosen";
    return defencesOf(element).length ? "target" : verbs.includes("attack") && "ready";
  }
  if (session.prompt?.kind !== "priority") return offers.length > 0 && "target";
  // A hero can nearly always attack, to no purpose unless it has ATK or a weapon.
  const piece = session.scene?.pieces.get(idsOf(element)[0]);
  const armed = session.scene?.own?.party.some((held) => held.strike_cost && !held.exhausted);
  const idle = piece?.types?.includes("Hero") && !piece.atk?.value && !armed && !piece.keywords?.includes("Assault");
  if (verbs.some((verb) => verb !== "place_down" && !(verb === "attack" && idle))) return "ready";
  return offers.length > 0 && "dim";
}

/** @param {HTMLElement} element @param {Option[]} offers */
function addResourceTab(element, offers) {
  const option = offers.find(({ verb }) => verb === "place_up") ?? offers.find(({ verb }) => verb === "place_down");
  if (!option || !element.closest(".hand")) return;
  const attributes = { "data-tab": "resource", tabindex: -1, "data-hinted": session.isHinted(option) };
  element.after(button([icon("resource"), _("As a resource")], () => session.answer(option), "", attributes));
}

function aim() {
  const { prompt, attackers } = session;
  const aimed = prompt && ["target", "defender"].includes(prompt.kind) && prompt.source;
  const sources = aimed ? [aimed.id] : [...attackers];
  const kind = prompt?.kind === "target" ? "target" : "attack";
  setArrows(
    "aim",
    sources.map((id) => ({ from: elementOf(id), to: pointer, kind })),
  );
}

function light() {
  for (const tab of all("[data-tab], .chosen-count")) tab.remove();
  const { prompt, attackers } = session;
  const doomed = prompt?.danger?.victims.map((seat) => session.scene?.view.seats[seat].hero) ?? [];
  for (const element of all("[data-id]", part("table"))) {
    const offers = offersFor(element);
    const lit = lightOf(element, offers);
    const chosen = idsOf(element).filter((id) => attackers.has(id)).length;
    const picks = prompt?.picked.filter((id) => idsOf(element).includes(id)).length ?? 0;
    element.dataset.light = lit || "";
    element.tabIndex = lit ? 0 : -1;
    element.ariaPressed = lit === "chosen" ? "true" : null;
    element.toggleAttribute(
      "data-hinted",
      offers.some((option) => session.isHinted(option)),
    );
    element.toggleAttribute("data-asking", idsOf(element).includes(prompt?.source?.id ?? -1));
    element.toggleAttribute("data-doomed", doomed.includes(idsOf(element)[0]));
    if (chosen) element.append(el("span", "chosen-count", icon("swords"), idsOf(element).length > 1 && chosen));
    if (picks) element.append(el("span", "chosen-count", icon("check"), picks > 1 && picks));
    addResourceTab(element, offers);
  }
  const choosing = attackers.size > 0 || (prompt !== null && all('[data-light="target"]').length > 0);
  part("table").toggleAttribute("data-choosing", choosing);
  aim();
}

export function lightOffers() {
  session.on("controls", light);
  addEventListener("pointermove", (event) => {
    pointer = { x: event.clientX, y: event.clientY };
    if (session.prompt) aim();
  });
  addEventListener("pointerup", (event) => {
    if (event.pointerType !== "mouse") pointer = undefined;
  });
}
