/** A whole card, as in a hand or a list. Its size follows the CSS variable `--card`, its width. */

import { emblem } from "../art/emblem.js";
import { el } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { icon, isIconName } from "../lib/icons.js";
import { badges, costBadge, spoken } from "./numbers.js";

/** @import { Face, Span } from "./faces.js" */
/** @import { Numbers } from "./numbers.js" */

/** What the style sheets choose a frame by, and the enlarged view finds a card by. @param {Face} face */
export function frame(face) {
  return {
    "data-card": face.key,
    "data-type": face.tags.includes("Boss") ? "Boss" : face.types[0],
    "data-faction": face.factions.length === 1 && face.factions[0],
    "data-class": face.classes.length === 1 && face.classes[0],
  };
}

/** The user's own image of the card, or else its emblem. @param {Face} face */
export function art(face) {
  const source = face.image ?? emblem(face);
  return el("img", { class: "art", src: source, alt: "", draggable: "false", "data-scan": Boolean(face.image) });
}

/** @param {Span} span */
function pictureOf({ style, ref = "" }) {
  if (style === "activate") return icon("exhausted");
  const name = ref.toLowerCase();
  return style === "icon" && isIconName(name) && icon(name);
}

/** Words in which cards' names can be enlarged, and symbols are drawn. @param {Span[]} spans */
export function prose(spans) {
  return spans.map((span) => {
    const { text, style, card } = span;
    if (!style && !card) return text;
    const picture = pictureOf(span);
    const attributes = { class: card ? "mention" : `span-${style}`, "data-card": card, title: picture && text };
    return el("span", attributes, picture ? [picture, el("span", "unseen", text)] : text);
  });
}

/** @param {Face} face */
export function rulesText(face) {
  return face.text.map((paragraph) => el("p", {}, prose(paragraph)));
}

/** How much room words take, a Chinese character counting double. @param {string} text @param {number[]} steps */
function bulk(text, steps) {
  const width = text.length + (text.match(/[\u2e80-\uffef]/g)?.length ?? 0) * 1.3;
  return steps.filter((step) => width > step).length;
}

/** @param {Face} face @param {Numbers} [now] The numbers of a card in play, where they are not the printed ones. */
export function card(face, now) {
  const wording = face.text.map((paragraph) => paragraph.map((span) => span.text).join("")).join(" ".repeat(18));
  return el(
    "div",
    { class: "card", ...frame(face), role: "img", "aria-label": spoken(face, now) },
    el(
      "div",
      { class: "card-title", "data-bulk": bulk(face.name, [17, 23, 30]) },
      el("strong", {}, face.name),
      face.name !== face.english_name && el("small", { lang: "en" }, face.english_name),
    ),
    el("div", "card-picture", el("div", "window", art(face)), badges(face, now)),
    el(
      "div",
      { class: "card-type", "data-bulk": bulk(face.type_line, [30, 42]) },
      face.instant && icon("instant"),
      face.type_line,
    ),
    el("div", { class: "card-text", "data-bulk": bulk(wording, [70, 130, 200, 290]) }, rulesText(face)),
    costBadge(face.cost),
  );
}

export function cardBack() {
  return el("div", { class: "card card-back", role: "img", "aria-label": _("A hidden card") });
}
