/** What can be done with the whole deck. */

import { request } from "../../lib/api.js";
import { button } from "../../lib/controls.js";
import { confirmFirst, openDialog } from "../../lib/dialog.js";
import { el } from "../../lib/dom.js";
import { _, ngettext } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { attempt, toast } from "../../lib/toast.js";
import { openTable } from "../../start/opening.js";
import { sameCards, total } from "../deck.js";
import { SAVED } from "../drafts.js";
import { openExport } from "../exporting.js";
import { bringToTable } from "../visitor.js";
import { bench } from "./bench.js";
import { obstacles } from "./summary.js";

/** @import { SeatSetUp } from "../../start/opening.js" */

let saving = false;

/** @param {() => unknown} then Only once it is saved. */
export function save(then = () => toast(_("The deck is saved.")), replace = false) {
  if (saving || !bench.deck.hero) return;
  saving = true;
  attempt(async () => {
    if (await bench.save(replace)) return then();
    const question = _("A different deck is already saved as “{name}”. Replace it, or cancel and rename this one.", {
      name: bench.named.name,
    });
    confirmFirst(question, _("Replace it"), () => save(then, true));
  }).finally(() => {
    saving = false;
  });
}

/** @returns {Promise<void>} */
export function fillTheRest() {
  return attempt(async () => {
    const { deck, heroic } = bench.draft;
    const { cards } = await request(`/api/builder/fill?heroic=${heroic}`, "POST", deck);
    // An edit made meanwhile would be lost.
    if (!sameCards(deck, bench.deck)) return fillTheRest();
    bench.change((draft) => Object.assign(draft.deck, { cards }));
    toast(ngettext("{n} card was added.", "{n} cards were added.", total(cards) - total(deck.cards)));
  });
}

export function exportDeck() {
  openExport(
    bench.named,
    bench.draft.unread.length > 0 && _("The lines that still need mending are not in this list."),
  );
}

export function revert() {
  bench.change((draft) => Object.assign(draft, { deck: structuredClone(draft.origin), unread: [] }));
}

export function removeBarred() {
  const barred = bench.review?.barred ?? [];
  bench.change(({ deck }) => {
    for (const key of barred) for (const pile of [deck.cards, deck.side]) delete pile[key];
  });
}

/** Goes on if the deck may be played, and otherwise says why not. @param {() => unknown} go */
export function whenLegal(go) {
  return attempt(async () => {
    const found = obstacles(await bench.settled());
    if (found.length === 0) await go();
    else
      openDialog(
        _("This deck can't be played yet"),
        found.map((line) => el("p", {}, line)),
      );
  });
}

export function bring() {
  return whenLegal(() => save(() => bringToTable(bench.named)));
}

/** @param {"duel" | "raid"} mode */
function sitDown(mode) {
  /** @type {SeatSetUp} */
  const me = { player: "here", deck: SAVED + bench.draft.origin.name };
  /** @param {string} level @returns {SeatSetUp} */
  const bot = (level) => ({ player: "bot", level, deck: null });
  if (mode === "duel") return openTable({ mode, seats: [me, bot("normal")] });
  return openTable({ mode, seats: [bot("easy"), bot("normal"), me, bot("normal")], heroic: bench.draft.heroic });
}

export function play() {
  return whenLegal(() =>
    openDialog(
      _("Play this deck"),
      [
        button([icon("swords"), _("Duel a bot")], () => save(() => sitDown("duel")), "primary"),
        button([icon("skull"), _("Raid with two bots")], () => save(() => sitDown("raid"))),
        el("p", "soft", _("The deck is saved first. For friends or other settings, choose it on the first page.")),
      ],
      { kind: "play-choices" },
    ),
  );
}
