/** The imported lines that gave no card. None is replaced or dropped but by the user's click. */

import { faceOf } from "../../card/faces.js";
import { reviewZoom } from "../../card/zoom.js";
import { button } from "../../lib/controls.js";
import { el, fill } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { ignoreRestOfClick } from "../clicks.js";
import { cardButton } from "../collection/picture.js";
import { bench, put } from "./bench.js";
import { pickFor } from "./picking.js";
import { isShown, show } from "./views.js";

/** @import { Face } from "../../card/faces.js" */
/** @import { View } from "./views.js" */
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
  const take = (key, section = line.section) => {
    ignoreRestOfClick();
    bench.change((draft) => settle(draft, { ...line, section }, key));
  };
  const piles = line.reason === "main_or_side" && [
    button(_("Side deck"), () => take(line.suggestions[0]), "primary"),
    button(_("Main deck"), () => take(line.suggestions[0], "main")),
  ];
  /** @param {Face} face */
  const suggestion = ({ key, name: bare }) => {
    const name = line.reason === "needs_set" ? `${bare} (${key})` : bare;
    return el("li", "offer", cardButton(key, { onclick: () => take(key), "aria-label": _("Use {name}", { name }) }));
  };
  const lookElsewhere = () =>
    pickFor({
      title: _("Choose a card in place of “{name}”", { name: line.name }),
      help: line.message,
      heroes: line.section === "hero",
      take: (key) => {
        take(key);
        if (bench.draft.unread.length > 0) show("mending");
      },
    });
  return el(
    "li",
    "unread",
    el(
      "div",
      "stack",
      el("h3", {}, line.section === "hero" ? line.name : `${line.count} × ${line.name}`),
      el("p", {}, line.message),
      el(
        "div",
        "row",
        piles || button(_("Find another…"), lookElsewhere),
        button(_("Leave it out"), () => take(null)),
      ),
    ),
    el("ul", "suggestions", line.suggestions.flatMap((key) => faceOf(key) ?? []).map(suggestion)),
  );
}

function takeFirstSuggestions() {
  ignoreRestOfClick();
  bench.change((draft) => {
    for (const line of draft.unread.filter((each) => each.suggestions.length)) settle(draft, line, line.suggestions[0]);
  });
}

/** A view that is there only while it has lines. @returns {View} */
export function mending() {
  const element = el("section", "mending scroller");
  const count = el("b");
  let shown = "";
  bench.watch(() => {
    const { unread, advice } = bench.draft;
    const now = JSON.stringify(unread.map((line) => [line.line, line.suggestions.filter(faceOf)]));
    if (now === shown) return;
    shown = now;
    count.textContent = String(unread.length || "");
    if (unread.length === 0 && isShown("mending")) show("list");
    const several = unread.filter((line) => line.suggestions.length).length > 1;
    const help = _("Click the card that you want for each. Nothing is replaced or dropped until you say so.");
    fill(
      element,
      el(
        "header",
        "errand",
        el("div", {}, el("h2", {}, _("These lines gave no card")), el("p", "soft", help)),
        several && button(_("Take each line's first suggestion"), takeFirstSuggestions),
      ),
      advice.map((sentence) => el("p", "complaint", sentence)),
      el("ul", {}, unread.map(lineCard)),
    );
    reviewZoom();
  });
  return { id: "mending", icon: "hint", label: [_("To mend"), " ", count], element };
}
