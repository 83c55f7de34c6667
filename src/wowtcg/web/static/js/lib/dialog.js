import { button, iconButton } from "./controls.js";
import { el } from "./dom.js";
import { _ } from "./i18n.js";

/** @import { Child } from "./dom.js" */

/**
 * Opens a window over the page. Escape and its cross close it. So does a click outside, unless it holds work: controls
 * whose values wait for one of its actions.
 * @param {string} title @param {Child | Child[]} body @param {{kind?: string, actions?: Child[]}} extras
 */
export function openDialog(title, body, { kind = "", actions = [] } = {}) {
  const close = iconButton("close", _("Close"), () => dialog.close());
  const dialog = el(
    "dialog",
    { class: `panel ${kind}`, "aria-label": title, onclose: (event) => event.target.remove() },
    el("header", {}, el("h2", {}, title), close),
    el("div", { class: "panel-body", tabindex: -1, autofocus: true }, body),
    actions.length > 0 && el("footer", {}, actions),
  );
  const holdsWork = () =>
    actions.length > 0 && dialog.querySelector(".panel-body :is(input, textarea, select, button)");
  dialog.addEventListener("pointerdown", (event) => event.target === dialog && !holdsWork() && dialog.close());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** Asks before doing what can't be taken back.
 * @param {Child | Child[]} question @param {string} verb @param {() => unknown} act */
export function confirmFirst(question, verb, act) {
  const agree = () => {
    dialog.close();
    act();
  };
  const actions = [button(_("Cancel"), () => dialog.close()), button(verb, agree, "danger")];
  const dialog = openDialog(verb, el("p", {}, question), { actions });
}
