import { part } from "../lib/dom.js";
import { SVG } from "../lib/icons.js";

/** @typedef {{x: number, y: number}} Point */
/** @typedef {{from: Element | Point | undefined, to: Element | Point | undefined, kind: "attack" | "target"}} Arrow */

/** @type {Map<string, Arrow[]>} */
const groups = new Map();

/** @param {Element | Point} end @returns {Point} */
export function centre(end) {
  if (!(end instanceof Element)) return end;
  const box = end.getBoundingClientRect();
  return { x: box.left + box.width / 2, y: box.top + box.height / 2 };
}

/** An arrow leaves the chain from a link's edge, and so covers none of its words.
 * @param {Element | Point} from @returns {Point} */
function tail(from) {
  const onChain = from instanceof Element && from.closest(".chain");
  return onChain ? { ...centre(from), x: from.getBoundingClientRect().left } : centre(from);
}

/** A bowed, tapering shaft with its head. @param {Arrow} arrow */
function shape({ from, to, kind }) {
  if (!from || !to || [from, to].some((end) => end instanceof Element && !end.isConnected)) return [];
  const [start, end] = [tail(from), centre(to)];
  const length = Math.hypot(end.x - start.x, end.y - start.y) - (to instanceof Element ? 14 : 0);
  if (length < 40) return [];
  const bow = Math.min(length * 0.12, 50) * (end.x < start.x ? 1 : -1);
  const neck = length - 26;
  const rise = (bow * 48) / length;
  const path = document.createElementNS(SVG, "path");
  path.setAttribute("class", kind);
  path.setAttribute(
    "d",
    `M0 0Q${neck / 2} ${bow - 8} ${neck} ${rise - 7}l-4 -11L${length} 0L${neck - 4} ${rise + 18}l4 -11Q${neck / 2} ${bow + 8} 0 0Z`,
  );
  const angle = (Math.atan2(end.y - start.y, end.x - start.x) * 180) / Math.PI;
  path.setAttribute("transform", `translate(${start.x} ${start.y})rotate(${angle})`);
  return [path];
}

export function redrawArrows() {
  part("arrows").replaceChildren(...[...groups.values()].flat().flatMap(shape));
}

/** Replaces one group's arrows. @param {"game" | "aim" | "spotlight"} group @param {Arrow[]} arrows */
export function setArrows(group, arrows) {
  groups.set(group, arrows);
  redrawArrows();
}

addEventListener("scroll", redrawArrows, { capture: true, passive: true });
