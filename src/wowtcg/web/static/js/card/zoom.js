/** Enlarges whatever has `data-card` on hover, keyboard focus or a long press. */

import { el, fill, nearest, placeWithin } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { closeOverlay, openOverlay, overlay } from "../lib/overlay.js";
import { card } from "./card.js";
import { faceOf, otherFace } from "./faces.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Face, Keyword } from "./faces.js" */
/** @import { Numbers } from "./numbers.js" */
/** What a page knows of a card beyond its face. @typedef {{now?: Numbers, notes?: Child[]}} Particulars */

const HOVER_MS = 260;
const AIMING_MS = 1000;
const PRESS_MS = 420;

const lens = overlay({ class: "zoom", role: "tooltip" });
/** @type {(element: HTMLElement) => Particulars} */
let particularsOf = () => ({});
/** @type {HTMLElement | null} */
let watched = null;
let timer = 0;
/** The touch under way opened or closed the enlarged view, and must do nothing else. */
let onlyLooking = false;

/** @param {string} title @param {Child | Child[]} body */
export function note(title, body, kind = "") {
  return el("div", `note ${kind}`, title && el("strong", {}, title), body);
}

/** @param {Keyword} keyword */
export function keywordNote({ name, english, help }) {
  return note(name === english ? name : `${name} ${english}`, help);
}

/** @param {Face} face @param {Particulars} particulars */
function enlarged(face, { now, notes = [] }) {
  const other = otherFace(face);
  const worthTurning = other && (other.text.length > 0 || other.key.length < face.key.length);
  const asides = [...notes, ...face.keywords.map(keywordNote)];
  return [
    face.image ? el("img", { class: "scan", src: face.image, alt: face.name }) : null,
    card(face, now),
    worthTurning && el("figure", {}, card(other), el("figcaption", {}, _("Other face"))),
    asides.some(Boolean) && el("div", "notes", asides),
  ];
}

/** @param {HTMLElement} element */
function show(element) {
  const face = faceOf(element.dataset.card);
  if (!face || !element.isConnected || element.closest("[data-no-zoom]")) return;
  fill(lens, enlarged(face, particularsOf(element)));
  openOverlay(lens);
  const box = element.getBoundingClientRect();
  const fitsRight = box.right + lens.offsetWidth + 24 < innerWidth;
  const fitsLeft = box.left - lens.offsetWidth - 24 > 0;
  const above = Boolean(element.closest(".hand")) || !(fitsRight || fitsLeft);
  lens.dataset.side = above || fitsRight ? "right" : "left";
  if (above) placeWithin(lens, box.left + box.width / 2 - 140, box.top - lens.offsetHeight - 44);
  else {
    const left = fitsRight ? box.right + 16 : box.left - lens.offsetWidth - 16;
    placeWithin(lens, left, box.top + (box.height - lens.offsetHeight) / 2);
  }
}

export function hideZoom() {
  clearTimeout(timer);
  watched = null;
  closeOverlay(lens);
}

/** @param {EventTarget | null} target @param {number} delay */
function watch(target, delay, byPress = false) {
  const element = nearest(target, "[data-card]");
  if (element === watched) return;
  const wasOpen = !lens.hidden;
  hideZoom();
  watched = element;
  if (!element) return;
  timer = setTimeout(
    () => {
      onlyLooking = byPress;
      show(element);
    },
    // Someone who is aiming wants to see the other targets.
    element.closest("[data-choosing] :is(.far, .near)") && !byPress ? AIMING_MS : wasOpen ? 40 : delay,
  );
}

/** @param {PointerEvent} event */
function onPress({ pointerType, target }) {
  const byTouch = pointerType !== "mouse";
  onlyLooking = byTouch && !lens.hidden;
  clearTimeout(timer);
  closeOverlay(lens);
  if (!byTouch) return;
  watched = null;
  if (!onlyLooking) watch(target, PRESS_MS, true);
}

/** A tap is enough to enlarge a card that can't be clicked. @param {PointerEvent} event */
function onRelease({ pointerType }) {
  if (pointerType === "mouse" || onlyLooking) return;
  clearTimeout(timer);
  if (watched && getComputedStyle(watched).cursor !== "pointer") {
    onlyLooking = true;
    show(watched);
  }
}

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopPropagation();
}

/** Closes the enlarged view if its card has left the page. */
export function reviewZoom() {
  if (watched && !watched.isConnected) hideZoom();
}

/** @param {(element: HTMLElement) => Particulars} [particulars] */
export function watchForZoom(particulars) {
  if (particulars) particularsOf = particulars;
  addEventListener(
    "pointermove",
    (event) => event.pointerType === "mouse" && !event.buttons && watch(event.target, HOVER_MS),
  );
  addEventListener("focusin", ({ target }) => (nearest(target, ":focus-visible") ? watch(target, HOVER_MS) : null));
  addEventListener("pointerdown", onPress);
  addEventListener("pointerup", onRelease);
  for (const ending of ["pointercancel", "wheel"]) addEventListener(ending, hideZoom, { passive: true });
  addEventListener("focusout", () => onlyLooking || hideZoom());
  document.documentElement.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && hideZoom());
  addEventListener("keydown", (event) => event.key === "Escape" && hideZoom());
  addEventListener("click", (event) => onlyLooking && event.detail > 0 && swallow(event), { capture: true });
  // A long press would open the browser's own menu.
  addEventListener("contextmenu", (event) => nearest(event.target, "[data-card]") && event.preventDefault());
}
