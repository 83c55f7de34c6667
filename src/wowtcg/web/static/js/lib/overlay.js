/** Elements that lie over all else, an open dialog too. They are popovers, except on iOS 16, which has none. */

import { all, el } from "./dom.js";

/** @import { Attributes } from "./dom.js" */

const HAS_POPOVERS = "showPopover" in HTMLElement.prototype;

/** It starts closed, and is open whenever it is not `hidden`. @param {Attributes} attributes */
export function overlay(attributes) {
  return document.body.appendChild(el("div", { ...attributes, popover: "manual", hidden: true }));
}

/** @param {HTMLElement} element */
export function openOverlay(element) {
  closeOverlay(element); // The one that was opened last lies on top.
  element.hidden = false;
  if (HAS_POPOVERS) element.showPopover();
  else (all("dialog[open]").at(-1) ?? document.body).append(element);
}

/** @param {HTMLElement} element */
export function closeOverlay(element) {
  if (HAS_POPOVERS && !element.hidden) element.hidePopover();
  element.hidden = true;
}
