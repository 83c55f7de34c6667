/** The pack in front of a drafter, and their picks so far. */

import { faceOf } from "../card/faces.js";
import { button } from "../lib/controls.js";
import { confirmFirst } from "../lib/dialog.js";
import { el, fill, styled } from "../lib/dom.js";
import { _, ngettext } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { calling, laidOut, packCard, portrait } from "./pieces.js";

/** @import { EventView, Send } from "./shapes.js" */

/** A first click chooses a card and a second takes it, so that a slip costs nothing. @param {EventView} view @param {Send} send */
export function draftPack({ draft, seats }, send) {
  if (!draft) return null;
  const { number, pack, pack_size } = draft;
  let chosen = -1;
  const take = () => send("pick", { number, card: pack[chosen].card }).then(scrollToPack);
  const taker = button(_("Choose a card"), take, "primary", { disabled: true });
  /** @param {number} place */
  const choose = (place) => {
    chosen = place;
    for (const [other, slot] of slots.entries()) slot.toggleAttribute("data-chosen", other === place);
    taker.disabled = false;
    fill(taker, _("Take {name}", { name: faceOf(pack[place].card)?.name ?? "" }));
  };
  const slots = pack.map((opened, place) => {
    const onclick = () => (chosen === place ? take() : choose(place));
    return styled(packCard(opened, { onclick }, ...(opened.heroes ?? []).map((hero) => portrait(hero))), { place });
  });
  const advise = () => {
    choose(pack.findIndex(({ card }) => card === draft.advice));
    slots[chosen].scrollIntoView({ block: "center", behavior: "smooth" });
  };
  const hurry = () =>
    confirmFirst(_("Have a bot make your picks from the packs that are waiting?"), _("Pick for me"), () =>
      send("pick-the-rest"),
    );
  const where = { pack: Math.floor(number / pack_size) + 1, packs: draft.packs, pick: (number % pack_size) + 1 };
  const leanings = draft.leanings.map(({ hero, playable }) =>
    el(
      "li",
      "entrant",
      portrait(hero),
      el(
        "span",
        {},
        el("strong", {}, calling(hero)),
        el("small", {}, ngettext("{n} card fits", "{n} cards fit", playable)),
      ),
    ),
  );
  return [
    el(
      "header",
      { class: "banner", id: "pack" },
      el(
        "div",
        {},
        el("h2", {}, _("Pack {pack} of {packs}, pick {pick}", where)),
        el("p", "soft", _("The rest goes to {name}.", { name: seats[draft.passes_to].name })),
      ),
      leanings.length
        ? el("ul", { class: "company leanings", "aria-label": _("Heroes that suit your picks") }, leanings)
        : el("p", "soft", _("You will need 30 cards for one hero, so settle on a class and a faction.")),
    ),
    pack.length
      ? el("ul", "pack-cards dealt", slots)
      : el("p", "first-steps soft", _("Waiting for {name} to pass a pack.", { name: seats[draft.comes_from].name })),
    pack.length > 0 &&
      el(
        "div",
        "pick-bar",
        button([icon("hint"), _("Hint")], advise),
        taker,
        button([icon("skip"), el("span", {}, _("Pick for me"))], hurry, "quiet", { "aria-label": _("Pick for me") }),
      ),
  ];
}

/** On a phone, a pack is several screens long. */
function scrollToPack() {
  const heading = document.getElementById("pack");
  if (heading && heading.getBoundingClientRect().top < 0) heading.scrollIntoView();
}

/** @param {EventView} view */
export function draftPicks({ draft }) {
  return draft?.number ? [el("h2", {}, _("Your picks: {count}", { count: draft.number })), laidOut(draft.picks)] : null;
}
