/** What one test or search has found, with who played it and how far it got. */

import { el, fill } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { LEVELS } from "../../lib/levels.js";
import { fetchManyFaces, sameCards } from "../deck.js";
import { bench } from "../editor/bench.js";
import { changes } from "./changes.js";
import { findings } from "./findings.js";
import { suggestions } from "./suggestions.js";

/** @import { Deck } from "../shapes.js" */
/** @import { Report } from "./stream.js" */
/** @typedef {{report: Report, deck: Deck, before?: Deck, bot: string, raid: boolean}} Run */

/** @param {Report} report */
export function count({ played, total, seed }) {
  return _("{played} of {total} games · seed {seed}", { played, total, seed });
}

export class Results {
  element = el("div", "findings");
  /** @type {Run | null} */
  run = null;
  #ended = false;
  #caption = el("p", "soft caption");
  #outdated = el("p", "outdated", _("The deck has changed since this test began."));
  #swaps = el("div");
  /** @type {ReturnType<typeof findings> | null} */
  #view = null;

  constructor() {
    bench.watch(() => this.#followDeck());
  }

  clear() {
    this.#view = null;
  }

  /** @param {Run} run @param {boolean} ended */
  async show(run, ended) {
    const { report, deck, before, bot, raid } = run;
    const swapped = report.swaps?.flatMap((swap) => [swap.out, swap.in]) ?? [];
    await fetchManyFaces([...report.tables.flatMap((table) => table.cards), ...swapped]);
    [this.run, this.#ended] = [run, ended];
    if (!this.#view) {
      this.#view = findings(raid);
      const compared = before && changes(_("Changed from “{name}”:", { name: before.name }), before, deck);
      fill(this.element, this.#caption, this.#outdated, compared, this.#swaps, this.#view.element);
    }
    const level = LEVELS.find(({ id }) => id === bot)?.name ?? bot;
    const ending = report.played === report.total ? _("Finished") : _("Stopped early");
    const parts = [...(ended ? [ending, count(report)] : []), _("Played by: {level}", { level })];
    this.#caption.textContent = parts.join(" · ");
    this.#view.draw(report);
    this.#followDeck();
  }

  #followDeck() {
    if (!this.run) return;
    const { report, deck } = this.run;
    this.#outdated.hidden = Boolean(report.swaps) || sameCards(deck, bench.deck);
    fill(this.#swaps, report.swaps && suggestions(report.swaps, deck, this.#ended));
  }
}
