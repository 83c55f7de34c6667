/** Before the first deal: friends arrive, and bring their decks. */

import { pickDeck } from "../card/deck-picker.js";
import { request } from "../lib/api.js";
import { button, fileButton, linkButton } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { el, fill, part } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { attempt } from "../lib/toast.js";
import { nameField, refillSeats } from "./seats.js";
import { session } from "./session.js";

/** @import { Seat } from "../protocol.js" */

/** @param {Seat} seat @param {Blob} list */
function upload(seat, list) {
  return request(`/t/${session.key}/deck?seat=${seat.seat}`, "POST", list);
}

/** @param {Seat} seat */
function pasteList(seat) {
  const text = el("textarea", { rows: 12, "aria-label": _("Deck list"), autofocus: true });
  const use = () => attempt(() => upload(seat, new Blob([text.value])).then(() => dialog.close()));
  const dialog = openDialog(_("Paste a list"), text, { actions: [button(_("Use this deck"), use, "primary")] });
  text.focus();
}

/** @param {Seat} seat */
function deckSources(seat) {
  const bundled = () =>
    pickDeck(session.table.lobby?.decks ?? [], null, (deck) =>
      session.send("deck", { seat: seat.seat, bundled: deck?.id }),
    );
  return el(
    "div",
    "row",
    Boolean(session.table.lobby?.decks.length) && button(_("Choose a deck"), bundled, seat.ready ? "" : "primary"),
    fileButton([icon("upload"), _("Open a deck file")], (file) => attempt(() => upload(seat, file))),
    button(_("Paste a list"), () => pasteList(seat)),
    linkButton(_("Deck builder"), `/decks?table=${session.key}&seat=${seat.seat}`),
  );
}

export function keepLobby() {
  const seats = el("div");
  const decks = el("div", "stack");
  /** @type {HTMLElement | undefined} */
  let lobby;
  session.on("table", ({ phase, you, seats: seated, lobby: offer, home_url }) => {
    part("table").dataset.phase = phase;
    if (home_url) part("home").setAttribute("href", home_url);
    else if (!you.host) part("home").removeAttribute("href");
    if (phase !== "lobby") return lobby?.remove();
    lobby ??= part("board").appendChild(
      el(
        "section",
        "panel seating lobby",
        el("header", {}, el("h2", {}, _("Gathering the table"))),
        el(
          "div",
          "panel-body",
          el("p", "soft", _("The game begins as soon as every seat has a deck.")),
          nameField(),
          decks,
          seats,
        ),
      ),
    );
    refillSeats(seats);
    fill(
      decks,
      offer?.format && el("p", {}, el("strong", {}, offer.format.name), " ", offer.format.about),
      seated
        .filter((seat) => you.seats.includes(seat.seat) && seat.player === "link" && (seat.hero || !seat.ready))
        .map(deckSources),
    );
  });
}
