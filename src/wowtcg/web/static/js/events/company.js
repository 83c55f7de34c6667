/** Who is in an event: how far each has come, their links, and handing a seat to a bot. */

import { button, labelled } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { el } from "../lib/dom.js";
import { _, ngettext } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { invitationTo } from "../lib/invitation.js";
import { LEVELS } from "../lib/levels.js";
import { remember } from "../lib/preferences.js";
import { LONGEST_NAME } from "../protocol.js";
import { portrait } from "./pieces.js";

/** @import { Entrant, EventView, Send } from "./shapes.js" */

/** @param {Entrant} seat */
function doing({ level, arrived, stage, picks, ready, is_person }) {
  if (level) return is_person ? _("Played by a bot") : LEVELS.find(({ id }) => id === level)?.name;
  if (!arrived) return _("Not here yet");
  if (stage === "drafting") return ngettext("{n} pick", "{n} picks", picks);
  return stage === "building" && (ready ? _("Deck ready") : _("Building a deck"));
}

/** @param {EventView} view @param {number} place @param {Send} send */
function openSeat({ seats, you, named }, place, send) {
  const { name, link, level } = seats[place];
  const field = el("input", {
    type: "text",
    maxlength: LONGEST_NAME,
    value: named ? name : "",
    placeholder: name,
    "aria-label": _("Your name"),
    onchange: () => {
      remember("name", field.value.trim());
      send("name", { name: field.value });
    },
  });
  const handOver = () => {
    dialog.close();
    send("bot", { seat: place, level: level ? null : "normal" });
  };
  const dialog = openDialog(
    name,
    [
      place === you && labelled(_("Your name"), field),
      link && invitationTo(link),
      el("p", "soft", _("A bot can pick, build and play in this seat, until the seat is taken back.")),
    ],
    {
      actions: [
        button([icon(level ? "people" : "bot"), level ? _("Take the seat back") : _("Give it to a bot")], handOver),
      ],
    },
  );
}

/** Against bots alone, the standings say all of this once the rounds have begun. @param {EventView} view @param {Send} send */
export function company(view, send) {
  if (view.stage === "finished" || (view.rounds.length && !view.seats.some((seat, place) => place && seat.is_person)))
    return null;
  const chips = view.seats.map((seat, place) => {
    const contents = [
      portrait(seat.hero, seat.level ? "bot" : "people"),
      el(
        "span",
        {},
        el("strong", {}, seat.name),
        el("small", {}, place === view.you && !seat.level ? _("You") : doing(seat)),
      ),
    ];
    const attributes = { class: "entrant", "data-you": place === view.you };
    return seat.is_person && (view.host || place === view.you)
      ? el(
          "button",
          { ...attributes, type: "button", onclick: () => openSeat(view, place, send) },
          contents,
          icon("menu"),
        )
      : el("div", attributes, contents);
  });
  return el("div", "company", chips);
}

/** For someone who comes back to find a bot in their seat. @param {EventView} view @param {Send} send */
export function standIn({ seats, you, stage }, send) {
  const takeBack = button(_("Take the seat back"), () => send("bot", { seat: you, level: null }), "primary");
  const words = el("h2", {}, _("A bot is playing for you"));
  return seats[you].level !== null && stage !== "finished" && el("header", "banner plaque", words, takeBack);
}

/** @param {EventView} view */
export function invitations({ seats }) {
  const awaited = seats.flatMap(({ name, link, arrived, level }) =>
    link && !arrived && !level ? el("li", "stack", el("h3", {}, name), invitationTo(link)) : [],
  );
  return (
    awaited.length > 0 &&
    el("div", "plaque stack", el("h2", {}, _("Send each friend their own link")), el("ul", "invitations", awaited))
  );
}
