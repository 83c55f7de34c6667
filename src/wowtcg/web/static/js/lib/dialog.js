import { button, iconButton } from "./controls.js";
import { el } from "./dom.js";
import { _ } from "./i18n.js";

/** @import { Child } from "./dom.js" */

/**
 * Opens a window over the page. Escape, its cross and a click outside it all close it.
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
  dialog.addEventListener("pointerdown", (event) => event.target === dialog && dialog.close());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** Asks before doing what can't be taken back. @param {string} question @param {string} verb @param {() => unknown} act */
export function confirmFirst(question, verb, act) {
  const agree = () => {
    dialog.close();
    act();
  };
  const actions = [button(_("Cancel"), () => dialog.close()), button(verb, agree, "danger")];
  const dialog = openDialog(verb, el("p", {}, question), { actions });
}
