/** Cards sliding, striking and dying. None of it happens under reduced motion. */

import { css, LIGHTS } from "../art/colours.js";
import { all, el, part, styled } from "../lib/dom.js";
import { centre } from "./arrows.js";
import { idsOf } from "./piece.js";
import { mayMove } from "./tempo.js";

/** Where a card was drawn. @typedef {{element: HTMLElement, box: DOMRect}} Spot */

const EASE = "cubic-bezier(.2, .8, .25, 1)";

/** @returns {Map<number, Spot>} */
export function spots() {
  const cards = [...all("[data-id]", part("board")), ...all(".card[data-id]", part("chain"))];
  return new Map(
    cards.flatMap((element) => {
      const spot = { element, box: element.getBoundingClientRect() };
      return idsOf(element).map((id) => /** @type {const} */ ([id, spot]));
    }),
  );
}

/** @param {Spot} spot @param {DOMRect} from */
function slide({ element, box }, from) {
  const x = from.left + from.width / 2 - box.left - box.width / 2;
  const y = from.top + from.height / 2 - box.top - box.height / 2;
  if (Math.hypot(x, y) < 3 || !box.width || !from.width || element.closest(".attachments")) return;
  const transform = `translate(${x}px, ${y}px) scale(${Math.min(from.width / box.width, 1.6)})`;
  element.animate({ transform: [transform, "none"] }, { duration: 340, easing: EASE });
}

/** @param {Spot} spot */
function arrive({ element }) {
  const drawn = element.closest(".hand");
  const transform = [drawn ? "translate(160px, -120px) rotate(14deg)" : "translateY(-26px) scale(1.45)", "none"];
  element.animate({ transform, opacity: [0, 1] }, { duration: 380, easing: EASE });
}

/** @param {Spot} spot @param {boolean} destroyed */
function depart({ element, box }, destroyed) {
  const ghost = styled(el("div", "ghost", element), { tile: `${box.width}px`, x: `${box.left}px`, y: `${box.top}px` });
  const frames = destroyed
    ? [
        { filter: "none" },
        {
          filter: "brightness(2.2) sepia(1) saturate(5) hue-rotate(-25deg)",
          transform: "scale(1.06)",
          opacity: 1,
          offset: 0.3,
        },
        { filter: "brightness(.2) blur(3px)", transform: "translateY(18px) scale(.8) rotate(7deg)", opacity: 0 },
      ]
    : [{ opacity: 1 }, { transform: "translateY(-24px) scale(.85)", opacity: 0 }];
  part("effects").append(ghost);
  ghost.animate(frames, { duration: destroyed ? 750 : 300, easing: "ease-in" }).onfinish = () => ghost.remove();
}

/**
 * Carries each card from where it was to where it now is.
 * @param {Map<number, Spot>} before @param {Map<number, Spot>} after @param {number[]} destroyed
 */
export function glide(before, after, destroyed) {
  if (!mayMove()) return;
  const gone = new Map([...before].filter(([id]) => !after.has(id)));
  for (const [id, spot] of after) {
    if (idsOf(spot.element)[0] !== id) continue;
    // A card has a new id in each zone, so one that has moved is known by its face.
    const former = before.has(id)
      ? id
      : [...gone].find(
          ([old, { element }]) => !destroyed.includes(old) && element.dataset.card === spot.element.dataset.card,
        )?.[0];
    const from = before.get(former ?? 0);
    gone.delete(former ?? 0);
    if (from) slide(spot, from.box);
    else arrive(spot);
  }
  for (const [id, spot] of gone)
    if (spot.element.matches(".tile") && !spot.element.isConnected) depart(spot, destroyed.includes(id));
}

/** @param {HTMLElement} attacker @param {HTMLElement} defender @param {number} duration */
export function lunge(attacker, defender, duration) {
  if (!mayMove()) return undefined;
  const [from, to] = [centre(attacker), centre(defender)];
  const along = (/** @type {number} */ share) =>
    `translate(${(to.x - from.x) * share}px, ${(to.y - from.y) * share}px) scale(1.12)`;
  return attacker.animate(
    { transform: ["none", along(-0.08), along(0.82)], zIndex: [9, 9, 9], offset: [0, 0.4, 1] },
    { duration, easing: "ease-in", fill: "forwards" },
  );
}

/** A ball of light from a source to what it harms or heals.
 * @param {HTMLElement} source @param {HTMLElement} target @param {string} kind A damage type. @param {number} duration */
export function hurl(source, target, kind, duration) {
  if (!mayMove()) return;
  const [from, to] = [centre(source), centre(target)];
  const light = css(LIGHTS[kind] ?? LIGHTS.Holy);
  const heading = `${Math.atan2(to.y - from.y, to.x - from.x)}rad`;
  const bolt = part("effects").appendChild(
    styled(el("div", "bolt"), { x: `${from.x}px`, y: `${from.y}px`, light, heading }),
  );
  const flight = bolt.animate(
    { translate: ["0 0", `${to.x - from.x}px ${to.y - from.y}px`] },
    { duration, easing: "ease-in" },
  );
  flight.onfinish = () => bolt.remove();
}

/** @param {HTMLElement} element */
export function shudder(element) {
  if (!mayMove()) return;
  element.animate({ translate: ["0", "-6px 2px", "5px -2px", "-3px 0", "0"], filter: ["brightness(2)", "none"] }, 320);
}

/** @param {HTMLElement} element */
export function turnOver(element) {
  if (mayMove()) element.animate({ scale: ["0 1.1", "1"] }, { duration: 420, easing: EASE });
}
