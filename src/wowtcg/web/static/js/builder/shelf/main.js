/** The page of decks: the user's own, saved or not, and the bundled ones. */

import { groupBy } from "../../lib/lists.js";
import "../../shell.js";
import { PURPOSES } from "../../card/deck-picker.js";
import { button, iconButton, linkButton } from "../../lib/controls.js";
import { confirmFirst } from "../../lib/dialog.js";
import { el, fill, part } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { attempt } from "../../lib/toast.js";
import { fetchManyFaces } from "../deck.js";
import { storageKey } from "../draft-copies.js";
import {
  addressOf,
  allDrafts,
  BUNDLED,
  duplicate,
  fetchDrafts,
  findDraft,
  freshId,
  MOVED,
  retire,
  SAVED,
} from "../drafts.js";
import { acceptDroppedFiles, openImport } from "../importing.js";
import { asDraft, bundledDecks, library } from "../library.js";
import { bringToTable, fitMasthead, hasSeat, isHost } from "../visitor.js";
import { deckBox, flag, verdictFlag } from "./box.js";

/** @import { Bundled, Draft, Saved } from "../shapes.js" */

/** @param {string} question @param {() => unknown} remove */
function deleteButton(question, remove) {
  const act = () =>
    attempt(async () => {
      await remove();
      await draw();
    });
  return iconButton("trash", _("Delete the deck"), () => confirmFirst(question, _("Delete the deck"), act));
}

/** @param {Saved} entry */
function bringButton({ deck, legal }) {
  return hasSeat && legal && button(_("Bring to the table"), () => attempt(() => bringToTable(deck)), "primary");
}

/** @param {Saved} entry @param {Draft | undefined} draft */
function savedBox(entry, draft) {
  const { deck } = entry;
  const id = SAVED + deck.name;
  const remove = () => library.remove(deck.name).then(() => retire(id, null));
  const question = draft
    ? _("Delete “{name}” and its unsaved changes? This can't be undone.", { name: deck.name })
    : _("Delete “{name}”? This can't be undone.", { name: deck.name });
  return deckBox(id, deck, {
    flag: draft ? flag(_("Unsaved changes"), "pending") : verdictFlag(entry),
    actions: [!draft && bringButton(entry), duplicateButton(id, asDraft(id, entry)), deleteButton(question, remove)],
  });
}

/** @param {string} id @param {Draft} otherwise */
function duplicateButton(id, otherwise) {
  return iconButton("deck", _("Duplicate"), () => duplicate(id, findDraft(id) ?? otherwise));
}

/** @param {[string, Draft]} entry */
function draftBox([id, draft]) {
  const { deck } = draft;
  const question = _("Delete “{name}”? This can't be undone.", { name: deck.name || _("Unnamed deck") });
  return deckBox(id, deck, {
    flag: flag(_("Not saved yet"), "pending"),
    actions: [duplicateButton(id, draft), deleteButton(question, () => retire(id, null))],
  });
}

/** @param {[string, Bundled[]]} group */
function bundledShelf([purpose, entries]) {
  const boxes = entries.map((each) =>
    deckBox(BUNDLED + each.id, each.deck, { about: each.about, actions: [bringButton(each)] }),
  );
  return el("section", {}, el("h2", {}, PURPOSES[purpose]), el("ul", "deck-boxes", boxes));
}

function firstSteps() {
  return el(
    "div",
    "first-steps",
    el("h2", {}, _("You have no decks yet")),
    el("p", "soft", _("Start from a hero, import a list, or open a bundled deck below and make it your own.")),
  );
}

async function draw() {
  const [{ decks, damaged }, bundled] = await Promise.all([library.list(), bundledDecks()]);
  const drafts = allDrafts();
  await fetchManyFaces([...decks, ...bundled, ...drafts.values()].map(({ deck }) => deck.hero));
  const unsaved = [...drafts].filter(([id]) => !decks.some(({ deck }) => SAVED + deck.name === id));
  const own = [...unsaved.map(draftBox), ...decks.map((each) => savedBox(each, drafts.get(SAVED + each.deck.name)))];
  fill(
    part("shelf"),
    el(
      "header",
      {},
      el("h1", {}, _("My decks")),
      button([icon("upload"), _("Import")], openImport),
      linkButton([icon("plus"), _("New deck")], addressOf(freshId()), "primary"),
    ),
    !isHost && el("p", "soft", _("Your decks are kept in this browser. Export one to take it elsewhere.")),
    damaged.map((path) =>
      el("p", "complaint", _("This saved deck is damaged, and was left as it is: {path}", { path })),
    ),
    own.length > 0 ? el("ul", "deck-boxes own", own) : firstSteps(),
    [...groupBy(bundled, (each) => each.purpose)].map(bundledShelf),
  );
}

fitMasthead();
acceptDroppedFiles();
const open = () => attempt(() => fetchDrafts().then(draw));
addEventListener("pageshow", (event) => event.persisted && open());
addEventListener("storage", ({ key }) => (key === MOVED || key?.startsWith(storageKey(""))) && attempt(draw));
open();
