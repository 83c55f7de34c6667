/** One adventure: packs to open, the deck, and the ladder. */

import "../shell.js";
import { faceOf } from "../card/faces.js";
import { reviewZoom } from "../card/zoom.js";
import { button, linkButton } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { el, fill, part, styled } from "../lib/dom.js";
import { _, ngettext } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { attempt, toast } from "../lib/toast.js";
import { ladder } from "./ladder.js";
import { builderLink, calling, laidOut, portrait, stack, unwrapped, withFaces, wrapper } from "./pieces.js";

/** @import { AdventureView, Stack } from "./shapes.js" */

const MOST_PACKS_SHOWN = 6;

let busy = false;

/** @param {string} path @param {object} body @param {(view: AdventureView) => unknown} then */
function change(path, body, then) {
  if (busy) return;
  busy = true;
  attempt(async () => then(show(await withFaces(`${location.pathname}/${path}`, "POST", body)))).finally(() => {
    busy = false;
  });
}

/** @param {AdventureView} before @param {HTMLDialogElement} [last] The window of the pack before. */
function openPack(before, last) {
  change("pack", { opened: before.opened }, (view) => {
    last?.close();
    const review = () => {
      dialog.close();
      openSwaps(view);
    };
    const next = view.packs.length
      ? button(_("Next pack"), () => openPack(view, dialog), "primary")
      : view.swaps.in.length > 0 && button(_("See what could go in my deck"), review, "primary");
    const dialog = openDialog(before.packs[0].name, unwrapped(view.unwrapped ?? []), {
      kind: "unwrapping",
      actions: [button(_("Done"), () => dialog.close(), next ? "" : "primary"), next],
    });
  });
}

/** @param {AdventureView} view */
function openSwaps({ swaps }) {
  /** @param {string} title @param {Stack[]} stacks */
  const group = (title, stacks) => [el("h3", {}, title), el("ul", "pack-cards swapped", stacks.map(stack))];
  const agree = () =>
    change("suggested-deck", {}, () => {
      dialog.close();
      toast(_("The deck is saved."));
    });
  const dialog = openDialog(
    _("Suggested swaps"),
    [...group(_("Put in"), swaps.in), ...group(_("Take out"), swaps.out)],
    {
      kind: "unwrapping",
      actions: [builderLink(_("Choose for myself")), button(_("Make these swaps"), agree, "primary")],
    },
  );
}

/** @param {AdventureView} view */
function heading(view) {
  const { hero, beaten, opponents, cards, swaps } = view;
  const swapped = swaps.in.reduce((sum, { copies }) => sum + copies, 0);
  const suggest = ngettext("{n} suggested swap", "{n} suggested swaps", swapped);
  return el(
    "header",
    "banner plaque",
    portrait(hero),
    el(
      "div",
      {},
      el("h1", {}, faceOf(hero)?.name, " ", el("small", "soft", calling(hero))),
      el("p", "soft", _("{beaten} of {opponents} opponents beaten · {cards} cards", { beaten, opponents, cards })),
      styled(el("div", "way"), { share: beaten / opponents }),
    ),
    el(
      "div",
      "row",
      swapped > 0 && button([icon("arcane"), suggest], () => openSwaps(view)),
      builderLink(_("Deck and collection")),
    ),
  );
}

/** @param {AdventureView} view */
function prizes(view) {
  const packs = view.packs.slice(0, MOST_PACKS_SHOWN).map((pack) => wrapper(pack));
  return el(
    "section",
    "plaque arena prizes",
    el("h2", {}, ngettext("You have {n} pack to open", "You have {n} packs to open", view.packs.length)),
    el("div", { class: "six-packs", onclick: () => openPack(view) }, packs),
    button(_("Open a pack"), () => openPack(view), "primary"),
  );
}

/** @param {AdventureView} view */
function show(view) {
  const isOver = view.beaten === view.opponents;
  fill(
    part("content"),
    heading(view),
    view.packs.length > 0 && prizes(view),
    isOver &&
      el(
        "section",
        "plaque arena",
        el("div", "crowned", icon("crown")),
        el("h2", {}, _("You have beaten every opponent!")),
        linkButton(_("Begin another adventure"), "/adventures"),
      ),
    ladder(view),
    el("section", "stack", el("h2", {}, _("Your deck")), laidOut(view.deck.columns)),
  );
  reviewZoom();
  return view;
}

addEventListener("pageshow", (event) => event.persisted && location.reload());
attempt(async () => show(await withFaces(`${location.pathname}/view`)));
