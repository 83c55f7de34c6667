/** Buttons and form controls. */

import { el } from "./dom.js";
import { icon } from "./icons.js";

/** @import { Attributes, Child } from "./dom.js" */
/** @import { IconName } from "./icons.js" */
/** @typedef {{id: string, name: string}} Choice */

/** @param {Child | Child[]} label @param {(event: MouseEvent) => unknown} onclick
 * @param {"" | "primary" | "quiet" | "danger"} weight @param {Attributes} attributes */
export function button(label, onclick, weight = "", attributes = {}) {
  return el("button", { type: "button", class: `button ${weight}`, onclick, ...attributes }, label);
}

/** @param {IconName} name @param {string} label @param {(event: MouseEvent) => unknown} onclick @param {Attributes} attributes */
export function iconButton(name, label, onclick, attributes = {}) {
  return button(icon(name), onclick, "quiet", { title: label, "aria-label": label, "data-icon": true, ...attributes });
}

/** @param {Child | Child[]} label @param {string} href @param {"" | "primary" | "quiet"} weight */
export function linkButton(label, href, weight = "") {
  return el("a", { class: `button ${weight}`, href }, label);
}

/** @param {string} label @param {Choice[]} choices @param {string} chosen @param {(id: string) => unknown} choose */
export function select(label, choices, chosen, choose) {
  const options = choices.map(({ id, name }) => el("option", { value: id, selected: id === chosen }, name));
  return el("select", { "aria-label": label, onchange: (event) => choose(event.target.value) }, options);
}

let groups = 0;

/** A few choices side by side. @param {string} label @param {Choice[]} choices @param {string} chosen
 * @param {(id: string) => unknown} choose */
export function segments(label, choices, chosen, choose) {
  const name = `segments-${groups++}`;
  const radios = choices.map((choice) => {
    const radio = el("input", {
      type: "radio",
      name,
      checked: choice.id === chosen,
      onchange: () => choose(choice.id),
    });
    return el("label", {}, radio, el("span", {}, choice.name));
  });
  return el("div", { class: "segments", role: "radiogroup", "aria-label": label }, radios);
}

/** @param {string} label @param {string} help @param {boolean} checked @param {(checked: boolean) => unknown} change */
export function toggle(label, help, checked, change) {
  const box = el("input", {
    type: "checkbox",
    role: "switch",
    checked,
    onchange: (event) => change(event.target.checked),
  });
  return el("label", "toggle", box, el("span", {}, label, help && el("small", {}, help)));
}

/** A control under its name. @param {string} label @param {Child[]} controls */
export function labelled(label, ...controls) {
  return el("div", "labelled", el("span", {}, label), controls);
}

/** @param {Child | Child[]} label @param {(file: File) => unknown} take */
export function fileButton(label, take) {
  const input = el("input", { type: "file", class: "unseen" });
  input.addEventListener("change", () => {
    if (input.files?.length) take(input.files[0]);
    input.value = "";
  });
  return el("label", "button", input, label);
}
