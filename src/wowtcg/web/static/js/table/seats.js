/** Who sits where: names, bots, open hands, and the links by which friends join. */

import { faceOf } from "../card/faces.js";
import { medallion } from "../card/tile.js";
import { button, labelled, select, toggle } from "../lib/controls.js";
import { confirmFirst, openDialog } from "../lib/dialog.js";
import { el, fill } from "../lib/dom.js";
import { _, ngettext } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { invitationTo } from "../lib/invitation.js";
import { LEVELS } from "../lib/levels.js";
import { BOSS_SEAT, LONGEST_NAME } from "../protocol.js";
import { ownName, rename } from "./habits.js";
import { session } from "./session.js";

/** @import { Seat } from "../protocol.js" */

/** @param {number | null} seat The seat, or null for the spectators. */
function invitation(seat) {
  const link = session.table.links?.find((candidate) => candidate.seat === seat);
  const renew = () => {
    const { seats, spectators } = session.table;
    const send = () => session.send("new_link", { seat });
    if (seat === null ? spectators === 0 : !seats[seat].connected) return send();
    const question =
      seat === null
        ? _("People are watching by this link. A new one shuts them out until you send it to them.")
        : _("{name} is at the table. A new link shuts them out until you send it to them.", { name: seats[seat].name });
    confirmFirst(question, _("Replace the link"), send);
  };
  if (!link) return null;
  return invitationTo(link, button(_("New link"), renew, "quiet", { title: _("The old link will stop working.") }));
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
  const handOver = (/** @type {string} */ level) => {
    const send = () => session.send("bot", { seat: seat.seat, level: level || null });
    if (mine || !seat.connected || seat.level) return send();
    // Until it is confirmed, the list goes on showing who really plays.
    player.value = "";
    confirmFirst(
      _("{name} is at the table. Have a bot play their seat?", { name: seat.name }),
      _("Give it to a bot"),
      send,
    );
  };
  const player = select(_("Who plays {name}", { name: seat.name }), players, seat.level ?? "", handOver);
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
      (mine || you.host) && player,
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
  const { you } = session.table;
  const name = _("Your name");
  const input = el("input", {
    type: "text",
    maxlength: LONGEST_NAME,
    value: you.named ? you.name : ownName(),
    placeholder: you.name,
    "aria-label": name,
    onchange: () => {
      rename(input.value);
    },
  });
  return labelled(name, input);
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
