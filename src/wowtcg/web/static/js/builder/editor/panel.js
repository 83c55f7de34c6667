/** The deck's own column: its hero and name, its summary, its list, and the buttons that act on it. */

import { art, frame } from "../../card/card.js";
import { faceOf } from "../../card/faces.js";
import { medallion } from "../../card/tile.js";
import { button, iconButton, select, toggle } from "../../lib/controls.js";
import { openDialog } from "../../lib/dialog.js";
import { el, fill } from "../../lib/dom.js";
import { _, pgettext } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { offered } from "../choices.js";
import { total } from "../deck.js";
import { duplicate, SAVED } from "../drafts.js";
import { openImport } from "../importing.js";
import { hasSeat, isHost, pool } from "../visitor.js";
import { bring, exportDeck, fillTheRest, play, removeBarred, revert, save } from "./actions.js";
import { bench } from "./bench.js";
import { cardList } from "./list.js";
import { changeHero } from "./picking.js";
import { suggester, useDeck } from "./pool.js";
import { legality, summary } from "./summary.js";

/** @import { Pile } from "../shapes.js" */

const LONGEST_NAME = 100;

function heading() {
  const name = el("input", {
    type: "text",
    maxlength: LONGEST_NAME,
    "aria-label": _("Deck name"),
    placeholder: _("Name your deck"),
    oninput: (event) => bench.rename(event.target.value),
  });
  const portrait = el("button", { type: "button", class: "hero-portrait", onclick: changeHero });
  portrait.ariaLabel = _("Change the hero");
  const caption = el("small");
  const backdrop = el("div", "backdrop");
  /** @type {unknown} */
  let shown = null;
  bench.watch(() => {
    if (name.value !== bench.deck.name) name.value = bench.deck.name;
    const hero = faceOf(bench.deck.hero);
    if (hero === shown) return;
    shown = hero;
    fill(portrait, hero ? medallion(hero) : el("div", "medallion vacant", "?"), hero && icon("flip"));
    fill(caption, hero ? `${hero.name} · ${hero.type_line.split(/ — | · /)[1]}` : _("No hero yet"));
    fill(backdrop, hero && el("div", { class: "window", ...frame(hero), "data-card": false }, art(hero)));
  });
  return el(
    "header",
    {},
    backdrop,
    portrait,
    el("div", {}, name, caption),
    pool ? iconButton("trash", _("Remove every card"), empty) : iconButton("menu", _("Deck options"), options),
  );
}

function empty() {
  bench.change((draft) => Object.assign(draft.deck, { cards: {}, side: {} }));
}

function options() {
  /** @param {string} label @param {() => unknown} act @param {boolean} possible */
  const choice = (label, act, possible = true) => {
    const go = () => {
      dialog.close();
      act();
    };
    return button(label, go, "", { disabled: !possible });
  };
  const { deck, heroic } = bench.draft;
  const dialog = openDialog(_("Deck options"), [
    toggle(_("For a heroic raid"), _("Only one copy of each card."), heroic, (heroic) =>
      bench.change((draft) => Object.assign(draft, { heroic })),
    ),
    el(
      "div",
      "deck-options",
      choice(_("Change the hero"), changeHero),
      choice(_("Duplicate"), () => duplicate(bench.id, bench.draft, bench.named.name), deck.hero !== null),
      choice(_("Print the cards"), printCards, deck.hero !== null),
      choice(_("Import a deck"), openImport),
      choice(_("Remove every card"), empty, total(deck.cards) + total(deck.side) > 0),
      choice(_("Go back to the saved version"), revert, bench.edited && bench.id.startsWith(SAVED)),
    ),
  ]);
}

function printCards() {
  location.assign(`/decks/print?${new URLSearchParams({ deck: bench.id })}`);
}

function formatMenu() {
  const menu = select(_("The deck's format"), offered.formats, "", (builtFor) =>
    bench.change((draft) => Object.assign(draft, { builtFor })),
  );
  bench.watch(() => Object.assign(menu, { value: bench.format.id, title: bench.format.about }));
  return el("label", "format-menu", el("span", "soft", pgettext("deck", "Format")), menu);
}

function pileBar() {
  /** @param {Pile} pile @param {string} label */
  const tab = (pile, label) => {
    const count = el("b");
    const element = el(
      "button",
      { type: "button", "data-pile": pile, onclick: () => bench.turnTo(pile) },
      label,
      count,
    );
    bench.watch(() => {
      element.ariaPressed = String(bench.pile === pile);
      count.textContent = String(total(bench.deck[pile]));
    });
    return element;
  };
  const undo = iconButton("undo", _("Undo the change"), () => bench.undo());
  const redo = iconButton("undo", _("Redo the change"), () => bench.redo(), { "data-mirrored": true });
  bench.watch(() => {
    undo.disabled = bench.past.length === 0;
    redo.disabled = bench.future.length === 0;
  });
  return el("div", "pile-bar", tab("cards", _("Main deck")), tab("side", _("Side deck")), undo, redo);
}

function purger() {
  const purge = button(_("Remove the cards that this deck can't hold"), removeBarred, "danger");
  bench.watch(() => purge.toggleAttribute("hidden", !bench.review?.barred.length));
  return purge;
}

function wayOn() {
  if (pool) return button(_("Use this deck"), useDeck, "primary");
  if (hasSeat) return button(_("Bring to the table"), bring, "primary");
  return isHost && button([icon("play"), _("Play this deck")], play, "primary");
}

function footer() {
  const filler = button([icon("arcane"), _("Fill the rest")], fillTheRest);
  const exporter = button([icon("download"), _("Export")], exportDeck);
  const saver = button("", () => save(), isHost || hasSeat ? "" : "primary");
  const go = wayOn();
  bench.watch(() => {
    const { deck, review } = bench;
    filler.disabled = !deck.hero || total(deck.cards) >= (review?.least ?? 0);
    exporter.disabled = !deck.hero;
    if (go) go.disabled = !deck.hero;
    saver.disabled = !deck.hero || bench.isSaved;
    const label = bench.isSaved ? _("Saved") : _("Save the deck");
    if (saver.textContent !== label) fill(saver, bench.isSaved && icon("check"), label);
  });
  return el("footer", {}, legality(), filler, pool ? suggester() : [exporter, saver], go);
}

export function panel() {
  return el(
    "aside",
    { class: "deck-panel", "aria-label": _("Your deck") },
    heading(),
    !pool && formatMenu(),
    summary(),
    pileBar(),
    el("div", "scroller", purger(), cardList()),
    footer(),
  );
}
