import { confirmFirst } from "../lib/dialog.js";
import { el } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";

/** @import { Attributes, Child } from "../lib/dom.js" */

/** A link to a game's file. If that would show another person's hidden cards, it asks first.
 * @param {{save_url: string | null, has_secrets: boolean}} game @param {Child | Child[]} label @param {Attributes} attributes */
export function saveButton({ save_url, has_secrets }, label, attributes = {}) {
  if (!save_url) return null;
  if (!has_secrets) return el("a", { class: "button", href: save_url, ...attributes }, label);
  const ask = () =>
    confirmFirst(
      _(
        "This game is not over, and its file shows every hidden card. Everyone at the table will be told that you took it.",
      ),
      _("Download and tell them"),
      () => el("a", { href: save_url, download: "" }).click(),
    );
  return el("button", { type: "button", class: "button", onclick: ask, ...attributes }, label);
}
