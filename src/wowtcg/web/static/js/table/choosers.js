/** The tray's controls for choices that are not of cards. */

import { bossMarker, progressOf } from "../board/route.js";
import { art } from "../card/card.js";
import { faceOf } from "../card/faces.js";
import { medallion } from "../card/tile.js";
import { button } from "../lib/controls.js";
import { el, fill } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { placeGuide } from "../rules/raids.js";
import { optionButton } from "./option-button.js";
import { session } from "./session.js";

/** @import { Scene } from "../board/scene.js" */
/** @import { Option, Prompt } from "../protocol.js" */
/** @import { Contents } from "./tray.js" */

const NAMES_SHOWN = 40;

/** @param {Option} option */
function listed(option) {
  const face = faceOf(option.card?.card);
  return optionButton(option, false, [face && medallion(face), option.label]);
}

/** @param {Scene} _scene @param {Prompt} prompt @returns {Contents} */
export function optionList(_scene, prompt) {
  return { body: el("div", "option-list", prompt.options.map(listed)) };
}

/** @param {Scene} _scene @param {Prompt} prompt @returns {Contents} */
export function numberChooser(_scene, { options }) {
  const last = options.length - 1;
  const hinted = options.findIndex((option) => session.isHinted(option));
  const slider = el("input", {
    type: "range",
    min: 0,
    max: last,
    value: hinted < 0 ? last : hinted,
    "aria-label": "X",
    "data-focus": true,
  });
  const shown = el("output");
  const chosen = () => options[slider.valueAsNumber];
  /** @param {number} change */
  const step = (change) => {
    slider.valueAsNumber += change;
    slider.ariaValueText = chosen().label;
    fill(shown, chosen().number);
  };
  slider.addEventListener("input", () => step(0));
  step(0);
  const less = button("−", () => step(-1), "", { "aria-label": _("Less") });
  const more = button("+", () => step(1), "", { "aria-label": _("More") });
  return {
    body: el("div", "number-chooser", shown, less, slider, more),
    footer: [button(_("Confirm"), () => session.answer(chosen()), "primary")],
  };
}

/** @param {Scene} _scene @param {Prompt} prompt @returns {Contents} */
export function nameChooser(_scene, { options }) {
  const list = el("div", "option-list names");
  const search = el("input", {
    type: "search",
    placeholder: _("Search"),
    "aria-label": _("Search"),
    "data-focus": true,
  });
  const found = () => {
    const typed = search.value.trim().toLowerCase();
    return options.filter(({ label, word }) => `${label} ${word}`.toLowerCase().includes(typed));
  };
  const filter = () =>
    fill(
      list,
      found().slice(0, NAMES_SHOWN).map(listed),
      found().length === 0 && el("p", "soft", _("Nothing matches.")),
    );
  search.addEventListener("input", filter);
  search.addEventListener("keydown", (event) => {
    // In Safari, the Enter that ends Chinese input can be told only by its code.
    const composing = event.isComposing || event.keyCode === 229;
    if (event.key === "Enter" && !composing && found().length === 1) session.answer(found()[0]);
  });
  filter();
  return { body: [search, list] };
}

/** @param {NonNullable<Scene["standing"]>} standing @param {boolean} resets */
function entryNote({ options }, resets) {
  if (!resets) return _("Nothing is reset, and the fallen stay out.");
  return options.includes("heroic")
    ? _("Entering resets all cards and damage. The fallen stay out.")
    : _("Entering resets all cards and damage, and revives the fallen.");
}

/** @param {Scene} scene @param {Prompt} prompt @returns {Contents} */
export function routeChooser({ standing }, { options }) {
  const suggested = options[0];
  const gates = standing?.places.map((place) => {
    const face = faceOf(place.card);
    const option = options.find(({ word }) => word === place.name);
    const closed = progressOf(standing, place) === "cleared" ? _("Cleared") : _("Not yet open");
    return el(
      "article",
      { class: "gate", "data-open": Boolean(option), "data-place": place.name },
      face && [el("div", { class: "window", "data-card": face.key }, art(face)), el("h3", {}, face.name)],
      el(
        "div",
        "gate-bosses",
        place.bosses.map((key) => bossMarker(standing, key)),
      ),
      el(
        "div",
        "gate-text",
        placeGuide(standing, place.name)?.note,
        option && standing.defeated.length > 0 && el("strong", {}, entryNote(standing, place.resets)),
      ),
      option ? optionButton(option, option === suggested, _("Enter")) : el("span", "tag", closed),
    );
  });
  return { body: el("div", "gates", gates) };
}
