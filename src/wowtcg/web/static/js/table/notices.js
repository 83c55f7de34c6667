/** What the table has to tell: refusals, faults, requests for consent, a lost connection, and one's turn. */

import { button, linkButton } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { el, fill, part } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { toast } from "../lib/toast.js";
import { session } from "./session.js";

/** @import { Table } from "../protocol.js" */

/** @param {Table["request"]} request */
function consentControls(request) {
  if (!request) return [];
  const reply = (/** @type {boolean} */ agree) => () => session.send("consent", { agree });
  if (request.yours)
    return [el("p", {}, request.text), button(_("Refuse"), reply(false)), button(_("Agree"), reply(true), "primary")];
  return [
    el("p", {}, request.text, " ", _("Waiting for {name}", { name: request.waiting.join(", ") })),
    request.asked && button(_("Withdraw"), reply(false)),
  ];
}

export function keepNotices() {
  const consent = part("table").appendChild(el("div", { class: "bulletin", role: "alert" }));
  const status = part("table").appendChild(el("div", { class: "bulletin trouble", role: "alert" }));
  const title = document.title;
  const callBack = () => {
    document.title = document.hidden && session.prompt ? `● ${_("Your move")} · ${title}` : title;
  };
  document.addEventListener("visibilitychange", callBack);
  session.on("controls", callBack);
  session.on("table", ({ request }) => fill(consent, consentControls(request)));
  session.on("status", (now) => {
    const words = {
      open: "",
      lost: _("The connection is lost. Trying again…"),
      dead: _("This link no longer works. Ask the host for a new one."),
    };
    fill(status, words[now]);
  });
  session.on("error", ({ text, stale }) => {
    session.sent = false;
    session.emit("controls");
    if (!stale) toast(text, "error");
  });
  session.on("notice", ({ text, fault }) => {
    const { save_url } = session.table;
    session.sent = false;
    session.emit("controls");
    if (!fault) return toast(text);
    openDialog(_("A card went wrong"), el("p", {}, text), {
      actions: [save_url && linkButton(_("Save the game for a bug report"), save_url, "primary")],
    });
  });
}
