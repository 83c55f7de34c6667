/** What the table has to tell: refusals, faults, requests for consent, a lost connection, and one's turn. */

import { button } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { el, fill, part } from "../lib/dom.js";
import { _, paragraph } from "../lib/i18n.js";
import { toast } from "../lib/toast.js";
import { saveButton } from "../start/save-button.js";
import { openSeats } from "./seats.js";
import { session } from "./session.js";

/** @import { Table } from "../protocol.js" */

/** @param {Table["request"]} request */
function consentControls(request) {
  if (!request) return [];
  const reply = (/** @type {boolean} */ agree) => () => session.send("consent", { agree });
  if (request.yours)
    return [el("p", {}, request.text), button(_("Refuse"), reply(false)), button(_("Agree"), reply(true), "primary")];
  return [
    el("p", {}, paragraph([request.text, _("Waiting for {name}", { name: request.waiting.join(", ") })])),
    request.asked && button(_("Withdraw"), reply(false)),
  ];
}

function pauseControls() {
  const { paused, you } = session.table;
  if (!paused) return [];
  return [
    el("p", {}, _("The raid is set out again. Nothing moves until you have had a look.")),
    (you.host || you.seats.length > 0) && button(_("Begin"), () => session.send("go_on"), "primary"),
  ];
}

function botInYourSeat() {
  const { seats, you, phase } = session.table;
  const seat = seats.find(({ seat, level }) => level && you.seats.includes(seat));
  // Only the host can hand over another's seat, so the host needs no telling.
  if (!seat || you.host || phase === "finished") return [];
  return [
    el("p", {}, _("A bot is playing your seat, {name}.", { name: seat.name })),
    button(_("Take it back"), () => session.send("bot", { seat: seat.seat, level: null }), "primary"),
  ];
}

/** A table whose friends' decks were chosen for them has no lobby, where their links would be. */
function absentFriend() {
  const { seats, links, phase } = session.table;
  const view = session.scene?.view;
  const isAwaited = (/** @type {number} */ seat) => view?.turn === 0 || view?.decision?.seat === seat;
  const friend = seats.find(
    ({ seat, connected, level }) =>
      !connected && !level && isAwaited(seat) && links?.some((link) => link.seat === seat),
  );
  if (!friend || phase !== "playing") return [];
  return [
    el("p", {}, _("{name} is not here. They join by their link.", { name: friend.name })),
    button(_("Show the link"), openSeats, "primary"),
  ];
}

/** One thing at a time, the most pressing first. */
function bulletin() {
  const all = [consentControls(session.table.request), pauseControls(), botInYourSeat(), absentFriend()];
  return all.find((controls) => controls.length > 0) ?? [];
}

function waitsOnViewer() {
  const { phase, seats, you, request } = session.table;
  const unready = phase === "between_games" && you.seats.some((seat) => !seats[seat].ready);
  return session.prompt !== null || unready || request?.yours;
}

export function keepNotices() {
  const posted = part("table").appendChild(el("div", { class: "bulletin", role: "alert" }));
  const status = part("table").appendChild(el("div", { class: "bulletin trouble", role: "alert" }));
  const title = document.title;
  const callBack = () => {
    document.title = waitsOnViewer() ? `● ${_("Your move")} · ${title}` : title;
  };
  session.on("table", callBack);
  session.on("controls", callBack);
  const post = () => {
    const controls = el("div", {}, bulletin());
    // A button that is replaced as it is pressed loses the click.
    if (controls.textContent !== posted.textContent) fill(posted, [...controls.children]);
  };
  session.on("table", post);
  session.on("scene", post);

  /** Why the server turned the last connection away, if it said. */
  let refusal = "";
  let admitted = false;
  session.on("table", () => {
    admitted = true;
    refusal = "";
    fill(status);
  });
  session.on("status", (now) => {
    admitted = false;
    if (now === "open") return;
    fill(posted);
    const dead = session.table.you?.host
      ? _("This game has been deleted.")
      : _("This link no longer works. Ask the host for a new one.");
    fill(status, refusal || (now === "lost" ? _("The connection is lost. Trying again…") : dead));
    refusal = "";
  });
  session.on("error", ({ text, stale }) => {
    if (!admitted) {
      refusal = text;
      return;
    }
    session.sent = false;
    session.emit("controls");
    if (!stale) toast(text, "error");
  });
  session.on("notice", ({ text, fault }) => {
    session.sent = false;
    session.emit("controls");
    if (!fault) return toast(text);
    openDialog(_("A card went wrong"), el("p", {}, text), {
      actions: [saveButton(session.table, _("Save the game for a bug report"), { class: "button primary" })],
    });
  });
}
