/** The lab's tables, redrawn as the games come in. */

import { reviewZoom } from "../../card/zoom.js";
import { el, fill } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { gauge, histogram, interval } from "./charts.js";

/** @import { Report, Table } from "./stream.js" */

const OPEN_AT_FIRST = 3;
const SEARCHED = [_("Without the swaps"), _("With every swap")];

/** @param {Table} table */
function figures({ columns, rows, cards, plotted, intervals }) {
  const drawn = intervals.flatMap((each) => each ?? []);
  // Differences share a scale with zero in its middle.
  const reach = drawn.some(({ sign }) => sign !== null) && Math.max(...drawn.flatMap(({ low, high }) => [-low, high]));
  const body = rows.map(([name, ...cells], place) => {
    const estimate = intervals[place];
    const bar = estimate && (reach ? interval(estimate, -reach, reach) : interval(estimate, 0, 1));
    return el(
      "tr",
      { "data-sign": estimate?.sign },
      el("th", { scope: "row" }, el("span", { class: cards[place] && "mention", "data-card": cards[place] }, name)),
      cells.map((cell, column) =>
        el("td", {}, column + 1 === plotted ? el("div", "plotted", bar, el("span", {}, cell)) : cell),
      ),
    );
  });
  const head =
    columns[0] &&
    el(
      "thead",
      {},
      el(
        "tr",
        {},
        columns.map((name) => el("th", { scope: "col" }, name)),
      ),
    );
  return el("table", {}, head, el("tbody", {}, body));
}

/** Its parts last, so that it stays as the reader has opened and scrolled it. @param {boolean} open */
function sheet(open) {
  const [title, note, chart, numbers] = [el("summary"), el("p", "soft"), el("div"), el("div", "figures")];
  const element = el("details", { class: "sheet", open }, title, note, el("div", "sheet-body", numbers, chart));
  /** @param {Table} table */
  const draw = (table) => {
    if (title.textContent !== table.title) title.textContent = table.title;
    note.textContent = table.note;
    fill(numbers, table.rows.length > 0 && figures(table));
    fill(chart, table.histogram.length > 0 && histogram(table.histogram));
  };
  return { element, draw };
}

/** @param {boolean} raid */
export function findings(raid) {
  const [gauges, failure] = [el("div", "gauges"), el("p", "complaint")];
  const element = el("div", "findings", gauges, failure);
  /** @type {ReturnType<typeof sheet>[]} */
  const sheets = [];
  /** @param {Report} report */
  const draw = (report) => {
    fill(
      gauges,
      report.versions.map((version, place) =>
        gauge(report.swaps ? { ...version, name: SEARCHED[place] } : version, raid),
      ),
    );
    fill(failure, report.failure && _("A game failed, and counts in no rate: {cause}", { cause: report.failure }));
    for (const [place, table] of report.tables.entries()) {
      if (place === sheets.length) {
        sheets.push(sheet(place < (report.versions.length > 1 ? 1 : OPEN_AT_FIRST)));
        element.append(sheets[place].element);
      }
      sheets[place].draw(table);
    }
    reviewZoom();
  };
  return { element, draw };
}
