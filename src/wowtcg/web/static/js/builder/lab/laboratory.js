/** "Test this deck": bots play it, and the findings fill in while the deck can still be edited. */

import { button } from "../../lib/controls.js";
import { el, fill } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { attempt } from "../../lib/toast.js";
import { fetchManyFaces, sameCards } from "../deck.js";
import { whenLegal } from "../editor/actions.js";
import { bench } from "../editor/bench.js";
import { isShown } from "../editor/views.js";
import { findings } from "./findings.js";
import { Form } from "./form.js";
import { noteTested } from "./notebook.js";
import { reports } from "./stream.js";

/** @import { Deck } from "../shapes.js" */
/** @import { Report } from "./stream.js" */

function introduction() {
  return el(
    "div",
    "first-steps",
    el("h2", {}, _("How good is this deck?")),
    el("p", "soft", _("Bots play it many times. You see its win rate, and which cards help or hurt when drawn early.")),
    el("p", "soft", _("Then change a few cards, and compare the two versions on the same shuffles.")),
  );
}

/** @param {Report} report */
function count({ played, total, seed }) {
  return _("{played} of {total} games · seed {seed}", { played, total, seed });
}

export function laboratory() {
  const form = new Form();
  const meter = el("progress", { hidden: true, "aria-label": _("Games played") });
  const status = el("span", "soft");
  const outdated = el("p", { class: "outdated", hidden: true }, _("The deck has changed since this test began."));
  const results = el("div", {}, introduction());
  /** @type {AbortController | null} */
  let running = null;
  /** @type {Deck | null} */
  let tested = null;
  const start = button([icon("play"), _("Start the test")], () => whenLegal(run), "primary");
  const stop = button([icon("pause"), _("Stop the test")], () => running?.abort(), "", { hidden: true });

  /** @param {AbortController | null} controller */
  function mark(controller) {
    running = controller;
    [start.hidden, stop.hidden, meter.hidden] = [Boolean(running), !running, !running];
  }

  async function run() {
    if (running) return;
    const [trial, controller] = [form.trial(), new AbortController()];
    const view = findings(trial.mode === "raid");
    /** @type {Report | undefined} */
    let last;
    mark(controller);
    meter.removeAttribute("value");
    status.textContent = _("Shuffling…");
    try {
      for await (const report of reports(trial, controller.signal)) {
        if (!last) {
          fill(results, view.element);
          tested = trial.deck;
          checkAge();
        }
        if (report.played > 0 && !last?.played) noteTested(trial.deck);
        last = report;
        await fetchManyFaces(report.tables.flatMap((table) => table.cards));
        if (report.played > 0) meter.value = report.played / report.total;
        status.textContent = count(report);
        view.draw(report);
      }
    } catch (error) {
      if (!controller.signal.aborted) throw error;
    } finally {
      mark(null);
      const ending = last?.played === last?.total ? _("Finished") : _("Stopped early");
      fill(status, last && `${ending} · ${count(last)}`);
    }
  }

  function checkAge() {
    outdated.hidden = tested === null || sameCards(tested, bench.deck);
  }

  bench.watch(() => {
    checkAge();
    if (isShown("lab")) form.draw();
  });
  const controls = el("div", "trial-panel", form.element, el("div", "row run", start, stop, meter, status));
  return {
    element: el("section", "lab scroller", controls, outdated, results),
    shown: () => attempt(() => form.load()),
  };
}
