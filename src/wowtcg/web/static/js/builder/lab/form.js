/** What to test the deck against, and how. */

import { request } from "../../lib/api.js";
import { labelled, segments, select } from "../../lib/controls.js";
import { all, el, fill } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { LEVELS } from "../../lib/levels.js";
import { RAIDS, raidGuide } from "../../rules/raids.js";
import { fetchManyFaces, sameCards } from "../deck.js";
import { SAVED } from "../drafts.js";
import { bench } from "../editor/bench.js";
import { bundledDecks, library } from "../library.js";
import { changes } from "./changes.js";
import { lastTested, note, notes } from "./notebook.js";
import { opponents, party } from "./others.js";

/** @import { Choice } from "../../lib/controls.js" */
/** @import { DeckChoice } from "../../protocol.js" */
/** @import { Deck } from "../shapes.js" */
/** @import { Search } from "./suggestions.js" */

const MODES = [
  { id: "duel", name: _("Duel") },
  { id: "raid", name: _("Raid") },
];
const LENGTHS = [
  { id: "", name: _("Single games") },
  { id: "match", name: _("Best of three") },
];
const GAMES = [20, 50, 200, 1000, 5000, 10000];
const USUAL_GAMES = { duel: "200", raid: "50" };
const PARTY_SIZES = [2, 3, 4, 5];
const TESTED = "tested";
const ORIGIN = "origin";

/** @param {number[]} values */
const numbers = (values) => values.map((value) => ({ id: String(value), name: String(value) }));

export class Form {
  element = el("div", "trial");
  settings = {
    mode: "duel",
    bot: "easy",
    rules: "rulebook",
    games: USUAL_GAMES.duel,
    party: "3",
    raid: RAIDS[0].id,
    boss: "",
    resources: "5",
    compared: TESTED,
    seed: "",
    length: "",
    ...notes().form?.settings,
  };
  /** The ids of the other decks, by mode. @type {Record<string, string[]>} */
  others = { duel: [], raid: [], ...notes().form?.others };
  /** @type {{decks: DeckChoice[], rules: Choice[]}} */
  choices = { decks: [], rules: [] };
  /** @type {Map<string, Deck>} */
  decks = new Map();

  async load() {
    const [choices, bundled, saved] = await Promise.all([request("/api/choices"), bundledDecks(), library.list()]);
    this.choices = choices;
    this.decks = new Map(bundled.map(({ id, deck }) => [id, deck]));
    for (const { deck } of saved.decks) this.decks.set(SAVED + deck.name, deck);
    await fetchManyFaces(
      Object.values(this.others)
        .flat()
        .map((id) => this.decks.get(id)?.hero ?? null),
    );
    this.draw();
  }

  get isRaid() {
    return this.settings.mode === "raid";
  }

  /** The request for the deck as it is now. @param {Search} [search] */
  trial(search) {
    note({ form: { settings: this.settings, others: this.others } });
    const { mode, bot, rules, games, boss, resources, seed, length } = this.settings;
    const before = search ? undefined : this.#baseline();
    const { id, options, bosses } = raidGuide(this.settings.raid);
    const raid = mode === "raid" && {
      raid: id,
      options: options.filter(({ singleton }) => singleton && bench.draft.heroic).map((option) => option.id),
      boss: bosses.some((each) => each.id === boss) ? boss : null,
      resources: Number(resources),
    };
    // The server fits a bundled deck to the format.
    const others = this.#others().map((other) => (other.startsWith(SAVED) ? this.decks.get(other) : other) || null);
    const how = { bot, rules, format: bench.format.id, match: length === "match", seed: seed || null };
    return { mode, deck: bench.named, before, others, search, games: Number(games), ...how, ...raid };
  }

