/** The swaps that a search has found, to accept one by one, and the window that starts a search. */

import { faceOf } from "../../card/faces.js";
import { button, labelled, select } from "../../lib/controls.js";
import { openDialog } from "../../lib/dialog.js";
import { el } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { bench, put } from "../editor/bench.js";
import { change } from "./changes.js";
import { note, notes } from "./notebook.js";

/** @import { Deck } from "../shapes.js" */
/** @import { Swap } from "./stream.js" */
/** @typedef {{locked: string[], most: number, games: number}} Search */

const GAMES = { duel: [2000, 10000, 20000, 40000], raid: [200, 1000, 2000, 5000] };
const CHANGES = [4, 8, 12, 20, 30];

/** @param {boolean} raid @param {(search: Search) => unknown} start */
export function askForSearch(raid, start) {
  const offered = raid ? GAMES.raid : GAMES.duel;
  const search = { most: CHANGES[2], games: offered[1] };
  const locked = new Set(notes().locked?.filter((key) => bench.deck.cards[key]));
  /** @param {"most" | "games"} name @param {string} label @param {number[]} values */
  const menu = (name, label, values) => {
    const choices = values.map((value) => ({ id: String(value), name: String(value) }));
    return labelled(
      label,
      select(label, choices, String(search[name]), (id) => Object.assign(search, { [name]: Number(id) })),
    );
  };
  /** @param {string} key */
  const lock = (key) => {
    const onchange = () => locked.delete(key) || locked.add(key);
    const box = el("input", { type: "checkbox", checked: locked.has(key), onchange });
    return el("label", {}, box, el("span", {}, icon("lock"), faceOf(key)?.name));
  };
  const go = () => {
    dialog.close();
    note({ locked: [...locked] });
    start({ ...search, locked: [...locked] });
  };
  const keys = bench.review?.cards.flatMap((group) => group.keys) ?? [];
  const body = [
    el(
      "p",
      "soft",
      _("Bots try other cards in the deck, with the settings of the test. Nothing changes until you accept a swap."),
    ),
    el("div", "row", menu("most", _("Most cards to change"), CHANGES), menu("games", _("Games in all"), offered)),
    labelled(_("Cards that must stay"), el("div", "chips locks", keys.map(lock))),
  ];
  const dialog = openDialog(_("Suggest swaps"), body, { actions: [button(_("Start the search"), go, "primary")] });
}

/** Those that the deck now shows, so that undoing one offers it again. @param {Swap[]} swaps @param {Deck} searched */
function made(swaps, searched) {
  const now = { ...bench.deck.cards };
  const more = (/** @type {string} */ key) => (now[key] ?? 0) - (searched.cards[key] ?? 0);
  return swaps.filter((swap) => {
    const isMade = -more(swap.out) >= swap.copies && more(swap.in) >= swap.copies;
    if (isMade) apply(now, { ...swap, out: swap.in, in: swap.out });
    return isMade;
  });
}

/** @param {Record<string, number>} cards @param {Swap} swap */
function apply(cards, swap) {
  put(cards, swap.out, -swap.copies);
  put(cards, swap.in, swap.copies);
}

/** @param {Record<string, number>} cards @param {Swap} swap */
const isPossible = (cards, swap) => cards[swap.out] >= swap.copies;

/** @param {Swap[]} swaps */
function accept(swaps) {
  bench.change(({ deck }) => {
    for (const swap of swaps) if (isPossible(deck.cards, swap)) apply(deck.cards, swap);
  });
}

/** @param {Swap[]} swaps @param {Deck} searched @param {boolean} settled Whether the search can no longer change them. */
export function suggestions(swaps, searched, settled) {
  const done = made(swaps, searched);
  const open = swaps.filter((swap) => settled && !done.includes(swap) && isPossible(bench.deck.cards, swap));
  /** @param {Swap} swap */
  const row = (swap) =>
    el(
      "li",
      {},
      el("ul", {}, change(swap.out, -swap.copies), change(swap.in, swap.copies)),
      swap.seldom_used &&
        el(
          "small",
          "soft",
          _("The bot seldom used {name}. You may use it better.", { name: faceOf(swap.out)?.name ?? "" }),
        ),
      done.includes(swap)
        ? button([icon("check"), _("Accepted")], () => {}, "quiet", { disabled: true })
        : button(_("Accept"), () => accept([swap]), "", { disabled: !open.includes(swap) }),
    );
  const help = swaps.length ? _("The likeliest to help come first.") : _("No swap has shown itself to help so far.");
  return el(
    "section",
    "sheet swaps",
    el(
      "header",
      {},
      el("h3", {}, _("Suggested swaps")),
      open.length > 1 && button(_("Accept them all"), () => accept(open)),
    ),
    el("p", "soft", help),
    el("ol", {}, swaps.map(row)),
  );
}
