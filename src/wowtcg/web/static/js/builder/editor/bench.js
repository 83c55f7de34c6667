/** The deck on the workbench. Each change is kept at once, can be undone, and is sent for review. */

import { faceOf } from "../../card/faces.js";
import { request } from "../../lib/api.js";
import { _ } from "../../lib/i18n.js";
import { recall, remember } from "../../lib/preferences.js";
import { attempt, toast } from "../../lib/toast.js";
import { formatOf } from "../choices.js";
import { blankDeck, fetchManyFaces, keysOf, sameCards } from "../deck.js";
import { storageKey } from "../draft-copies.js";
import {
  addressOf,
  BUNDLED,
  copyNotes,
  draftOf,
  dropDraft,
  fetchDrafts,
  findDraft,
  freshId,
  keepDraft,
  MOVED,
  retire,
  SAVED,
} from "../drafts.js";
import { fromShelf, library } from "../library.js";
import { pool } from "../visitor.js";

/** @import { Copies, Deck, Draft, Pile, Review } from "../shapes.js" */

const MOST_UNDONE = 200;

class Bench {
  id = new URLSearchParams(location.search).get("deck") ?? "";
  draft = draftOf(blankDeck());
  /** Of the deck as it was a moment ago. @type {Review | null} */
  review = null;
  /** Where added cards go. @type {Pile} */
  pile = "cards";
  /** How many copies the server allows of the cards that the page has met. @type {Copies} */
  limits = {};
  /** @type {Draft[]} */
  past = [];
  /** @type {Draft[]} */
  future = [];
  /** @type {(() => void)[]} */
  #watchers = [];
  #reviewing = Promise.resolve();
  #reviewed = "";
  #unkept = false;

  get deck() {
    return this.draft.deck;
  }

  get format() {
    return formatOf(this.draft.builtFor);
  }

  /** What the deck is judged by, as a query. */
  get purpose() {
    return { format: this.format.id, heroic: String(this.draft.heroic), pool: pool ?? "" };
  }

  get edited() {
    const { deck, origin, unread } = this.draft;
    return deck.name !== origin.name || !sameCards(deck, origin) || unread.length > 0;
  }

  get isSaved() {
    return this.id.startsWith(SAVED) && !this.edited;
  }

  /** The deck under its name, or under its hero's. @returns {Deck} */
  get named() {
    const name = this.deck.name.trim() || _("{hero} deck", { hero: faceOf(this.deck.hero)?.name ?? "" });
    return { ...this.deck, name };
  }

  /** @returns {Promise<{deck: Deck | null, suggestion: Deck}>} */
  poolDecks() {
    return request(`/api/builder/pool?pool=${pool}`);
  }

  forgetPoolEdits() {
    localStorage.removeItem(`wowtcg.pool.${pool}`);
  }

