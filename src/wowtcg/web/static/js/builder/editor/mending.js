/** The imported lines that gave no card. None is replaced or dropped but by the user's click. */

import { faceOf } from "../../card/faces.js";
import { medallion } from "../../card/tile.js";
import { reviewZoom } from "../../card/zoom.js";
import { button } from "../../lib/controls.js";
import { el, fill } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { bench, put } from "./bench.js";
import { pickFor } from "./picking.js";

/** @import { Draft, Unread } from "../shapes.js" */

/** @param {Draft} draft @param {Unread} line @param {string | null} key With none, the line is left out. */
function settle(draft, line, key) {
  const place = draft.unread.findIndex((each) => each.line === line.line && each.name === line.name);
  if (place < 0) return;
  draft.unread.splice(place, 1);
  if (key === null) return;
  const face = faceOf(key);
  // A list may name its hero among its cards, and only a hero that a deck starts with has a back.
  if (line.section === "hero" || (face?.back && !draft.deck.hero)) draft.deck.hero = key;
  else put(draft.deck[line.section === "side" ? "side" : "cards"], key, line.count);
}

/** @param {Unread} line */
function lineCard(line) {
  /** @param {string | null} key */
  const take = (key) => bench.change((draft) => settle(draft, line, key));
  const suggestions = line.suggestions
    .flatMap((key) => faceOf(key) ?? [])
    .map((face) => {
      const printing = line.reason === "needs_set" && el("small", {}, face.key);
      const name = printing ? `${face.name} (${face.key})` : face.name;
      return button([medallion(face), face.name, printing], () => take(face.key), "", {
        "data-card": face.key,
        "aria-label": _("Use {name}", { name }),
      });
    });
  const lookElsewhere = () =>
    pickFor({
      title: _("Choose a card in place of “{name}”", { name: line.name }),
      help: line.message,
      heroes: line.section === "hero",
      take,
    });
  return el(
    "li",
    {},
    el("strong", {}, line.section === "hero" ? line.name : `${line.count} × ${line.name}`),
    el("p", {}, line.message),
    el("div", "suggestions", suggestions),
    el(
      "div",
      "suggestions",
      button(_("Find another…"), lookElsewhere, "quiet"),
      button(_("Leave it out"), () => take(null), "quiet"),
    ),
  );
}

function takeFirstSuggestions() {
  bench.change((draft) => {
    for (const line of draft.unread.filter((each) => each.suggestions.length)) settle(draft, line, line.suggestions[0]);
  });
}

export function mending() {
  const element = el("section", { class: "mending", "aria-label": _("Lines to mend") });
  let shown = "";
  bench.watch(() => {
    const { unread, advice } = bench.draft;
    const now = JSON.stringify(unread.map((line) => [line.line, line.suggestions.filter(faceOf)]));
    if (now === shown) return;
    shown = now;
    element.hidden = unread.length === 0;
    const several = unread.filter((line) => line.suggestions.length).length > 1;
    fill(
      element,
      advice.map((sentence) => el("p", "complaint", sentence)),
      several && button(_("Take each line's first suggestion"), takeFirstSuggestions),
      el("ul", {}, unread.map(lineCard)),
    );
    reviewZoom();
  });
  return element;
}
