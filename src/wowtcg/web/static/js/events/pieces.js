/** What the pages of events and adventures are made of. */

import { openDetails } from "../builder/collection/details.js";
import { cardButton } from "../builder/collection/picture.js";
import { fetchManyFaces } from "../builder/deck.js";
import { art, cardBack } from "../card/card.js";
import { faceOf } from "../card/faces.js";
import { medallion } from "../card/tile.js";
import { language, request } from "../lib/api.js";
import { iconButton, linkButton } from "../lib/controls.js";
import { confirmFirst } from "../lib/dialog.js";
import { el, styled } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { attempt } from "../lib/toast.js";

/** @import { Attributes, Child } from "../lib/dom.js" */
/** @import { Column, Opened, Pack, Stack } from "./shapes.js" */

const DEAR = 7;
const when = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });

/** @type {Record<string, string>} */
const RARITIES = { Uncommon: _("Uncommon"), Rare: _("Rare"), Epic: _("Epic"), Legendary: _("Legendary") };

/** As `request`, and with the faces of the cards that the answer names.
 * @param {string} path @param {"GET" | "POST"} method @param {object} [body] */
export async function withFaces(path, method = "GET", body = undefined) {
  const answer = await request(path, method, body);
  await fetchManyFaces([...JSON.stringify(answer).matchAll(/"(?:card|hero)":"([^"]+)"/g)].map(([, key]) => key));
  return answer;
}

/** @param {string | null} key @param {"people" | "bot"} otherwise */
export function portrait(key, otherwise = "people") {
  const face = faceOf(key);
  return face ? medallion(face) : el("div", "medallion vacant", icon(otherwise));
}

/** A hero's race and class. @param {string} key */
export function calling(key) {
  return faceOf(key)?.type_line.split(/ — | · /)[1];
}

/** A pack in its wrapper, as a button if it has something to do. @param {Pack} pack @param {Attributes} [attributes] */
export function wrapper({ name, card }, attributes) {
  const face = faceOf(card);
  const foil = el("span", "foil", el("span", "window", face && art(face)), el("strong", {}, name));
  return attributes
    ? el("button", { type: "button", class: "wrapper", ...attributes }, foil)
    : el("span", "wrapper", foil);
}

/** @param {Opened} opened @param {Attributes} attributes @param {Child[]} notes */
export function packCard({ card, rarity }, attributes, ...notes) {
  const caption = el("p", "caption", RARITIES[rarity] && el("span", "rarity", RARITIES[rarity]), notes);
  return el("li", { class: "offer", "data-rarity": rarity }, cardButton(card, attributes), caption);
}

/** Cards that turn face up one after another, the rarest last. @param {Opened[]} cards */
export function unwrapped(cards) {
  const slots = cards.map((opened, place) => {
    const slot = packCard(
      opened,
      { onclick: () => openDetails(opened.card) },
      opened.new && el("span", "fresh", _("New")),
      opened.fits && el("span", "fits", icon("check"), _("Fits your hero")),
    );
    slot.firstElementChild?.append(cardBack());
    return styled(slot, { place: cards.length - place });
  });
  return el("ul", "pack-cards unwrapped", slots);
}

/** @param {Stack} stack */
export function stack({ card, copies }) {
  const picture = cardButton(card, { onclick: () => openDetails(card) });
  return el("li", {}, picture, copies > 1 && el("b", "copies", `×${copies}`));
}

/** @param {Column[]} columns */
export function laidOut(columns) {
  const sections = columns.map(({ cost, cards }) => {
    const title = cost === null ? _("No cost") : _("Cost {cost}", { cost: cost < DEAR ? cost : `${cost}+` });
    const count = cards.reduce((sum, { copies }) => sum + copies, 0);
    return el("section", {}, el("h3", {}, title, el("b", {}, count)), el("ul", {}, cards.map(stack)));
  });
  return el("div", "columns", sections);
}

/** @param {string} label @param {"" | "primary" | "quiet"} weight */
export function builderLink(label, weight = "") {
  return linkButton([icon("deck"), label], `/decks/edit?pool=${location.pathname.slice(1)}`, weight);
}

/** A line of a list of events or adventures. One that is damaged has only its id.
 * @param {string} path Where it is deleted.
 * @param {{id: string, url?: string, hero?: string | null, began?: number}} saved
 * @param {string} [title] @param {string} [state] */
export function savedRow(path, { id, url, hero, began }, title = _("This one is damaged, and can't be opened"), state) {
  const remove = () => attempt(() => request(`${path}/${id}`, "DELETE").then(() => location.reload()));
  const ask = () => confirmFirst(_("Delete “{name}” for good?", { name: title }), _("Delete"), remove);
  const facts = [state, began && when.format(began * 1000)].filter(Boolean).join(" · ");
  return el(
    "li",
    "game",
    portrait(hero ?? null),
    el("div", "game-facts", el("strong", {}, title), el("small", "soft", facts)),
    el("div", "game-actions", url && linkButton(_("Open"), url), iconButton("trash", _("Delete"), ask)),
  );
}
