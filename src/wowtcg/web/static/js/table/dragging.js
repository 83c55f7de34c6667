/** Dragging a card from the hand to play or place it, and an attacker to its defender. */

import { idsOf } from "../board/piece.js";
import { faceOf } from "../card/faces.js";
import { hideZoom } from "../card/zoom.js";
import { all, el, nearest, part, styled } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { attack, chooseAttackers, showActions } from "./gestures.js";
import { attackersIn, cardAt, offersFor } from "./offers.js";
import { session } from "./session.js";

/** @typedef {{move: (event: PointerEvent) => void, drop: (under: Element | null) => void, end: () => void}} Drag */

const SLACK = 10;

/** The card on which an ability was dropped, which answers its first question if that is for a target. */
let droppedOn = 0;

/** @param {PointerEvent} event */
const under = (event) => document.elementFromPoint(event.clientX, event.clientY);

/** @param {HTMLElement} element @returns {Drag} */
function dragAttacker(element) {
  chooseAttackers([...session.attackers, ...attackersIn(element)]);
  return {
    move() {},
    drop(place) {
      const defender = cardAt(place);
      if (defender !== element && !(defender && attack(defender))) chooseAttackers([]);
    },
    end() {},
  };
}

/** @param {HTMLElement} element @returns {Drag} */
function dragFromHand(element) {
  const offers = offersFor(element);
  const plays = offers.filter(({ verb }) => ["play", "place_up"].includes(verb));
  const placing = offers.find(({ verb }) => verb === "place_up") ?? offers.find(({ verb }) => verb === "place_down");
  const aims = plays.length > 0 && faceOf(element.dataset.card)?.types.join() === "Ability";
  const targetAt = (/** @type {Element | null} */ place) =>
    aims ? nearest(cardAt(place), ".far [data-id], .near [data-id]") : null;
  const ghost = part("effects").appendChild(el("div", "carried", element.cloneNode(true)));
  const well = el("div", "well", icon("resource"), _("As a resource"));
  if (placing) all(".plate[data-own] .plate-facts")[0]?.append(well);
  element.toggleAttribute("data-lifted", true);
  return {
    move(event) {
      styled(ghost, { x: `${event.clientX}px`, y: `${event.clientY}px` });
      const over = nearest(under(event), ".well") ?? targetAt(under(event));
      for (const former of all("[data-over]")) former.removeAttribute("data-over");
      over?.toggleAttribute("data-over", true);
      ghost.toggleAttribute("data-aside", Boolean(over));
    },
    drop(place) {
      if (!nearest(place, ".far, .near, .strip")) return;
      const target = targetAt(place);
      if (placing && nearest(place, ".well")) session.answer(placing);
      else if (plays.length === 1) {
        droppedOn = target ? idsOf(target)[0] : 0;
        session.answer(plays[0]);
      } else showActions(element);
    },
    end() {
      for (const leftover of [ghost, well]) leftover.remove();
      for (const former of all("[data-over]")) former.removeAttribute("data-over");
      element.removeAttribute("data-lifted");
    },
  };
}

/** @param {PointerEvent} press */
function follow(press) {
  const element = cardAt(press.target);
  if (!element || press.button !== 0 || session.prompt?.kind !== "priority") return;
  const begin = element.closest(".hand")
    ? offersFor(element).length && dragFromHand
    : attackersIn(element).length && dragAttacker;
  if (!begin) return;
  /** @type {Drag | undefined} */
  let drag;
  const listening = new AbortController();
  const { signal } = listening;
  /** @param {PointerEvent} event */
  const move = (event) => {
    if (!drag && Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) > SLACK) {
      hideZoom();
      drag = begin(element);
    }
    drag?.move(event);
  };
  /** @param {PointerEvent} event */
  const release = (event) => {
    listening.abort();
    if (!drag) return;
    if (event.type === "pointerup") drag.drop(under(event));
    drag.end();
    addEventListener("click", (click) => click.stopPropagation(), {
      capture: true,
      once: true,
      signal: AbortSignal.timeout(50),
    });
  };
  addEventListener("pointermove", move, { signal });
  addEventListener("pointerup", release, { signal });
  addEventListener("pointercancel", release, { signal });
}

export function listenForDrags() {
  part("board").addEventListener("pointerdown", follow);
  session.on("scene", ({ state }) => {
    if (!state.latest || state.prompt?.kind === "x") return;
    const option = state.prompt?.kind === "target" && state.prompt.options.find(({ card }) => card?.id === droppedOn);
    droppedOn = 0;
    if (option) session.answer(option);
  });
}
