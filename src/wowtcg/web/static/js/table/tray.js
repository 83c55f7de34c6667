/** The panel over the board for a decision that can't be answered on the board itself. It can be laid aside. */

import { pieceCard } from "../board/piece.js";
import { ZONE_NAMES } from "../board/piles.js";
import { faceOf } from "../card/faces.js";
import { medallion } from "../card/tile.js";
import { button } from "../lib/controls.js";
import { all, el, fill, part } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { groupBy } from "../lib/lists.js";
import { nameChooser, numberChooser, optionList, routeChooser } from "./choosers.js";
import { isOnScreen } from "./offers.js";
import { optionButton } from "./option-button.js";
import { session } from "./session.js";
import { hasManyShares, shareChooser } from "./sharing.js";

/** @import { Scene } from "../board/scene.js" */
/** @import { Child } from "../lib/dom.js" */
/** @import { Glimpse, Option, Prompt } from "../protocol.js" */
/** @typedef {{body: Child | Child[], footer?: Child[]}} Contents */

/** @param {Scene} scene @param {Prompt} prompt @returns {Contents} */
function openingHand(scene, prompt) {
  const first = scene.view.turn_seat;
  const order = first === prompt.seat ? _("You go first.") : _("{name} goes first.", { name: scene.name(first) });
  return {
    body: [el("p", "soft", order), el("div", "spread opening", scene.own?.hand.map(pieceCard))],
    footer: prompt.options.map((option) => optionButton(option, option.verb === "no")),
  };
}

/** @param {Option} option */
const isPlain = (option) => !option.card || option.card.player !== undefined;

/** @param {Scene} scene @param {Prompt} prompt @returns {Contents} */
function cardsElsewhere(scene, prompt) {
  const cards = prompt.options.flatMap((option) => (isPlain(option) ? [] : [/** @type {Glimpse} */ (option.card)]));
  const piles = groupBy(cards, ({ seat, zone }) => `${scene.name(seat ?? 0)} · ${ZONE_NAMES[zone ?? "play"]}`);
  const spread = (/** @type {Glimpse[]} */ pile) =>
    el(
      "div",
      "spread",
      pile.map((card) => pieceCard(scene.pieces.get(card.id) ?? card)),
    );
  return {
    body: [...piles].flatMap(([name, pile]) => [el("h3", {}, name), spread(pile)]),
    footer: prompt.options.filter(isPlain).map((option) => optionButton(option, option.verb === "done")),
  };
}

/** @type {Record<string, (scene: Scene, prompt: Prompt) => Contents>} */
const CONTENTS = {
  mulligan: openingHand,
  mode: optionList,
  trigger_order: optionList,
  replacement: optionList,
  damage_order: optionList,
  x: numberChooser,
  name: nameChooser,
  route: routeChooser,
};

/** @param {Prompt} prompt */
function contentsFor(prompt) {
  if (prompt.kind in CONTENTS) return CONTENTS[prompt.kind];
  if (prompt.kind === "priority") return null;
  if (hasManyShares(prompt)) return shareChooser;
  if (prompt.options.some((option) => !isPlain(option) && !isOnScreen(option))) return cardsElsewhere;
  return prompt.options.filter(isPlain).length > 3 ? optionList : null;
}

export function hasTray() {
  return part("tray").childElementCount > 0;
}

/** @type {Prompt | null} */
let drawnFor = null;

function draw() {
  const { scene, prompt } = session;
  const place = part("tray");
  if (prompt === drawnFor) {
    for (const choice of all("[data-option]", place))
      choice.toggleAttribute("data-hinted", choice.dataset.option === session.hint?.key);
    return;
  }
  drawnFor = prompt;
  fill(place);
  place.removeAttribute("data-aside");
  const contents = scene && prompt && contentsFor(prompt)?.(scene, prompt);
  if (!contents) return;
  const source = faceOf(prompt.source?.card);
  const layAside = () => place.toggleAttribute("data-aside");
  const cancel = scene.state.can.cancel && button(_("Cancel"), () => session.move("cancel"), "quiet");
  fill(
    place,
    el(
      "section",
      { class: "panel snug tray", role: "dialog", "aria-label": prompt.text },
      el(
        "header",
        {},
        source && medallion(source),
        el("h2", {}, prompt.text),
        button([icon("eye"), el("span", "wide-only", _("See the table"))], layAside, "quiet", {
          "aria-label": _("See the table"),
        }),
      ),
      el("div", "panel-body", contents.body),
      (cancel || Boolean(contents.footer?.length)) && el("footer", {}, cancel, contents.footer),
    ),
    button(_("Back to the choice"), layAside, "", { "data-return": true }),
  );
  all("[data-focus]", place)[0]?.focus();
}

export function keepTray() {
  session.on("controls", draw);
}
