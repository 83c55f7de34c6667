/** An event's rounds: what the seat is to do now, the pairings, and the standings. */

import { faceOf } from "../card/faces.js";
import { tile } from "../card/tile.js";
import { language } from "../lib/api.js";
import { linkButton } from "../lib/controls.js";
import { el } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { calling, portrait } from "./pieces.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Entrant, EventView, Pairing } from "./shapes.js" */

const percent = new Intl.NumberFormat(language, { style: "percent" });

/** @param {Entrant} seat */
function champion({ hero, name }) {
  const face = faceOf(hero);
  return el("figure", {}, face && tile({ ...face, health: null, atk: null }), el("figcaption", {}, name));
}

/** @param {string} title @param {Child[]} contents */
function stage(title, ...contents) {
  return el("div", "plaque arena", el("h2", {}, title), contents);
}

/** @param {EventView} view */
export function nextUp(view) {
  const { seats, you, rounds, table, standings } = view;
  if (view.stage === "finished") {
    const place = standings.findIndex(({ seat }) => seat === you) + 1;
    const winner = seats[standings[0].seat];
    return stage(
      place === 1 ? _("You win the event!") : _("{name} wins the event", { name: winner.name }),
      el("div", "crowned", icon("crown"), champion(winner)),
      place > 1 && el("p", {}, _("Your place: {place} of {seats}", { place, seats: seats.length })),
      view.host && linkButton(_("Another event"), `/events?kind=${view.kind}`, "primary"),
    );
  }
  if (rounds.length === 0) {
    const names = seats.filter(({ ready }) => !ready).map(({ name }) => name);
    const awaited = new Intl.ListFormat(language).format(names);
    return view.deck && stage(_("Your deck is in"), el("p", "soft", _("Waiting for {name}.", { name: awaited })));
  }
  const title = _("Round {number} of {count}", { number: rounds.length, count: view.round_count });
  const mine = rounds[rounds.length - 1].find((pairing) => pairing.seats.includes(you));
  const opponent = mine?.seats.find((seat) => seat !== you);
  if (!table || opponent === undefined) {
    const waiting =
      rounds.length < view.round_count
        ? _("Waiting for the other matches. Your next table will open by itself.")
        : _("Waiting for the last matches to end.");
    const bye = opponent === undefined && el("p", {}, _("You have a bye, which counts as a win."));
    return stage(title, bye, el("p", "soft", waiting));
  }
  return stage(
    title,
    el("div", "versus", champion(seats[you]), icon("swords"), champion(seats[opponent])),
    linkButton(table.begun ? _("Back to the table") : _("Sit down and play"), table.url, "primary"),
  );
}

/** @param {EventView} view @param {Pairing} pairing */
function pairingRow({ seats, you }, { seats: [one, other], wins }) {
  const isBye = other === undefined;
  /** @param {number} seat @param {number} place */
  const side = (seat, place) =>
    el("span", { "data-won": isBye || (wins !== null && wins[place] > wins[1 - place]) }, seats[seat].name);
  const score = isBye ? _("Bye") : wins ? wins.join(" : ") : icon("hourglass");
  const attributes = { "data-you": one === you || other === you };
  return el("li", attributes, side(one, 0), el("b", {}, score), isBye ? el("span") : side(other, 1));
}

/** @param {EventView} view */
export function results(view) {
  if (view.rounds.length === 0) return null;
  const columns = ["", "", _("Points"), _("Won–lost"), _("Opponents' wins"), ...(view.match ? [_("Games won")] : [])];
  const rows = view.standings.map(({ seat, points, record, opponents_share, game_share }, place) => {
    const { name, hero } = view.seats[seat];
    const who = el(
      "div",
      "entrant",
      portrait(hero),
      el("span", {}, el("strong", {}, name), el("small", {}, hero && calling(hero))),
    );
    const shares = [opponents_share, ...(view.match ? [game_share] : [])].map((share) => percent.format(share));
    const cells = [place + 1, who, el("b", {}, points), record.slice(0, record[2] ? 3 : 2).join("–"), ...shares];
    return el(
      "tr",
      { "data-you": seat === view.you },
      cells.map((cell) => el("td", {}, cell)),
    );
  });
  const rounds = view.rounds.map((round, number) => [
    el("h3", {}, _("Round {number}", { number: number + 1 })),
    el(
      "ul",
      "pairings",
      round.map((pairing) => pairingRow(view, pairing)),
    ),
  ]);
  return el(
    "div",
    "results",
    el(
      "div",
      "stack",
      el("h2", {}, _("Standings")),
      el(
        "table",
        "standings",
        el(
          "thead",
          {},
          el(
            "tr",
            {},
            columns.map((name) => el("th", {}, name)),
          ),
        ),
        el("tbody", {}, rows),
      ),
      el("small", "soft", _("A win is 3 points. Ties go to whoever's opponents have won more, then to games won.")),
    ),
    el("div", "stack", el("h2", {}, _("Pairings")), rounds.reverse().flat()),
  );
}
