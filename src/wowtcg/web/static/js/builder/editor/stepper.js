import { faceOf } from "../../card/faces.js";
import { el } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { bench } from "./bench.js";

/** @import { Child } from "../../lib/dom.js" */

/** Buttons for one copy fewer and one more, round whatever shows the count. @param {string} key @param {Child} count */
export function stepper(key, count) {
  const name = faceOf(key)?.name ?? "";
  /** @param {string} sign @param {string} label @param {() => void} onclick */
  const step = (sign, label, onclick) => el("button", { type: "button", "aria-label": label, onclick }, sign);
  const fewer = step("−", _("Remove one {name}", { name }), () => bench.remove(key));
  const more = step("+", _("Add one {name}", { name }), () => bench.add(key));
  return {
    element: el("div", "stepper", fewer, count, more),
    // Not `disabled`, which would take the keyboard's focus away.
    update() {
      fewer.ariaDisabled = String(bench.copies(key) === 0);
      more.ariaDisabled = String(!bench.hasRoomFor(key));
    },
  };
}