  /** Edits are kept apart from the shelf's, and only for as long as the deck that they began from is the one in use. */
  async #openPool() {
    const origin = (await this.poolDecks()).deck ?? blankDeck();
    const kept = recall(`pool.${pool}`, /** @type {Draft | null} */ (null));
    this.draft = kept && sameCards(kept.origin, origin) ? kept : draftOf(origin);
    await this.settled();
  }

  async open() {
    addEventListener("pageshow", (event) => event.persisted && location.reload());
    addEventListener("beforeunload", (event) => this.#unkept && event.preventDefault());
    if (pool) return this.#openPool();
    await fetchDrafts();
    const isShelved = this.id.startsWith(SAVED) || this.id.startsWith(BUNDLED);
    const found = findDraft(this.id) ?? (isShelved ? await fromShelf(this.id) : undefined);
    if (found) this.draft = found;
    else if (isShelved) toast(_("That deck is no longer there, so this is a new one."), "error");
    if (!found && (isShelved || !this.id)) this.#moveTo(freshId());
    await this.settled();
    addEventListener("storage", ({ key, newValue }) => {
      if (key === MOVED) this.#followMove(JSON.parse(newValue ?? "{}"));
      else if (key === storageKey(this.id)) this.#follow();
    });
  }

  /** @param {() => void} watcher Called now, and after each change or review. */
  watch(watcher) {
    this.#watchers.push(watcher);
    watcher();
  }

  /** @param {(draft: Draft) => unknown} edit */
  change(edit) {
    this.past = [...this.past.slice(-MOST_UNDONE), this.draft];
    this.future = [];
    this.draft = { ...this.draft, deck: structuredClone(this.deck), unread: [...this.draft.unread] };
    edit(this.draft);
    this.#changed();
  }

  /** Typing has the field's own undo. @param {string} name */
  rename(name) {
    for (const draft of [...this.past, this.draft, ...this.future]) draft.deck.name = name;
    this.#changed();
  }

  /** @param {Pile} pile */
  turnTo(pile) {
    this.pile = pile;
    this.#tell();
  }

  /** In deck and side deck together. @param {string} key */
  copies(key) {
    return (this.deck.cards[key] ?? 0) + (this.deck.side[key] ?? 0);
  }

  /** @param {string} key */
  hasRoomFor(key) {
    return this.copies(key) < this.limits[key];
  }

  /** @param {string} key @param {Pile} pile */
  add(key, pile = this.pile) {
    if (this.hasRoomFor(key)) this.change(({ deck }) => put(deck[pile], key, 1));
  }

  /** From the open pile, or else from the other. @param {string} key */
  remove(key) {
    const pile = this.deck[this.pile][key] ? this.pile : otherPile(this.pile);
    if (this.deck[pile][key]) this.change(({ deck }) => put(deck[pile], key, -1));
  }

  /** One copy, from the open pile to the other. @param {string} key */
  move(key) {
    if (!this.deck[this.pile][key]) return;
    this.change(({ deck }) => {
      put(deck[this.pile], key, -1);
      put(deck[otherPile(this.pile)], key, 1);
    });
  }

  undo() {
    this.#step(this.past, this.future);
  }

  redo() {
    this.#step(this.future, this.past);
  }

  /** Gives false if another saved deck is in the way. @param {boolean} replace */
  async save(replace) {
    const { legal, heroic } = await this.settled();
    const [typed, was] = [this.deck.name, this.id.startsWith(SAVED) ? this.draft.origin : null];
    const saved = await library.save({ deck: this.named, legal, heroic }, was, replace);
    if (!saved) return false;
    const [before, id] = [this.id, SAVED + saved.name];
    // Unsaved edits of the deck that was replaced are still somebody's work.
    const displaced = id !== before && findDraft(id);
    if (displaced) keepDraft(freshId(), displaced);
    for (const draft of [...this.past, this.draft, ...this.future]) draft.origin = saved;
    copyNotes(before, id);
    this.#moveTo(id);
    this.rename(this.deck.name === typed ? saved.name : this.deck.name);
    if (id !== before) retire(before, id);
    return true;
  }

  /** The review of the deck as it is now. Requests go one at a time, and none repeats the last. */
  async settled() {
    const next = () => this.#ask();
    this.#reviewing = this.#reviewing.then(next, next);
    await this.#reviewing;
    return /** @type {Review} */ (this.review);
  }

  async #ask() {
    const { deck, unread } = this.draft;
    const question = JSON.stringify([deck.hero, deck.cards, deck.side, this.purpose, unread.length]);
    if (question === this.#reviewed) return;
    const [review] = await Promise.all([
      request(`/api/builder/review?${new URLSearchParams(this.purpose)}`, "POST", deck),
      fetchManyFaces([...keysOf(deck), ...unread.flatMap((line) => line.suggestions)]),
    ]);
    this.review = review;
    this.#reviewed = question;
    Object.assign(this.limits, review.limits);
    this.#tell();
  }

  /** @param {Draft[]} from @param {Draft[]} to */
  #step(from, to) {
    const draft = from.pop();
    if (!draft) return;
    to.push(this.draft);
    this.draft = draft;
    this.#changed();
  }

  #changed() {
    try {
      if (this.id.startsWith(BUNDLED)) {
        const bundled = this.id;
        this.#moveTo(freshId());
        copyNotes(bundled, this.id);
      }
      if (pool) remember(`pool.${pool}`, this.draft);
      else if (this.edited || (!this.isSaved && this.deck.hero)) keepDraft(this.id, this.draft);
      else dropDraft(this.id);
      // A saved deck does not say what it is for, and an unfinished one can't show it.
      if (this.id.startsWith(SAVED)) {
        remember(`heroic.${this.id}`, this.draft.heroic);
        remember(`format.${this.id}`, this.format.id);
      }
      this.#unkept = false;
    } catch {
      if (!this.#unkept) toast(_("This browser's storage is full. Save or export the deck before you leave."), "error");
      this.#unkept = true;
    }
    this.#refresh();
  }

  /** The same deck is open in another tab, which has changed or saved it. */
  #follow() {
    const { id, draft: before } = this;
    /** @param {Draft} draft */
    const take = (draft) => {
      this.past.push(this.draft);
      for (const each of [...this.past, ...this.future]) {
        each.origin = draft.origin;
        each.deck.name = draft.deck.name;
      }
      this.draft = draft;
      this.#refresh();
    };
    const draft = findDraft(id);
    if (draft) return take(draft);
    attempt(async () => {
      const saved = await fromShelf(id);
      if (saved && this.id === id && this.draft === before) take(saved);
    });
  }

  /** Another tab has renamed a deck, saved it for the first time, or deleted it. @param {{from?: string, to?: string | null}} move */
  #followMove({ from, to }) {
    if (from !== this.id && to !== this.id) return;
    this.#moveTo(to ?? freshId());
    if (to) return this.#follow();
    for (const draft of [...this.past, this.draft, ...this.future]) draft.origin = blankDeck();
    toast(_("This deck was deleted in another tab. Save it if you want to keep it."), "error");
    this.#refresh();
  }

  #refresh() {
    this.#tell();
    attempt(() => this.settled());
  }

  #tell() {
    for (const watcher of this.#watchers) watcher();
  }

  /** @param {string} id */
  #moveTo(id) {
    this.id = id;
    history.replaceState(null, "", addressOf(id));
  }
}

/** @param {Pile} pile @returns {Pile} */
export function otherPile(pile) {
  return pile === "cards" ? "side" : "cards";
}

/** @param {Copies} copies @param {string} key @param {number} more */
export function put(copies, key, more) {
  copies[key] = (copies[key] ?? 0) + more;
  if (copies[key] <= 0) delete copies[key];
}

export const bench = new Bench();
