/** Between the games of a match: swapping cards with the side deck, and choosing who starts. */

import { faceOf } from "../card/faces.js";
import { costBadge } from "../card/numbers.js";
import { button, labelled, segments } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { all, el, fill } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { lowerCurtain } from "./curtain.js";
import { session } from "./session.js";

/** @import { Match, MatchDeck } from "../protocol.js" */
/** @typedef {Record<string, number>} Counts */

/** @param {Counts} counts */
const total = (counts) => Object.values(counts).reduce((sum, count) => sum + count, 0);

/** @param {string} key */
const costOf = (key) => Number.parseInt(String(faceOf(key)?.cost ?? 99), 10) || 0;

/** @param {string} title @param {Counts} counts @param {"forward" | "back"} way @param {(key: string) => void} move */
function column(title, counts, way, move) {
  const keys = Object.keys(counts).filter((key) => counts[key] > 0);
  const rows = keys
    .sort((one, other) => costOf(one) - costOf(other) || one.localeCompare(other))
    .map((key) =>
      el(
        "button",
        { type: "button", class: "deck-row", "data-card": key, "data-way": way, onclick: () => move(key) },
        costBadge(faceOf(key)?.cost ?? null),
        el("span", {}, faceOf(key)?.name),
        el("b", {}, `×${counts[key]}`),
        icon(way),
      ),
    );
  return el("section", {}, el("h3", {}, `${title} · ${total(counts)}`), el("div", "deck-rows", rows));
}

/** Swaps outlive their dialog, until their game begins. @type {Map<string, MatchDeck>} */
const drafts = new Map();

/** @param {Match} match @param {number} seat */
export function openSideDeck(match, seat) {
  const occasion = `${match.game} ${seat}`;
  const draft = drafts.get(occasion) ?? structuredClone(match.decks[seat]);
  drafts.set(occasion, draft);
  const { cards: main, side } = draft;
  const columns = el("div", "siding");
  let starter = match.chooser === seat ? seat : null;

  /** @param {Counts} from @param {Counts} to @param {string} way */
  const mover = (from, to, way) => (/** @type {string} */ key) => {
    from[key] -= 1;
    to[key] = (to[key] ?? 0) + 1;
    draw();
    all(`[data-way="${way}"]`, columns)
      .find((row) => row.dataset.card === key)
      ?.focus();
  };
  function draw() {
    fill(
      columns,
      column(_("Main deck"), main, "forward", mover(main, side, "forward")),
      column(_("Side deck"), side, "back", mover(side, main, "back")),
    );
  }

  const seats = session.table.seats.map(({ seat, name }) => ({ id: String(seat), name }));
  const chooseStarter = (/** @type {string} */ id) => {
    starter = Number(id);
  };
  const ready = () => {
    const cards = Object.fromEntries(Object.entries(main).filter(([, count]) => count > 0));
    session.send("next_game", { seat, cards, starter });
  };
  const body = [
    starter !== null &&
      labelled(_("Who goes first"), segments(_("Who goes first"), seats, String(seat), chooseStarter)),
    ...(total(side) > 0
      ? [el("p", "soft", _("Click a card to move one copy across. The side deck must keep its size.")), columns]
      : [el("p", "soft", _("This deck has no side deck."))]),
  ];
  const title = `${_("Before the next game")} · ${session.table.seats[seat].name}`;
  const dialog = openDialog(title, body, {
    kind: total(side) > 0 ? "wide" : "",
    actions: [button(_("Ready"), ready, "primary")],
  });
  if (session.table.you.curtain && total(side) > 0) lowerCurtain(seat).then(draw);
  else draw();
  return dialog;
}