  /** The earlier versions that differ from the deck. */
  #versions() {
    const { origin } = bench.draft;
    const opened = bench.id.startsWith(SAVED) ? _("The saved version") : _("The version that I opened");
    return [
      { id: TESTED, name: _("The version last tested"), deck: lastTested() },
      { id: ORIGIN, name: opened, deck: origin.hero && !sameCards(origin, bench.deck) ? origin : undefined },
    ].filter(({ deck }) => deck);
  }

  /** @returns {Deck | undefined} */
  #baseline() {
    const { compared } = this.settings;
    const version = this.#versions().find(({ id }) => id === compared);
    return version?.deck ? { ...version.deck, name: version.name } : this.decks.get(compared);
  }

  draw() {
    const { settings, choices } = this;
    const raid = this.isRaid;
    /** @param {string[]} ids */
    const take = (ids) => {
      this.others[settings.mode] = ids;
      this.draw();
    };
    const versions = [
      { id: "", name: _("Nothing") },
      ...this.#versions(),
      ...this.#usable().filter(({ id }) => id !== bench.id),
    ];
    const before = this.#baseline();
    const focused = document.activeElement?.ariaLabel;
    fill(
      this.element,
      el(
        "div",
        "row",
        labelled(
          _("Kind of game"),
          segments(_("Kind of game"), MODES, settings.mode, (mode) => this.#turnTo(mode)),
        ),
        labelled(
          raid ? _("Other raiders") : _("Opposing decks"),
          (raid ? party : opponents)(this.#usable(), this.#others(), take),
        ),
      ),
      el(
        "div",
        "row",
        raid && this.#menu("party", _("Party size"), numbers(PARTY_SIZES)),
        raid && RAIDS.length > 1 && this.#menu("raid", _("Which raid"), RAIDS),
        raid &&
          this.#menu("boss", _("How far"), [{ id: "", name: _("The whole raid") }, ...raidGuide(settings.raid).bosses]),
        raid && settings.boss && this.#menu("resources", _("Starting resources"), numbers([...Array(11).keys()])),
        this.#menu("compared", _("Compare with"), versions),
        this.#menu(
          "games",
          raid || this.#others().length === 1 ? _("Number of games") : _("Games against each"),
          numbers(GAMES),
        ),
        !raid && this.#menu("length", _("Games or matches"), LENGTHS),
        this.#menu("bot", _("Played by"), LEVELS),
        this.#menu("rules", _("Rules to play by"), choices.rules),
        this.#seedField(),
      ),
      before && changes(_("Changed from “{name}”:", { name: before.name }), before, bench.deck),
    );
    if (focused)
      all("select", this.element)
        .find((menu) => menu.ariaLabel === focused)
        ?.focus();
  }

  /** @param {string} mode */
  #turnTo(mode) {
    Object.assign(this.settings, { mode, games: mode === "raid" ? USUAL_GAMES.raid : USUAL_GAMES.duel });
    this.draw();
    all(":checked", this.element)[0].focus();
  }

  /** A deck that is gone, or no longer fits, gives way to a bundled one. */
  #others() {
    const usable = new Set(this.#usable().map(({ id }) => id));
    const ids = this.others[this.settings.mode].map((id) => (usable.has(id) ? id : ""));
    if (this.isRaid) return Array.from({ length: Number(this.settings.party) - 1 }, (_each, place) => ids[place] ?? "");
    return ids.some(Boolean) ? ids.filter(Boolean) : [""];
  }

  #usable() {
    const heroic = this.settings.mode === "raid" && bench.draft.heroic;
    return this.choices.decks.filter((deck) => (heroic ? deck.heroic : deck.legal));
  }

  /** @param {keyof Form["settings"]} name @param {string} label @param {Choice[]} choices */
  #menu(name, label, choices) {
    const choose = (/** @type {string} */ id) => {
      this.settings[name] = id;
      this.draw();
    };
    return labelled(label, select(label, choices, this.settings[name], choose));
  }

  #seedField() {
    const field = el("input", {
      type: "number",
      min: 0,
      value: this.settings.seed,
      placeholder: _("Any seed"),
      "aria-label": _("Seed"),
      oninput: (event) => Object.assign(this.settings, { seed: event.target.value }),
    });
    return labelled(_("Seed"), field);
  }
}
