/** On a small screen the raiders and the hand scroll. What a prompt lights is brought into view, or pointed to. */

import { button } from "../lib/controls.js";
import { all, el, fill, part, placeWithin } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { groupBy } from "../lib/lists.js";
import { session } from "./session.js";

const SCROLLERS = ".raiders, .hand, .chain ol";
const LIT = '[data-light="target"], [data-light="ready"]';
const EDGE = 30;

const pointers = el("div", "pointers");

/** Which way its middle lies from what shows of its scroller, if it is hidden. @param {Element} card @param {Element} scroller */
function hiddenTowards(card, scroller) {
  const [box, view] = [card.getBoundingClientRect(), scroller.getBoundingClientRect()];
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  if (x < view.left) return "left";
  if (x > view.right) return "right";
  if (scroller.scrollHeight <= scroller.clientHeight || scroller.matches(".hand")) return null;
  return y < view.top ? "up" : y > view.bottom ? "down" : null;
}

/** @param {Element} card */
const reveal = (card) => card.scrollIntoView({ block: "nearest", inline: "nearest" });

/** @param {HTMLElement} scroller @param {string} way @param {HTMLElement[]} cards */
function point(scroller, way, cards) {
  const nearest = ["up", "left"].includes(way) ? cards[cards.length - 1] : cards[0];
  const attributes = { "data-way": way, "aria-label": _("Show more choices") };
  const pointer = pointers.appendChild(button([icon("forward"), cards.length], () => reveal(nearest), "", attributes));
  const { left, right, top, bottom } = scroller.getBoundingClientRect();
  placeWithin(pointer, way === "left" ? left : right - pointer.offsetWidth, way === "down" ? bottom - EDGE : top);
}

function drawPointers() {
  fill(pointers);
  for (const scroller of all(SCROLLERS)) {
    for (const [way, cards] of groupBy(all(LIT, scroller), (card) => hiddenTowards(card, scroller)))
      if (way) point(scroller, way, cards);
  }
}

/** The viewer's own cards come first, since those are what they are most often asked about. */
function revealLit() {
  for (const scroller of all(SCROLLERS)) {
    if (!all(LIT, scroller).some((card) => hiddenTowards(card, scroller))) continue;
    const own = all(`[data-own] :is(${LIT})`, scroller);
    const lit = all(LIT, scroller);
    if (own.length) for (const card of own.toReversed()) reveal(card);
    else if (lit.every((card) => hiddenTowards(card, scroller))) reveal(lit[0]);
  }
}

export function keepLitInView() {
  part("table").append(pointers);
  session.on("controls", () => {
    revealLit();
    drawPointers();
  });
  addEventListener("scroll", drawPointers, { capture: true, passive: true });
  addEventListener("resize", drawPointers);
}
