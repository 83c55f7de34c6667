/** The cards that fit a search, fetched a page at a time as the reader scrolls. */

import { learnFaces } from "../../card/faces.js";
import { reviewZoom } from "../../card/zoom.js";
import { request } from "../../lib/api.js";
import { el, fill } from "../../lib/dom.js";
import { _, ngettext } from "../../lib/i18n.js";
import { attempt } from "../../lib/toast.js";
import { Filters } from "./filters.js";

/** @import { Listed } from "../shapes.js" */

export class Collection {
  /** @type {Listed[]} */
  shown = [];
  #total = 0;
  #searches = 0;
  #loading = false;
  #grid = el("ul", "card-grid");
  #count = el("span", { class: "found", role: "status" });
  #end = el("p", "grid-end");
  #scroller = el("div", "scroller", this.#grid, this.#end);
  #nearEnd = new IntersectionObserver(([end]) => end.isIntersecting && this.#more(), {
    root: this.#scroller,
    rootMargin: "700px",
  });
  /** @type {string[][]} */
  #query = [];

  /** @param {() => Record<string, string>} scope What is searched, apart from the filters.
   * @param {(listed: Listed) => HTMLElement} slot @param {HTMLElement[]} controls */
  constructor(scope, slot, controls = []) {
    this.scope = scope;
    this.slot = slot;
    this.filters = new Filters(() => this.search(), [...controls, this.#count]);
    this.element = el("section", "collection", this.filters.element, this.#scroller);
  }

  search() {
    this.#query = [...this.filters.query(), ...Object.entries(this.scope())];
    this.#searches += 1;
    return this.#load(0);
  }

  #more() {
    if (!this.#loading && this.shown.length < this.#total) this.#load(this.shown.length);
  }

  /** @param {number} start */
  async #load(start) {
    const search = this.#searches;
    this.#loading = true;
    this.#grid.ariaBusy = "true";
    await attempt(async () => {
      const page = await request(`/api/cards?${new URLSearchParams([...this.#query, ["start", String(start)]])}`);
      learnFaces(page.faces);
      if (search === this.#searches) this.#show(start, page.cards, page.total);
    });
    if (search !== this.#searches) return;
    this.#loading = false;
    this.#grid.ariaBusy = "false";
  }

  /** @param {number} start @param {Listed[]} cards @param {number} total */
  #show(start, cards, total) {
    if (start === 0) {
      this.shown = [];
      fill(this.#grid);
      this.#scroller.scrollTop = 0;
      reviewZoom();
    }
    this.shown.push(...cards);
    this.#total = total;
    this.#grid.append(...cards.map(this.slot));
    this.#count.textContent = ngettext("{n} card found", "{n} cards found", total);
    fill(this.#end, total === 0 && _("No card fits. Try fewer words or filters."));
    // Observing anew reports at once, so a tall window goes on filling.
    this.#nearEnd.unobserve(this.#end);
    this.#nearEnd.observe(this.#end);
  }
}
