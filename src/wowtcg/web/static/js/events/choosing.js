/** Between the packs and the rounds: a seat's pool, and its choice of a deck. */

import { pickDeck } from "../card/deck-picker.js";
import { faceOf } from "../card/faces.js";
import { request } from "../lib/api.js";
import { button, fileButton } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { el } from "../lib/dom.js";
import { _, ngettext } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { attempt } from "../lib/toast.js";
import { builderLink, calling, laidOut, portrait, unwrapped, wrapper } from "./pieces.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { DeckView, EventView, PoolView, Send } from "./shapes.js" */

/** @param {string} title @param {DeckView} deck @param {Child[]} actions */
function deckSpread(title, { hero, size, columns }, actions) {
  const facts = [faceOf(hero)?.name, calling(hero), ngettext("{n} card", "{n} cards", size)].join(" · ");
  const words = el("div", {}, el("h2", {}, title), el("p", "soft", facts));
  return [el("header", "banner plaque", portrait(hero), words, el("div", "row", actions)), laidOut(columns)];
}

/** @param {PoolView} pool */
function sealedPacks({ cards, pack, pack_size }) {
  const count = cards.length / pack_size;
  /** @param {number} place */
  const open = (place) => {
    packs[place].dataset.opened = "";
    const next = () => {
      dialog.close();
      open(place + 1);
    };
    const dialog = openDialog(
      _("Pack {pack} of {packs}", { pack: place + 1, packs: count }),
      unwrapped(cards.slice(place * pack_size, (place + 1) * pack_size)),
      {
        kind: "unwrapping",
        actions: [
          place + 1 < count
            ? button(_("Next pack"), next, "primary")
            : button(_("Done"), () => dialog.close(), "primary"),
        ],
      },
    );
  };
  const packs = Array.from({ length: count }, (_each, place) => wrapper(pack, { onclick: () => open(place) }));
  return [
    el("p", "soft", _("These are your six packs. Click one to see what it holds.")),
    el("div", "six-packs", packs),
  ];
}

/** @param {Send} send @param {"" | "primary"} weight */
function deckSources(send, weight) {
  const choose = () =>
    attempt(async () => {
      const { decks } = await request(`${location.pathname}/decks`);
      await pickDeck(decks, _("Pick a deck for me"), (deck) =>
        deck ? send("chosen-deck", { id: deck.id }) : send("suggested-deck"),
      );
    });
  return [
    button(_("Choose a deck"), choose, weight),
    fileButton([icon("upload"), _("Open a deck file")], (file) => send("listed-deck", file)),
  ];
}

/** @param {EventView} view @param {Send} send */
export function deckChoice({ stage, deck, pool, format, kind }, send) {
  if (stage !== "building" || deck) return null;
  if (!pool) {
    const words = el("div", {}, el("h2", {}, _("Bring a deck")), el("p", "soft", format?.about));
    return el("header", "banner plaque", words, el("div", "row", deckSources(send, "primary")));
  }
  const spares = ngettext(
    "No hero could play 30 of your cards, so you were given {n} spare common.",
    "No hero could play 30 of your cards, so you were given {n} spare commons.",
    pool.spares.length,
  );
  return [
    ...(kind === "sealed" ? sealedPacks(pool) : []),
    pool.spares.length > 0 && el("p", "soft", spares),
    ...deckSpread(_("A suggested deck"), pool.suggestion, [
      builderLink(_("Build my own")),
      button([icon("play"), _("Play this deck")], () => send("suggested-deck"), "primary"),
    ]),
  ];
}

/** @param {EventView} view @param {Send} send */
export function ownDeck({ deck, stage, kind }, send) {
  if (!deck) return null;
  if (kind === "constructed")
    return deckSpread(_("Your deck"), deck, stage === "building" ? deckSources(send, "") : []);
  return deckSpread(_("Your deck"), deck, [stage !== "finished" && builderLink(_("Change the deck"))]);
}
