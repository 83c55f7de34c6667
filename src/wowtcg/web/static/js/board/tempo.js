/** How fast the table moves, and whether it moves at all. */

import { _ } from "../lib/i18n.js";
import { recall } from "../lib/preferences.js";

export const TEMPOS = [
  { id: "slow", name: _("Slow"), stretch: 1.7 },
  { id: "normal", name: _("Normal"), stretch: 1 },
  { id: "fast", name: _("Fast"), stretch: 0.5 },
  { id: "instant", name: _("No waiting"), stretch: 0 },
];

const reduced = matchMedia("(prefers-reduced-motion: reduce)");
let interruption = new AbortController();

export function tempo() {
  return TEMPOS.find(({ id }) => id === recall("tempo", "normal")) ?? TEMPOS[1];
}

export function mayMove() {
  return !reduced.matches && tempo().stretch > 0;
}

/** Leaves time to see something. @param {number} milliseconds At the normal tempo. @returns {Promise<void>} */
export function pause(milliseconds) {
  const { signal } = interruption;
  const length = milliseconds * tempo().stretch;
  if (signal.aborted || length === 0) return Promise.resolve();
  return new Promise((resolve) => {
    const end = () => {
      signal.removeEventListener("abort", end);
      resolve();
    };
    signal.addEventListener("abort", end);
    setTimeout(end, length);
  });
}

/** Ends every pause at once, until `resumePauses`. */
export function cutPauses() {
  interruption.abort();
}

export function resumePauses() {
  if (interruption.signal.aborted) interruption = new AbortController();
}
