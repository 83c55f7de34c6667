/** Playing by keys. */

import { centre } from "../board/arrows.js";
import { all, isShown, nearest, part } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { activate, backOut, chooseWholeParty, showActions } from "./gestures.js";
import { session } from "./session.js";

/** @type {Record<string, [number, number]>} */
const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {string} selector */
const press = (selector) => all(selector).find(isShown)?.click();
const focusedCard = () => nearest(document.activeElement, "[data-id]");

/** @param {(card: HTMLElement) => unknown} act */
const withCard = (act) => () => {
  const card = focusedCard();
  if (card) act(card);
};

function attackWithAll() {
  chooseWholeParty();
  all('.far .plate > [data-light="target"]')[0]?.focus();
}

/** @type {{key: string, shown: string, meaning: string, act: () => unknown}[]} */
export const SHORTCUTS = [
  {
    key: " ",
    shown: _("Space"),
    meaning: _("Press the gold button: pass, end the turn, confirm"),
    act: () => press(".tray .primary, #answers .primary"),
  },
  { key: "Enter", shown: "Enter", meaning: _("Play, use or choose the card"), act: withCard(activate) },
  {
    key: "r",
    shown: "R",
    meaning: _("Place the card as a resource"),
    act: withCard((card) => card.parentElement?.querySelector("button")?.click()),
  },
  { key: "m", shown: "M", meaning: _("List what the card can do"), act: withCard(showActions) },
  { key: "a", shown: "A", meaning: _("Attack with all"), act: attackWithAll },
  {
    key: "Escape",
    shown: "Esc",
    meaning: _("Cancel, or skip the others' moves"),
    act: () => backOut() || press('[data-verb="skip"]'),
  },
  { key: "p", shown: "P", meaning: _("Pass until my turn"), act: () => press('[data-verb="pass_until"]') },
  { key: "h", shown: "H", meaning: _("Hint"), act: () => press('[data-tool="hint"]') },
  { key: "z", shown: "Z", meaning: _("Undo"), act: () => press('[data-tool="undo"]') },
  { key: "?", shown: "?", meaning: _("Rules and keywords"), act: () => press('[data-tool="rules"]') },
];

/** Moves the focus to the nearest card that way. @param {[number, number]} direction */
function moveFocus([across, down]) {
  const scope = all(".card-menu:not([hidden])")[0] ?? all(".tray").find(isShown);
  const places = scope ? all("[data-id], button", scope) : all("[data-id]", part("table"));
  const from = places.find((place) => place === document.activeElement);
  if (!from)
    return (
      places.findLast((place) => ["ready", "target"].includes(place.dataset.light ?? "")) ?? places.at(-1)
    )?.focus();
  const start = centre(from);
  const distance = (/** @type {HTMLElement} */ place) => {
    const [x, y] = [centre(place).x - start.x, centre(place).y - start.y];
    const ahead = x * across + y * down;
    return ahead > 12 ? ahead + 2 * Math.abs(x * down + y * across) : Number.POSITIVE_INFINITY;
  };
  places
    .filter((place) => Number.isFinite(distance(place)))
    .sort((one, other) => distance(one) - distance(other))[0]
    ?.focus();
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const control = nearest(event.target, "input, textarea, select, button, a");
  const typing = control?.matches("input:not([type=range]), textarea, select");
  if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]")) return;
  if (typing && event.key !== "Escape") return;
  if (event.key in DIRECTIONS) {
    if (control?.matches("input") || nearest(event.target, ".rail")) return;
    event.preventDefault();
    return moveFocus(DIRECTIONS[event.key]);
  }
  if (control?.matches("button, a") && [" ", "Enter"].includes(event.key)) return;
  const shortcut = SHORTCUTS.find(({ key }) => key.toLowerCase() === event.key.toLowerCase());
  if (!shortcut) return;
  event.preventDefault();
  if (!event.repeat && session.scene) shortcut.act();
}

export function listenForKeys() {
  addEventListener("keydown", onKey);
  // A button that kept the focus after a click would take the space bar for itself.
  part("table").addEventListener("click", (event) => event.detail > 0 && nearest(event.target, "button")?.blur(), {
    capture: true,
  });
}
