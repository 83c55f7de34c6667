/** How one version of a deck differs from another. */

import { faceOf } from "../../card/faces.js";
import { el, fill } from "../../lib/dom.js";
import { attempt } from "../../lib/toast.js";
import { fetchManyFaces } from "../deck.js";

/** @import { Deck } from "../shapes.js" */

/** @param {Deck} deck @param {string} key */
const copies = (deck, key) => (deck.cards[key] ?? 0) + Number(deck.hero === key);

/** @param {string} key @param {number} more */
export function change(key, more) {
  const name = el("span", { class: "mention", "data-card": key }, faceOf(key)?.name);
  return el("li", { "data-sign": Math.sign(more) }, el("b", {}, more > 0 ? `+${more}` : `−${-more}`), " ", name);
}

/** @param {string} label @param {Deck} before @param {Deck} after */
export function changes(label, before, after) {
  const keys = [before, after].flatMap((deck) => [deck.hero ?? [], Object.keys(deck.cards)].flat());
  const changed = [...new Set(keys)]
    .map((key) => ({ key, more: copies(after, key) - copies(before, key) }))
    .filter(({ more }) => more !== 0)
    .sort((one, other) => Math.sign(one.more) - Math.sign(other.more));
  const list = el("ul");
  attempt(async () => {
    await fetchManyFaces(changed.map(({ key }) => key));
    fill(
      list,
      changed.map(({ key, more }) => change(key, more)),
    );
  });
  return el("div", { class: "changes", hidden: changed.length === 0 }, el("span", "soft", label), list);
}
