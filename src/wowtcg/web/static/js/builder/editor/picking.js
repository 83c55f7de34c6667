/** The editor's collection: what the hero may play, or for a while the candidates for one choice. */

import { button } from "../../lib/controls.js";
import { el, fill } from "../../lib/dom.js";
import { _, ngettext } from "../../lib/i18n.js";
import { ignoreRestOfClick } from "../clicks.js";
import { Collection } from "../collection/collection.js";
import { cardButton } from "../collection/picture.js";
import { bench } from "./bench.js";
import { stepper } from "./stepper.js";
import { show } from "./views.js";

/** @import { Listed } from "../shapes.js" */
/** @typedef {{title: string, help: string, heroes: boolean, query?: string, take: (key: string) => void}} Errand */

const MOST_PIPS = 4;

/** @type {Errand} */
const FOR_A_HERO = {
  title: _("Choose your hero"),
  help: _("Its class and faction decide which cards the deck may hold."),
  heroes: true,
  take: (key) => bench.change(({ deck }) => Object.assign(deck, { hero: key })),
};

/** @type {Errand | null} */
let chosenErrand = null;
/** @type {Errand | null | undefined} */
let shownErrand;
let shownScope = "";
/** @type {WeakMap<Listed, () => void>} */
const updates = new WeakMap();
const banner = el("header", "errand");
const collection = new Collection(scope, offer);

const errand = () => chosenErrand ?? (bench.deck.hero ? null : FOR_A_HERO);

function scope() {
  const among = errand()?.heroes ? "heroes" : "players";
  return { among, hero: (among === "players" && bench.deck.hero) || "", ...bench.purpose };
}

/** @param {Listed} listed */
function offer(listed) {
  const { key, limit } = listed;
  const current = errand();
  if (current) {
    const suits = listed.suits !== null && el("p", "suits", ngettext("{n} card fits", "{n} cards fit", listed.suits));
    return el("li", "offer", cardButton(key, { onclick: () => finish(current, key) }), suits);
  }
  bench.limits[key] = limit;
  const count = el("span", "pips");
  const steps = stepper(key, count);
  const picture = cardButton(key, {
    draggable: "true",
    onclick: () => bench.add(key),
    onpointerdown: (event) => event.button === 2 && bench.remove(key),
  });
  const slot = el("li", "offer", picture, steps.element);
  const update = () => {
    const copies = bench.copies(key);
    if (slot.dataset.copies === String(copies)) return;
    slot.dataset.copies = String(copies);
    slot.toggleAttribute("data-full", !bench.hasRoomFor(key));
    const pips = () => Array.from({ length: limit }, (_each, place) => el("i", { "data-on": place < copies }));
    fill(count, limit <= MOST_PIPS && copies <= limit ? [...pips(), el("span", "unseen", copies)] : `×${copies}`);
    steps.update();
  };
  updates.set(listed, update);
  update();
  return slot;
}

/** @param {Errand} finished @param {string} key */
function finish(finished, key) {
  // A second click may come before the next cards do.
  if (finished !== errand()) return;
  ignoreRestOfClick();
  chosenErrand = null;
  finished.take(key);
}

function refresh() {
  const current = errand();
  if (current !== shownErrand) {
    const cancel = chosenErrand && button(_("Cancel"), () => pickFor(null));
    fill(banner, current && [el("div", {}, el("h2", {}, current.title), el("p", "soft", current.help)), cancel]);
    collection.filters.clear().suit(current?.heroes ? "heroes" : "deck").box.value = current?.query ?? "";
  }
  const now = JSON.stringify(scope());
  if (current !== shownErrand || now !== shownScope) collection.search();
  [shownErrand, shownScope] = [current, now];
  for (const listed of collection.shown) updates.get(listed)?.();
}

/** @param {Errand | null} next */
export function pickFor(next) {
  ignoreRestOfClick();
  chosenErrand = next;
  show("collection");
  refresh();
}

export function changeHero() {
  pickFor(bench.deck.hero ? FOR_A_HERO : null);
}

export function picker() {
  collection.element.prepend(banner);
  bench.watch(refresh);
  return collection.element;
}
