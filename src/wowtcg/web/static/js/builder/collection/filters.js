/** The search box and the filters above a collection. */

import { button, select } from "../../lib/controls.js";
import { all, el, isShown, nearest } from "../../lib/dom.js";
import { _, pgettext } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { offered } from "../choices.js";

/** @import { Choice } from "../../lib/controls.js" */

const TYPING_MS = 120;
const COSTS = Array.from({ length: offered.top_cost + 1 }, (_each, cost) => ({
  id: String(cost),
  name: cost < offered.top_cost ? String(cost) : `${cost}+`,
}));
const ORDERS = [
  { id: "relevance", name: _("Best match first") },
  { id: "cost", name: _("By cost") },
  { id: "name", name: _("By English name") },
  { id: "number", name: _("By set and number") },
  { id: "newest", name: _("Newest first") },
  { id: "rarity", name: _("Rarest first") },
];

/** A form whose fields are named as the server's query has them. */
export class Filters {
  /** @param {() => void} changed @param {HTMLElement[]} more Controls to stand beside the search box. */
  constructor(changed, more = []) {
    this.changed = changed;
    const hint = _("Search names and rules text");
    this.box = el("input", { type: "search", name: "q", placeholder: hint, "aria-label": hint, maxlength: 200 });
    this.chosen = el("b");
    const unfold = button([icon("menu"), _("Filters"), this.chosen], () => {
      unfold.ariaExpanded = String(this.element.toggleAttribute("data-unfolded"));
    });
    unfold.classList.add("unfold");
    unfold.ariaExpanded = "false";
    this.clearer = button(_("Clear filters"), () => this.clear().changed(), "quiet", { hidden: true });
    const order = select(_("Order"), ORDERS, "relevance", () => {});
    order.name = "order";
    this.element = el(
      "form",
      { class: "filters", role: "search", autocomplete: "off", onsubmit: (event) => event.preventDefault() },
      el("div", "filter-row", this.box, unfold, more),
      el(
        "div",
        "filter-row folded",
        chips("types", pgettext("filter", "Type"), [...offered.types, ...offered.other_types]),
        chips("costs", pgettext("filter", "Cost"), COSTS),
        chips("classes", pgettext("filter", "Class"), offered.classes),
        chips("factions", pgettext("filter", "Faction"), offered.factions),
      ),
      el(
        "div",
        "filter-row folded",
        menu("classes", _("Any class"), offered.classes),
        menu("factions", _("Any faction"), offered.factions),
        menu("format", _("Any format"), offered.formats.slice(1)),
        menu("sets", _("Any set"), offered.sets),
        menu("rarities", _("Any rarity"), offered.rarities),
        menu("keyword", _("Any keyword"), offered.keywords),
        order,
        this.clearer,
      ),
    );
    this.#listen();
  }

  #listen() {
    let timer = 0;
    /** @param {Event} event */
    const react = (event) => {
      clearTimeout(timer);
      // Pinyin that has not yet become characters is no query.
      if (event instanceof InputEvent && event.isComposing) return;
      timer = setTimeout(this.changed, event.target === this.box ? TYPING_MS : 0);
    };
    this.element.addEventListener("input", react);
    this.element.addEventListener("compositionend", react);
    addEventListener("keydown", (event) => {
      if (event.key !== "/" || !isShown(this.box) || nearest(event.target, "input, textarea, dialog")) return;
      event.preventDefault();
      this.box.select();
    });
  }

  /** Heroes have no type or cost to filter by, a deck holds no event, and its format is its own.
   * @param {"heroes" | "deck" | "any"} cards */
  suit(cards) {
    this.element.dataset.cards = cards;
    for (const label of all(".types label", this.element).slice(offered.types.length)) label.hidden = cards !== "any";
    return this;
  }

  clear() {
    this.element.reset();
    return this;
  }

  query() {
    const fields = [...new FormData(this.element)].flatMap(([name, value]) => (value ? [[name, String(value)]] : []));
    const narrowing = fields.filter(([name]) => name !== "order");
    this.chosen.textContent = String(narrowing.filter(([name]) => name !== "q").length || "");
    this.clearer.hidden = narrowing.length === 0;
    return fields;
  }
}

/** Any number of which can be on. @param {string} name @param {string} label @param {Choice[]} choices */
function chips(name, label, choices) {
  const boxes = choices.map((choice) =>
    el(
      "label",
      { "data-type": name === "classes" && "Ability", "data-class": name === "classes" && choice.id },
      el("input", { type: "checkbox", name, value: choice.id }),
      el("span", {}, choice.name),
    ),
  );
  return el("div", { class: `chips ${name}`, role: "group", "aria-label": label }, boxes);
}

/** @param {string} name @param {string} any @param {Choice[]} choices */
function menu(name, any, choices) {
  const control = select(any, [{ id: "", name: any }, ...choices], "", () => {});
  control.name = name;
  return control;
}
