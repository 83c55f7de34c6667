/** One seat's page of an event. It asks the server again every so often, for as long as others may change anything. */

import "../shell.js";
import { fitMasthead } from "../builder/visitor.js";
import { reviewZoom } from "../card/zoom.js";
import { Refusal } from "../lib/api.js";
import { el, fill, part } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { recall } from "../lib/preferences.js";
import { attempt, toast } from "../lib/toast.js";
import { deckChoice, ownDeck } from "./choosing.js";
import { company, invitations, standIn } from "./company.js";
import { draftPack, draftPicks } from "./drafting.js";
import { withFaces } from "./pieces.js";
import { nextUp, results } from "./rounds.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { EventView, Send } from "./shapes.js" */

const POLL_MS = 1200;
const NOTICE_MS = 2500;

/** @type {EventView | undefined} */
let shown;
let changes = 0;
let sending = false;

/** @type {Send} */
async function send(path, body = {}) {
  if (sending) return;
  sending = true;
  changes += 1;
  await attempt(async () => show(await withFaces(`${location.pathname}/${path}`, "POST", body))).finally(() => {
    sending = false;
  });
}

/** A part is drawn again only when what it shows has changed, so that nothing moves under the reader's hand.
 * @param {(view: EventView) => unknown} shows @param {(view: EventView, send: Send) => Child | Child[]} draw */
function section(shows, draw) {
  const element = part("content").appendChild(el("section", "stack"));
  let last = "";
  return (/** @type {EventView} */ view) => {
    const now = JSON.stringify([shows(view)]);
    if (now !== last) fill(element, draw(view, send));
    last = now;
  };
}

/** @param {EventView} view */
function heading({ title, stage, kind }) {
  const steps = [
    ...(kind === "draft" ? [["drafting", _("Draft")]] : []),
    ["building", _("Build")],
    ["playing", _("Rounds")],
    ["finished", _("Result")],
  ].map(([id, name]) => el("li", { "aria-current": id === stage && "step" }, name));
  return el("header", "banner", el("h1", {}, title), el("ol", "steps", steps));
}

const sections = [
  section(({ stage }) => stage, heading),
  section(({ seats }) => seats.map(({ arrived, level }) => arrived || level), invitations),
  section(({ seats }) => seats, company),
  section(({ seats, you, stage }) => [seats[you].level, stage], standIn),
  section(({ draft, seats }) => draft && [draft, seats[draft.comes_from].name, seats[draft.passes_to].name], draftPack),
  section(({ draft }) => draft?.picks, draftPicks),
  section(({ stage, deck }) => [stage, deck], deckChoice),
  section(({ table, rounds, seats, deck }) => [table, rounds, seats, deck], nextUp),
  section(({ rounds, seats }) => [rounds, seats], results),
  section(({ deck, stage }) => [deck, stage], ownDeck),
];

/** @param {EventView} view */
function show(view) {
  const before = shown;
  shown = view;
  for (const draw of sections) draw(view);
  reviewZoom();
  document.title = `${view.table || view.draft?.pack.length ? "● " : ""}${view.title}`;
  if (before && before.stage !== view.stage) scrollTo(0, 0);
  if (before && !before.table && view.table && !view.table.begun && !view.seats[view.you].level) {
    const { url } = view.table;
    toast(_("Your table is ready."));
    setTimeout(() => location.assign(url), sending ? 0 : NOTICE_MS);
  }
}

async function look() {
  const asked = changes;
  const view = await withFaces(`${location.pathname}/view`);
  if (asked === changes && !sending) show(view);
}

async function keepLooking() {
  const isAlone = shown?.seats.filter((seat) => seat.is_person).length === 1;
  try {
    if (shown?.stage === "playing" || (shown?.stage !== "finished" && !isAlone)) await look();
    away.hidden = true;
  } catch (error) {
    away.textContent = error instanceof Refusal ? error.message : _("The server did not answer. Is it still running?");
    away.hidden = false;
  }
  setTimeout(keepLooking, POLL_MS);
}

const away = el("p", { class: "complaint", role: "alert", hidden: true });
part("content").prepend(away);
fitMasthead();
addEventListener("pageshow", (event) => event.persisted && location.reload());
attempt(async () => {
  await look();
  if (!shown?.named && recall("name", "")) await send("name", { name: recall("name", "") });
  setTimeout(keepLooking, POLL_MS);
});
