/** A seat's hero, with who plays it, its health, its resources and its piles. */

import { faceOf } from "../card/faces.js";
import { tile } from "../card/tile.js";
import { el, styled } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { raidGuide } from "../rules/raids.js";
import { pieceTile } from "./piece.js";
import { piles, resources } from "./piles.js";

/** @import { IconName } from "../lib/icons.js" */
/** @import { Child } from "../lib/dom.js" */
/** @import { Piece, Side } from "../protocol.js" */
/** @import { Scene } from "./scene.js" */

/** @param {Piece | undefined} hero */
function healthBar(hero) {
  if (!hero?.health) return null;
  const left = Math.max(0, hero.health.value - (hero.damage ?? 0));
  return styled(el("div", "health-bar", el("span", {}, `${left} / ${hero.health.value}`)), {
    left: left / hero.health.value,
  });
}

/** @param {IconName} sign @param {string} meaning */
function mark(sign, meaning) {
  return el("span", { class: "mark", title: meaning, role: "img", "aria-label": meaning }, icon(sign));
}

/** @param {Scene} scene @param {Side} side @param {string} title */
function nameLine(scene, side, title) {
  const seat = scene.seats[side.seat];
  return el(
    "div",
    "plate-name",
    scene.standing?.leader === side.seat && mark("crown", _("Raid leader")),
    el("strong", { title }, title),
    seat.level && mark("bot", _("Played by a bot")),
    !seat.level && seat.connected === false && el("span", "tag", _("Away")),
  );
}

/** What the raid says of this seat. A press explains each. @param {Scene} scene @param {Side} side */
function badges({ standing }, side) {
  const held = standing?.badges.filter(({ seat }) => seat === side.seat) ?? [];
  if (!standing || held.length === 0) return null;
  const tags = held.map(({ kind, number, out_of }) => {
    const { name, about, tone } = raidGuide(standing.raid).badges[kind];
    const count = number === null ? "" : ` ${number}${out_of === null ? "" : `/${out_of}`}`;
    return el("button", { class: "tag", "data-badge": kind, "data-tone": tone, title: about }, name + count);
  });
  return el("div", "badges", tags);
}

/** @param {Scene} scene @param {Side} side @param {{title?: string, more?: Child}} extras */
export function plate(scene, side, { title = scene.name(side.seat), more } = {}) {
  const hero = scene.hero(side);
  const absent = faceOf(scene.seats[side.seat].hero);
  return el(
    "div",
    {
      class: "plate",
      "data-seat": side.seat,
      "data-own": side === scene.own,
      "data-out": side.out,
      "data-turn": scene.view.turn_seat === side.seat && scene.view.turn > 0,
      "data-deciding": scene.view.decision?.seat === side.seat,
    },
    hero ? pieceTile(scene, [hero]) : absent && tile({ ...absent, health: null }),
    el(
      "div",
      "plate-facts",
      nameLine(scene, side, title),
      side.out
        ? el("p", "fallen", icon("skull"), _("Out of the game"))
        : [healthBar(hero), resources(side), piles(scene, side)],
    ),
    more,
    badges(scene, side),
  );
}
