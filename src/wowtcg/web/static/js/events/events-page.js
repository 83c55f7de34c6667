/** Setting up an event, and the list of those that there are. */

import "../shell.js";
import { request } from "../lib/api.js";
import { button, labelled, segments, select, toggle } from "../lib/controls.js";
import { all, el, fill, part } from "../lib/dom.js";
import { _, ngettext } from "../lib/i18n.js";
import { LEVELS } from "../lib/levels.js";
import { recall, remember } from "../lib/preferences.js";
import { attempt } from "../lib/toast.js";
import { goToNewTable } from "../start/opening.js";
import { savedRow, withFaces, wrapper } from "./pieces.js";

/** @import { Choice } from "../lib/controls.js" */
/** @import { Pack, Stage } from "./shapes.js" */
/** @typedef {{id: string, url: string, title: string, stage: Stage, round: number, place: number, seats: number}} Listed */

const MOST_SEATS = 8;
const KINDS = [
  { id: "sealed", name: _("Sealed"), least: 2, about: _("Open six packs, choose a hero, and build a deck of 30.") },
  { id: "draft", name: _("Draft"), least: 4, about: _("Take one card and pass the pack on. Then build a deck of 30.") },
  { id: "constructed", name: _("Tournament"), least: 2, about: _("Everyone brings a deck of the format.") },
];

const usual = { set: "HOA", format: "classic", seats: 4, friends: 0, level: "normal", rules: "rulebook", match: false };
const order = { ...usual, ...recall("event", usual), kind: new URLSearchParams(location.search).get("kind") ?? "" };
const form = el("section", "stack event-form");

/** @param {number} from @param {number} to @param {(n: number) => string} name */
function numbers(from, to, name) {
  return Array.from({ length: to - from + 1 }, (_each, n) => ({ id: String(from + n), name: name(from + n) }));
}

/** @param {{sets: Pack[], formats: Choice[], rules: Choice[]}} offered */
function drawForm(offered) {
  const kind = KINDS.find(({ id }) => id === order.kind) ?? KINDS[0];
  order.kind = kind.id;
  order.seats = Math.max(order.seats, kind.least);
  order.friends = Math.min(order.friends, order.seats - 1);
  if (!offered.formats.some(({ id }) => id === order.format)) order.format = usual.format;
  /** @param {Partial<typeof order>} changes */
  const change = (changes) => {
    const controls = () => all("button, select, input", form);
    const focused = controls().indexOf(/** @type {HTMLElement} */ (document.activeElement));
    const scrolled = all(".shelf-of-packs", form)[0]?.scrollLeft ?? 0;
    Object.assign(order, changes);
    drawForm(offered);
    all(".shelf-of-packs", form)[0]?.scrollTo(scrolled, 0);
    controls()[focused]?.focus({ preventScroll: true });
  };
  /** @param {string} label @param {Choice[]} choices @param {"seats" | "friends" | "level" | "format" | "rules"} field */
  const menu = (label, choices, field) =>
    labelled(
      label,
      select(label, choices, String(order[field]), (id) => change({ [field]: /^\d$/.test(id) ? Number(id) : id })),
    );
  const seats = numbers(kind.least, MOST_SEATS, (n) => {
    return `${n} · ${ngettext("{n} round", "{n} rounds", Math.ceil(Math.log2(n)))}`;
  });
  const friends = numbers(0, order.seats - 1, (n) => (n ? String(n) : _("None, only bots")));
  const packs = offered.sets.map((pack) =>
    wrapper(pack, { "aria-pressed": String(pack.id === order.set), onclick: () => change({ set: pack.id }) }),
  );
  const start = () => {
    remember("event", order);
    goToNewTable("/api/events", order);
  };
  fill(
    form,
    el(
      "header",
      "banner",
      el("div", {}, el("h1", {}, kind.name), el("p", "soft", kind.about)),
      segments(_("Kind of event"), KINDS, kind.id, (kind) => change({ kind })),
    ),
    kind.id !== "constructed" && el("div", "shelf-of-packs", packs),
    el(
      "div",
      "row settings",
      kind.id === "constructed" && menu(_("Format"), offered.formats, "format"),
      menu(_("Seats"), seats, "seats"),
      menu(_("Friends, by link"), friends, "friends"),
      order.friends < order.seats - 1 && menu(_("The other seats"), LEVELS, "level"),
      menu(_("Rule set"), offered.rules, "rules"),
      toggle(_("Best of three"), "", order.match, (match) => change({ match })),
      button(_("Start"), start, "primary"),
    ),
  );
}

/** @param {Listed} event */
function stateOf({ stage, round, place, seats }) {
  if (stage === "finished") return _("Place {place} of {seats}", { place, seats });
  if (stage === "playing") return _("Round {number}", { number: round });
  return stage === "drafting" ? _("Drafting") : _("Building a deck");
}

addEventListener("pageshow", (event) => event.persisted && location.reload());
attempt(async () => {
  const [{ sets }, choices, saved] = await Promise.all([
    withFaces("/api/events/sets"),
    request("/api/choices"),
    withFaces("/api/events"),
  ]);
  drawForm({ sets, ...choices });
  const rows = [
    ...saved.events.map((/** @type {Listed} */ event) => savedRow("/api/events", event, event.title, stateOf(event))),
    ...saved.damaged.map((/** @type {string} */ id) => savedRow("/api/events", { id })),
  ];
  fill(
    part("content"),
    form,
    rows.length > 0 && el("section", "games", el("h2", {}, _("Your events")), el("ul", {}, rows)),
  );
  all("[aria-pressed=true]", form)[0]?.scrollIntoView({ block: "nearest", inline: "center" });
});
