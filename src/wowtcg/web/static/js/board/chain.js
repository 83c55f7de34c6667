import { faceOf } from "../card/faces.js";
import { medallion } from "../card/tile.js";
import { el, fill, part } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { pieceCard } from "./piece.js";

/** @import { Link } from "../protocol.js" */
/** @import { Scene } from "./scene.js" */

/** @param {Link} link */
function caption(link) {
  if (link.sort === "proposal") return _("Proposes an attack");
  if (link.sort === "resource") return _("Places a resource");
  return link.x ? `X = ${link.x}` : link.sort === "card" ? "" : link.text;
}

/** @param {Scene} scene @param {Link} link @param {boolean} top */
function linkItem(scene, link, top) {
  const face = faceOf(link.source.card);
  const whole = top && face && link.sort === "card" && pieceCard(link.source);
  return el(
    "li",
    { class: "link", "data-card": face?.key, "data-id": !whole && link.id, tabindex: !whole && -1 },
    whole,
    face && medallion(face),
    el(
      "div",
      {},
      el("strong", {}, face?.name ?? _("A hidden card")),
      el("small", {}, scene.name(link.seat)),
      el("p", {}, caption(link)),
    ),
  );
}

/** The newest link, which resolves first, is at the top. @param {Scene} scene */
export function drawChain(scene) {
  const links = scene.view.chain.toReversed();
  part("chain").toggleAttribute("data-busy", links.length > 0);
  fill(
    part("chain"),
    el("h2", {}, icon("chain"), _("Chain"), el("span", "soft", links.length || _("Empty"))),
    el(
      "ol",
      {},
      links.map((link, place) => linkItem(scene, link, place === 0)),
    ),
  );
}
