/** A link for a friend, as text and as a QR code. */

import { button } from "./controls.js";
import { el } from "./dom.js";
import { _ } from "./i18n.js";
import { toast } from "./toast.js";

/** @import { Child } from "./dom.js" */

/** @param {HTMLInputElement} address */
function copy(address) {
  address.select();
  // The Clipboard API needs HTTPS, which a table on a home network does not have.
  document.execCommand("copy");
  toast(_("Link copied."));
}

/** @param {{url: string, qr: string}} link @param {Child[]} actions */
export function invitationTo(link, ...actions) {
  const address = el("input", { type: "text", readonly: true, value: link.url, "aria-label": _("Link") });
  const local = ["localhost", "127.0.0.1", "[::1]"].includes(new URL(link.url).hostname);
  const caveat = _(
    "This link works only on this computer. For friends on your network, start with: wowtcg serve --host 0.0.0.0",
  );
  const copier = button(_("Copy link"), () => copy(address));
  return el(
    "div",
    "invitation",
    el("img", { src: link.qr, alt: _("QR code of the link") }),
    el("div", "stack", address, el("div", "row", copier, actions), local && el("small", "soft", caveat)),
  );
}
