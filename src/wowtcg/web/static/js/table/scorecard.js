/** Under a result: why the game ended, and what each seat and its best cards did. */

import { faceOf, fetchFaces } from "../card/faces.js";
import { medallion } from "../card/tile.js";
import { request } from "../lib/api.js";
import { el, fill } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { attempt } from "../lib/toast.js";
import { session } from "./session.js";

/** @import { Scene } from "../board/scene.js" */
/** @typedef {{damage: number, healing: number}} Totals */
/** @typedef {Totals & {name: string, cards: (Totals & {key: string})[]}} SeatTotals */

/** @param {Totals & {key: string}} card */
function bestCard({ key, damage, healing }) {
  const face = faceOf(key);
  return face && el("span", { "data-card": key }, medallion(face), face.name, " ", el("b", {}, damage + healing));
}

/** @param {HTMLElement} element */
async function load(element) {
  /** @type {{reasons: string[], seats: SeatTotals[]}} */
  const { reasons, seats } = await request(`/t/${session.key}/scorecard`);
  await fetchFaces(seats.flatMap(({ cards }) => cards.map(({ key }) => key)));
  const headings = ["", _("Damage"), _("Healing"), _("Cards that did most")].map((words) => el("th", {}, words));
  const rows = seats.map(({ name, damage, healing, cards }) =>
    el("tr", {}, el("th", {}, name), el("td", {}, damage), el("td", {}, healing), el("td", {}, cards.map(bestCard))),
  );
  const anything = seats.some(({ damage, healing }) => damage + healing > 0);
  fill(element, el("p", {}, reasons.join(" ")), anything && el("table", {}, el("tr", {}, headings), rows));
}

/** The result is drawn again whenever the table changes, but is asked for only once. */
let shown = { state: -1, element: el("div") };

/** @param {Scene} scene */
export function scorecard(scene) {
  if (shown.state !== scene.state.state) {
    const element = el("div", "scorecard");
    shown = { state: scene.state.state, element };
    attempt(() => load(element));
  }
  return shown.element;
}
