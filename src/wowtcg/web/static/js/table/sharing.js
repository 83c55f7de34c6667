/** Dividing a large amount. The game asks for it point by point; the player sets it all out, and confirms once. */

import { faceOf } from "../card/faces.js";
import { medallion } from "../card/tile.js";
import { button } from "../lib/controls.js";
import { el, fill } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { optionButton } from "./option-button.js";
import { session } from "./session.js";

/** @import { Scene } from "../board/scene.js" */
/** @import { Option, Prompt } from "../protocol.js" */
/** @import { Contents } from "./tray.js" */

/** Fewer are quicker to click on the table. */
const WORTH_A_TRAY = 5;

/** The points yet to be sent, and how many the game will then say are left. @type {{keys: string[], left: number}} */
let owed = { keys: [], left: 0 };

/** @param {Prompt} prompt */
export function hasManyShares(prompt) {
  return prompt.shares >= WORTH_A_TRAY;
}

/** A point that the game refuses, such as one past fatal damage, is asked about again.
 * @param {Prompt} prompt @param {string[]} keys */
function sendNext({ options, shares }, keys) {
  const [next, ...rest] = keys.flatMap((key) => options.find((option) => option.key === key) ?? []);
  owed = { keys: rest.map((option) => option.key), left: shares - 1 };
  if (next) session.answer(next);
}

/** @param {Option} option @param {number} most @param {() => number} left @param {() => void} changed */
function shareRow(option, most, left, changed) {
  const face = faceOf(option.card?.card);
  const slider = el("input", { type: "range", min: 0, max: most, value: 0, "aria-label": option.label });
  const shown = el("output", {}, "0");
  /** @param {number} change */
  const step = (change) => {
    slider.valueAsNumber += change;
    slider.valueAsNumber += Math.min(0, left());
    fill(shown, slider.value);
    changed();
  };
  slider.addEventListener("input", () => step(0));
  const row = el(
    "li",
    { "data-option": option.key },
    face && medallion(face),
    el("span", {}, option.label),
    button("−", () => step(-1), "", { "aria-label": _("Less") }),
    slider,
    button("+", () => step(1), "", { "aria-label": _("More") }),
    shown,
  );
  return { row, points: () => Array.from({ length: slider.valueAsNumber }, () => option.key) };
}

/** @param {Scene} _scene @param {Prompt} prompt @returns {Contents} */
export function shareChooser(_scene, prompt) {
  const done = prompt.options.find(({ verb }) => verb === "done");
  /** @type {() => string[]} */
  const points = () => rows.flatMap((each) => each.points());
  const left = () => prompt.shares - points().length;
  const tally = el("p", { role: "status" });
  const confirm = button(_("Confirm"), () => sendNext(prompt, points()), "primary");
  const changed = () => {
    fill(tally, _("Left to assign: {count}", { count: left() }));
    confirm.disabled = points().length === 0;
  };
  const rows = prompt.options
    .filter((each) => each !== done)
    .map((each) => shareRow(each, prompt.shares, left, changed));
  changed();
  return {
    body: [
      el(
        "ul",
        "shares",
        rows.map(({ row }) => row),
      ),
      tally,
    ],
    footer: [done && optionButton(done), confirm],
  };
}

export function sendOwedShares() {
  session.on("scene", ({ state }) => {
    if (!state.latest) return;
    const { prompt } = session;
    if (prompt && !state.reset && prompt.shares === owed.left) sendNext(prompt, owed.keys);
    else owed.keys = [];
  });
}
