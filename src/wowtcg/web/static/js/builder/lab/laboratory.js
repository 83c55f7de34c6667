/** "Test this deck": bots play it, and the findings fill in while the deck can still be edited. */

import { button } from "../../lib/controls.js";
import { el, fill } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { attempt } from "../../lib/toast.js";
import { whenLegal } from "../editor/actions.js";
import { bench } from "../editor/bench.js";
import { isShown } from "../editor/views.js";
import { Form } from "./form.js";
import { note, notes, noteTested } from "./notebook.js";
import { count, Results } from "./results.js";
import { reports } from "./stream.js";
import { askForSearch } from "./suggestions.js";

/** @import { Run } from "./results.js" */
/** @import { Search } from "./suggestions.js" */

function introduction() {
  return el(
    "div",
    "first-steps",
    el("h2", {}, _("How good is this deck?")),
    el("p", "soft", _("Bots play it many times. You see its win rate, and which cards help or hurt when drawn early.")),
    el("p", "soft", _("Then change a few cards, and compare the two versions on the same shuffles.")),
  );
}

export function laboratory() {
  const form = new Form();
  const meter = el("progress", { hidden: true, "aria-label": _("Games played") });
  const status = el("span", "soft");
  const results = { test: new Results(), search: new Results() };
  const shelf = el("div", "results", introduction());
  /** @type {AbortController | null} */
  let running = null;
  const start = button([icon("play"), _("Start the test")], () => whenLegal(() => run()), "primary");
  const suggest = button([icon("hint"), _("Suggest swaps")], () =>
    whenLegal(() => askForSearch(form.isRaid, (search) => attempt(() => run(search)))),
  );
  const stop = button([icon("pause"), _("Stop the test")], () => running?.abort(), "", { hidden: true });

  /** @param {AbortController | null} controller */
  function mark(controller) {
    running = controller;
    for (const control of [start, suggest]) control.hidden = Boolean(running);
    for (const control of [stop, meter]) control.hidden = !running;
  }

  /** The latest findings come first. @param {"test" | "search"} kind */
  function bringUp(kind) {
    shelf.querySelector(".first-steps")?.remove();
    shelf.prepend(results[kind].element);
  }

  /** @param {Search} [search] */
  async function run(search) {
    if (running) return;
    const [trial, controller] = [form.trial(search), new AbortController()];
    const kind = search ? "search" : "test";
    const { deck, before, bot } = trial;
    /** @type {Run | undefined} */
    let last;
    mark(controller);
    meter.removeAttribute("value");
    status.textContent = _("Shuffling…");
    try {
      for await (const report of reports(trial, controller.signal)) {
        status.textContent = count(report);
        if (report.played === 0) continue;
        if (!last) {
          results[kind].clear();
          bringUp(kind);
          noteTested(deck);
        }
        last = { report, deck, before, bot, raid: trial.mode === "raid" };
        note({ [kind]: last, latest: kind });
        meter.value = report.played / report.total;
        await results[kind].show(last, false);
      }
    } catch (error) {
      if (!controller.signal.aborted) throw error;
    } finally {
      mark(null);
      fill(status);
      if (last) await results[kind].show(last, true);
    }
  }

  async function restore() {
    const kept = notes();
    /** @type {("test" | "search")[]} */
    const kinds = kept.latest === "test" ? ["search", "test"] : ["test", "search"];
    for (const kind of kinds) {
      const last = kept[kind];
      if (!last || results[kind].run) continue;
      bringUp(kind);
      await results[kind].show(last, true);
    }
  }

  bench.watch(() => isShown("lab") && form.draw());
  const controls = el("div", "trial-panel", form.element, el("div", "row run", start, suggest, stop, meter, status));
  return {
    element: el("section", "lab scroller", controls, shelf),
    shown: () => attempt(() => Promise.all([form.load(), restore()])),
  };
}
