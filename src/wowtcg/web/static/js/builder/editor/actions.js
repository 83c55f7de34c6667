/** What can be done with the whole deck. */

import { request } from "../../lib/api.js";
import { button } from "../../lib/controls.js";
import { openDialog } from "../../lib/dialog.js";
import { el } from "../../lib/dom.js";
import { _, ngettext } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { attempt, toast } from "../../lib/toast.js";
import { openTable } from "../../start/opening.js";
import { sameCards, total } from "../deck.js";
import { BUNDLED, SAVED } from "../drafts.js";
import { openExport } from "../exporting.js";
import { library } from "../library.js";
import { bringToTable } from "../visitor.js";
import { bench } from "./bench.js";
import { obstacles } from "./summary.js";

/** @import { SeatSetUp } from "../../start/opening.js" */

const LONGEST_STEM = 94; // With its number, a name then fits the limit.

let saving = false;

/** @param {() => unknown} then Only once it is saved. */
export function save(then = () => toast(_("The deck is saved.")), replace = false) {
  if (saving || !bench.deck.hero) return;
  saving = true;
  attempt(async () => {
    if (await bench.save(replace)) return then();
    askAboutName(then, await freeName(bench.named.name));
  }).finally(() => {
    saving = false;
  });
}

/** @param {string} name */
async function freeName(name) {
  const taken = new Set((await library.list()).decks.map(({ deck }) => deck.name.toLowerCase()));
  const stem = name.replace(/ \(\d+\)$/, "").slice(0, LONGEST_STEM);
  let number = 2;
  while (taken.has(`${stem} (${number})`.toLowerCase())) number += 1;
  return `${stem} (${number})`;
}

/** @param {() => unknown} then @param {string} free */
function askAboutName(then, free) {
  const question = _("A different deck is already saved as “{name}”. Keep both, and this one is saved as “{free}”.", {
    name: bench.named.name,
    free,
  });
  /** @param {boolean} replace */
  const answer = (replace) => () => {
    dialog.close();
    if (!replace) bench.rename(free);
    save(then, replace);
  };
  const actions = [
    button(_("Cancel"), () => dialog.close()),
    button(_("Replace it"), answer(true), "danger"),
    button(_("Keep both"), answer(false), "primary"),
  ];
  const dialog = openDialog(_("Save the deck"), el("p", {}, question), { actions });
}

/** A bundled deck is played as it is. @param {() => unknown} then */
function saveIfOwn(then) {
  return bench.id.startsWith(BUNDLED) ? then() : save(then);
}

/** @returns {Promise<void>} */
export function fillTheRest() {
  return attempt(async () => {
    const { deck } = bench;
    const { cards } = await request(`/api/builder/fill?${new URLSearchParams(bench.purpose)}`, "POST", deck);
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
  return whenLegal(() => saveIfOwn(() => bringToTable(bench.named)));
}

/** @param {"duel" | "raid"} mode */
function sitDown(mode) {
  /** @type {SeatSetUp} */
  const me = { player: "here", deck: bench.id.startsWith(SAVED) ? bench.id : bench.id.slice(BUNDLED.length) };
  /** @param {string} level @returns {SeatSetUp} */
  const bot = (level) => ({ player: "bot", level, deck: null });
  const format = bench.format.id;
  if (mode === "duel") return openTable({ mode, format, seats: [me, bot("normal")] });
  return openTable({
    mode,
    format,
    seats: [bot("easy"), bot("normal"), me, bot("normal")],
    heroic: bench.draft.heroic,
  });
}

export function play() {
  return whenLegal(() =>
    openDialog(
      _("Play this deck"),
      [
        button([icon("swords"), _("Duel a bot")], () => saveIfOwn(() => sitDown("duel")), "primary"),
        button([icon("skull"), _("Raid with two bots")], () => saveIfOwn(() => sitDown("raid"))),
        !bench.id.startsWith(BUNDLED) && el("p", "soft", _("The deck is saved first.")),
        el("p", "soft", _("For friends or other settings, choose it on the first page.")),
      ],
      { kind: "play-choices" },
    ),
  );
}
