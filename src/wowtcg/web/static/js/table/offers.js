/** Which of the prompt's options belong to which card on the screen. */

import { elementOf, idsOf, isOnTable } from "../board/piece.js";
import { isShown, nearest, part } from "../lib/dom.js";
import { session } from "./session.js";

/** @import { Defender, Option } from "../protocol.js" */

/** The card that a pointer means. An attachment covers much of a small host, so it yields unless it is lit itself.
 * @param {EventTarget | null} target */
export function cardAt(target) {
  const host = nearest(target, '.attachments > [data-light=""]')?.parentElement;
  return nearest(host ?? target, "[data-id]");
}

/** @param {HTMLElement} element @returns {Option[]} */
export function offersFor(element) {
  const ids = idsOf(element);
  const options = session.prompt?.options ?? [];
  const own = options.filter(({ cards }) => cards.some((id) => ids.includes(id)));
  const found = own.length
    ? own
    : options.filter(({ card }) => card?.player !== undefined && session.scene?.standIn(card) === ids[0]);
  // The cards of a stack are alike, so one card's options do for all.
  return found.filter((option) => option.card?.id === found[0].card?.id);
}

/** @param {Option} option */
export function isOnScreen({ card }) {
  return Boolean(card && [part("board"), part("chain")].some((root) => isShown(elementOf(card.id, root))));
}

/** Those of the element's cards that could attack. @param {HTMLElement} element */
export function attackersIn(element) {
  return idsOf(element).filter((id) => session.prompt?.defenders[id]);
}

/** The ways in which the chosen attackers could attack the element's card. @param {HTMLElement} element @returns {Defender[]} */
export function defencesOf(element) {
  const { scene, prompt } = session;
  const ids = idsOf(element);
  const seat = scene?.view.seats.find((side) => side.hero === ids[0])?.seat;
  const isPlayer = (/** @type {Defender} */ way) => seat !== undefined && way.player === seat;
  const ways = [...session.attackers].flatMap((id) => prompt?.defenders[id] ?? []);
  const found = ways.filter((way) => way.card === ids[0] || isPlayer(way));
  return [...new Map(found.map((way) => [way.key, way])).values()];
}

/** If not, as when a face-down resource can be sabotaged, the tray has to lay them out. @param {Option} attack */
export function seesAllDefenders(attack) {
  const ways = session.prompt?.defenders[attack.card?.id ?? 0] ?? [];
  return ways.every(({ card, player }) => player !== null || isOnTable(card));
}

/** Every ally that could attack and do harm, and the hero if it has ATK of its own. */
export function wholeParty() {
  const ids = Object.keys(session.prompt?.defenders ?? {}).map(Number);
  return ids.filter((id) => (session.scene?.pieces.get(id)?.atk?.value ?? 0) > 0);
}

/** Whether the viewer is asked what to do with their turn. */
export function isMainWindow() {
  return Boolean(session.prompt?.main);
}
