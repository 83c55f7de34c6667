/** Which part of the editor is in front. The list is a view of its own only where it has no room beside the others. */

import { el, part } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";

/** @import { Child } from "../../lib/dom.js" */
/** @import { IconName } from "../../lib/icons.js" */
/** @typedef {{id: string, icon: IconName, label: Child | Child[], element: HTMLElement, shown?: () => unknown}} View */

const narrow = matchMedia("(width < 900px)");

/** @type {Map<string, View & {tab: HTMLElement}>} */
const views = new Map();

/** @param {string} wanted */
export function show(wanted) {
  const id = wanted === "list" && !narrow.matches ? "collection" : wanted;
  part("editor").dataset.view = id;
  for (const view of views.values()) {
    view.tab.ariaPressed = String(view.id === id);
    view.element.toggleAttribute("data-behind", view.id !== id);
  }
  views.get(id)?.shown?.();
}

/** @param {string} id */
export function isShown(id) {
  return part("editor").dataset.view === id;
}

/** @param {View[]} offered */
export function tabs(offered) {
  for (const view of offered) {
    const attributes = { type: "button", "data-tab": view.id, onclick: () => show(view.id) };
    views.set(view.id, { ...view, tab: el("button", attributes, icon(view.icon), el("span", {}, view.label)) });
  }
  narrow.addEventListener("change", () => isShown("list") && show("list"));
  return el(
    "nav",
    { class: "views", "aria-label": _("Views of the deck") },
    [...views.values()].map(({ tab }) => tab),
  );
}
