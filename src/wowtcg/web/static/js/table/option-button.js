import { button } from "../lib/controls.js";
import { session } from "./session.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Option } from "../protocol.js" */

/** The space bar presses the primary one. @param {Option} option @param {Child | Child[]} label */
export function optionButton(option, primary = false, label = option.label, act = () => session.answer(option)) {
  return button(label, act, primary ? "primary" : "", {
    "data-option": option.key,
    "data-verb": option.verb,
    "data-hinted": session.isHinted(option),
    "data-card": option.card?.card,
  });
}
