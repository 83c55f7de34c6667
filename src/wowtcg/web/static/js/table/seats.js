/** Who sits where: names, bots, open hands, and the links by which friends join. */

import { BOSS_SEAT } from "../board/scene.js";
import { faceOf } from "../card/faces.js";
import { medallion } from "../card/tile.js";
import { button, labelled, select, toggle } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { el, fill } from "../lib/dom.js";
import { _, ngettext } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { LEVELS } from "../lib/levels.js";
import { toast } from "../lib/toast.js";
import { session } from "./session.js";

/** @import { Seat } from "../protocol.js" */

/** @param {HTMLInputElement} address */
function copy(address) {
  address.select();
  // The Clipboard API needs HTTPS, which a table on a home network does not have.
  document.execCommand("copy");
  toast(_("Link copied."));
}

/** @param {number | null} seat The seat, or null for the spectators. */
function invitation(seat) {
  const link = session.table.links?.find((candidate) => candidate.seat === seat);
  const renew = () => session.send("new_link", { seat });
  if (!link) return null;
  const address = el("input", { type: "text", readonly: true, value: link.url, "aria-label": _("Link") });
  const local = ["localhost", "127.0.0.1", "[::1]"].includes(new URL(link.url).hostname);
  return el(
    "div",
    "invitation",
    el("img", { src: link.qr, alt: _("QR code of the link") }),
    el(
      "div",
      "stack",
      address,
      el(
        "div",
        "row",
        button(_("Copy link"), () => copy(address)),
        button(_("New link"), renew, "quiet", { title: _("The old link will stop working.") }),
      ),
      local &&
        el(
          "small",
          "soft",
          _(
            "This link works only on this computer. For friends on your network, start with: wowtcg serve --host 0.0.0.0",
          ),
        ),
    ),
  );
}

/** @param {Seat} seat */
function presence(seat) {
  if (seat.level) return _("Played by a bot");
  if (session.table.you.seats.includes(seat.seat)) return _("You");
  if (!seat.connected) return _("Away");
  return session.table.phase === "playing" || seat.ready ? _("At the table") : _("Choosing a deck");
}

/** @param {Seat} seat */
function seatRow(seat) {
  const { you, mode, phase, links } = session.table;
  const mine = you.seats.includes(seat.seat);
  const hero = faceOf(seat.hero);
  const players = [
    ...(seat.player === "bot" ? [] : [{ id: "", name: mine ? _("I play") : _("A person plays") }]),
    ...LEVELS,
  ];
  const handOver = (/** @type {string} */ level) => session.send("bot", { seat: seat.seat, level: level || null });
  const showHand = (/** @type {boolean} */ shown) => session.send("show_hand", { seat: seat.seat, shown });
  const canInvite = you.host && phase !== "finished" && !links?.some((link) => link.seat === seat.seat);
  return el(
    "li",
    { class: "seat", "data-seat": seat.seat },
    hero ? medallion(hero) : el("div", "medallion vacant", icon(seat.level ? "bot" : "people")),
    el("div", {}, el("strong", {}, seat.name), el("small", "soft", presence(seat))),
    el(
      "div",
      "row",
      (mine || you.host) && select(_("Who plays {name}", { name: seat.name }), players, seat.level ?? "", handOver),
      canInvite && !mine && button(_("Invite"), () => session.send("new_link", { seat: seat.seat }), "quiet"),
    ),
    mine &&
      mode === "raid" &&
      seat.seat !== BOSS_SEAT &&
      toggle(_("Show my hand to the other raiders"), "", seat.shows_hand, showHand),
    invitation(seat.seat),
  );
}

function seatList() {
  const { seats, spectators, you } = session.table;
  const watchers = [
    el("summary", {}, _("Spectators"), " ", el("span", "soft", ngettext("{n} watching", "{n} watching", spectators))),
    invitation(null) ?? (you.host && button(_("Invite"), () => session.send("new_link", { seat: null }))),
  ];
  return el("ul", "seats", seats.map(seatRow), el("li", {}, el("details", {}, watchers)));
}

export function nameField() {
  const rename = (/** @type {Event} */ event) =>
    session.send("name", { name: /** @type {HTMLInputElement} */ (event.target).value });
  const name = _("Your name");
  return labelled(
    name,
    el("input", { type: "text", maxlength: 40, value: session.table.you.name, "aria-label": name, onchange: rename }),
  );
}

/** Draws the seats afresh, leaving open what was open. @param {HTMLElement} place */
export function refillSeats(place) {
  const open = place.querySelector("details")?.open ?? false;
  fill(place, seatList());
  place.querySelector("details")?.toggleAttribute("open", open);
}

const list = el("div");
session.on("table", () => list.isConnected && refillSeats(list));

export function openSeats() {
  refillSeats(list);
  openDialog(_("Seats and invitations"), [nameField(), list], { kind: "seating" });
}
