/** A deck's cards at their real size, nine to a page, to cut out and play with on paper. */

import { groupBy } from "../../lib/lists.js";
import "../../shell.js";
import { card } from "../../card/card.js";
import { faceOf, otherFace } from "../../card/faces.js";
import { button, linkButton, toggle } from "../../lib/controls.js";
import { el, fill, part } from "../../lib/dom.js";
import { _, ngettext } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { attempt } from "../../lib/toast.js";
import { offered } from "../choices.js";
import { fetchManyFaces, keysOf } from "../deck.js";
import { addressOf, fetchDrafts, findDraft } from "../drafts.js";
import { fromShelf } from "../library.js";
import { fitMasthead } from "../visitor.js";

/** @import { Face } from "../../card/faces.js" */
/** @import { Copies, Deck } from "../shapes.js" */

const ON_A_PAGE = 9;
const id = new URLSearchParams(location.search).get("deck") ?? "";
const wanted = { side: true, tokens: true, plain: false };

/** @param {Copies} copies @returns {Face[]} */
const eachCopy = (copies) => Object.entries(copies).flatMap(([key, count]) => Array(count).fill(faceOf(key)));

/** @param {Face[]} faces */
function tokensOf(faces) {
  const mentioned = faces.flatMap((face) => face.text.flat()).flatMap((span) => faceOf(span.card) ?? []);
  return [...new Set(mentioned)].filter((face) => face.token);
}

/** Without its coloured frame, a card must say its faction and classes. @param {Face} face */
function paperCard(face) {
  const icons = [...offered.factions, ...offered.classes].filter(({ id }) =>
    [...face.factions, ...face.classes].includes(id),
  );
  const element = card(face);
  if (wanted.plain) element.querySelector(".window")?.replaceChildren(icons.map(({ name }) => name).join(" · "));
  return element;
}

/** @param {Deck} deck */
function facesOf(deck) {
  const hero = faceOf(deck.hero);
  const faces = [
    hero ?? [],
    (hero && otherFace(hero)) ?? [],
    eachCopy(deck.cards),
    wanted.side ? eachCopy(deck.side) : [],
  ].flat();
  return wanted.tokens ? [...faces, ...tokensOf(faces)] : faces;
}

/** @param {Deck} deck @param {boolean} incomplete */
function draw(deck, incomplete) {
  const [pages, size] = [el("div", { class: "paper-pages", "data-no-zoom": true }), el("p", "soft")];
  const lay = () => {
    const faces = facesOf(deck);
    const sheets = groupBy(faces, (_face, place) => Math.floor(place / ON_A_PAGE));
    fill(
      pages,
      [...sheets.values()].map((sheet) => el("div", "paper", sheet.map(paperCard))),
    );
    pages.toggleAttribute("data-plain", wanted.plain);
    size.textContent = `${ngettext("{n} page", "{n} pages", sheets.size)} · ${_("Print at 100% on A4 or Letter, and the cards fit ordinary sleeves.")}`;
  };
  /** @param {keyof typeof wanted} name @param {string} label */
  const choice = (name, label) =>
    toggle(label, "", wanted[name], (on) => {
      wanted[name] = on;
      lay();
    });
  const controls = el(
    "header",
    {},
    el("h1", {}, deck.name || _("Unnamed deck")),
    incomplete && el("p", "complaint", _("The lines that still need mending are not in this list.")),
    el(
      "div",
      "row",
      linkButton([icon("back"), _("Back to the deck")], addressOf(id)),
      button(_("Print"), () => print(), "primary"),
      Object.keys(deck.side).length > 0 && choice("side", _("Side deck")),
      choice("tokens", _("One of each token")),
      choice("plain", _("Save ink")),
    ),
    size,
  );
  lay();
  fill(part("print"), controls, pages);
}

fitMasthead();
attempt(async () => {
  await fetchDrafts();
  const draft = findDraft(id) ?? (await fromShelf(id));
  if (!draft) return fill(part("print"), el("p", "complaint", _("That deck is no longer there.")));
  await fetchManyFaces(keysOf(draft.deck));
  draw(draft.deck, draft.unread.length > 0);
});
