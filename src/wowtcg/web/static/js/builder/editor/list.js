/** The deck as a list, by type and cost. Rows outlive a redraw, so that neither a click nor the focus is lost. */

import { art, frame } from "../../card/card.js";
import { faceOf } from "../../card/faces.js";
import { costBadge } from "../../card/numbers.js";
import { reviewZoom } from "../../card/zoom.js";
import { button } from "../../lib/controls.js";
import { el, fill } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { openDetails } from "../collection/details.js";
import { pool } from "../visitor.js";
import { bench } from "./bench.js";
import { stepper } from "./stepper.js";

/** @import { Face } from "../../card/faces.js" */
/** @typedef {{element: HTMLElement, update: () => void}} Row */

/** @param {string} key */
function inspect(key) {
  const move = () => {
    bench.move(key);
    dialog?.close();
  };
  const label = bench.pile === "cards" ? _("Move one to the side deck") : _("Move one to the main deck");
  const dialog = openDetails(key, undefined, pool ? [] : [button(label, move)]);
}

/** @param {Face} face @returns {Row} */
function cardRow(face) {
  const { key } = face;
  const count = el("b");
  const steps = stepper(key, count);
  const name = el(
    "button",
    {
      type: "button",
      class: "entry-name",
      "data-card": key,
      draggable: "true",
      onclick: () => inspect(key),
      onpointerdown: (event) => event.button === 2 && bench.remove(key),
    },
    el("span", "window", art(face)),
    costBadge(face.cost) || el("span", "no-cost"),
    el("span", "name", face.name),
  );
  const element = el("li", { class: "entry", ...frame(face), "data-card": false }, name, steps.element);
  const update = () => {
    const copies = String(bench.deck[bench.pile][key]);
    if (count.textContent !== copies) count.textContent = copies;
    element.toggleAttribute("data-wrong", bench.review?.barred.includes(key) || bench.copies(key) > bench.limits[key]);
    steps.update();
  };
  return { element, update };
}

export function cardList() {
  const list = el("ul", "entries");
  const empty = el("p", "empty-list");
  /** @type {Map<string, Row>} */
  let rows = new Map();
  let layout = "";

  bench.watch(() => {
    const copies = bench.deck[bench.pile];
    const groups = (bench.review?.[bench.pile] ?? [])
      .map((group) => ({ ...group, keys: group.keys.filter((key) => copies[key]) }))
      .filter((group) => group.keys.length > 0);
    if (JSON.stringify(groups) !== layout) {
      const [before, focused] = [rows, document.activeElement];
      rows = new Map();
      for (const { type, name, keys } of groups) {
        const count = el("b");
        const update = () =>
          fill(
            count,
            keys.reduce((sum, key) => sum + bench.deck[bench.pile][key], 0),
          );
        rows.set(type, { element: el("li", "entry-heading", name, count), update });
        for (const face of keys.flatMap((key) => faceOf(key) ?? []))
          rows.set(face.key, before.get(face.key) ?? cardRow(face));
      }
      fill(
        list,
        [...rows.values()].map((row) => row.element),
      );
      if (focused instanceof HTMLElement && list.contains(focused)) focused.focus({ preventScroll: true });
      const added = [...rows].filter(([key]) => !before.has(key) && faceOf(key));
      if (added.length === 1) added[0][1].element.scrollIntoView({ block: "nearest" });
      layout = JSON.stringify(groups);
      reviewZoom();
    }
    for (const row of rows.values()) row.update();
    fill(empty, groups.length === 0 && emptyWords());
  });
  return [list, empty];
}

function emptyWords() {
  if (!bench.deck.hero) return _("Choose a hero to begin.");
  if (bench.pile === "side") return _("A side deck is optional. Cards that you add now go into it.");
  return _("Click a card to add it. “Fill the rest” finishes the deck for you.");
}
