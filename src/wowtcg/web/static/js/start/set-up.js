/** The window in which a duel or a raid is set up. */

import { deckButton, pickDeck } from "../card/deck-picker.js";
import { fetchFaces } from "../card/faces.js";
import { request } from "../lib/api.js";
import { button, iconButton, labelled, segments, select, toggle } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { all, el, fill } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { LEVELS } from "../lib/levels.js";
import { recall, remember } from "../lib/preferences.js";
import { attempt, toast } from "../lib/toast.js";
import { BOSS_SEAT, DUEL_SEATS, MOST_RAIDERS } from "../protocol.js";
import { RAIDS, raidGuide } from "../rules/raids.js";
import { openTable } from "./opening.js";

/** @import { Choice } from "../lib/controls.js" */
/** @import { DeckChoice, FormatChoice, RaidGuide, RaidOption } from "../protocol.js" */
/** @import { SeatSetUp, SetUp } from "./opening.js" */
/** @typedef {{decks: DeckChoice[], rules: Choice[], formats: FormatChoice[]}} Choices */
/** What the server says of one seat. @typedef {{decks: string[], problem: string | null}} Fit */

const PLAYERS = [{ id: "here", name: _("A person here") }, { id: "link", name: _("A friend, by link") }, ...LEVELS];

/** @param {string} level @returns {SeatSetUp} */
const bot = (level) => ({ player: "bot", level, deck: null });

/** @param {RaidGuide | null} raid @returns {Required<SetUp>} */
function usualSetUp(raid) {
  return {
    mode: raid ? "raid" : "duel",
    seats: (raid?.seats ?? DUEL_SEATS).map(({ player, level }) => ({ player, level: level ?? undefined, deck: null })),
    rules: "rulebook",
    format: "classic",
    match: false,
    raid: (raid ?? RAIDS[0]).id,
    options: [],
    heroic: false,
    guided: false,
    leader: null,
    boss: null,
    resources: 5,
  };
}

class Form {
  element = el("div", "stack");

  /** @param {Required<SetUp>} setUp @param {Choices} choices */
  constructor(setUp, choices) {
    this.setUp = setUp;
    this.choices = choices;
    this.isRaid = setUp.mode === "raid";
    this.raid = raidGuide(setUp.raid);
    for (const seat of setUp.seats) seat.deck = this.#deckOf(seat)?.id ?? null;
    if (!choices.formats.some(({ id }) => id === setUp.format)) setUp.format = choices.formats[0].id;
    this.#draw();
    this.fits = this.#judge();
  }

  /** Asks which decks fit, and says under each seat what is wrong with its deck. @returns {Promise<Fit[]>} */
  async #judge() {
    const notes = all(".seat-problem", this.element);
    /** @type {{seats: Fit[]}} */
    const { seats } = await request("/api/choices/fit", "POST", this.setUp);
    for (const [place, note] of notes.entries()) note.textContent = seats[place].problem;
    return seats;
  }

  /** Points to the first deck that does not fit, if there is one. */
  async isSound() {
    const place = (await this.fits).findIndex(({ problem }) => problem);
    all(".seat-problem", this.element)[place]?.scrollIntoView({ block: "nearest" });
    if (place >= 0) toast(_("Choose another deck for {name}.", { name: this.#seatName(place) }));
    return place < 0;
  }

  /** @param {SeatSetUp} seat */
  #deckOf(seat) {
    return this.choices.decks.find((deck) => deck.id === seat.deck);
  }

  /** Changes a part of the set-up, and draws the form again with the focus where it was.
   * @template {object} Part @param {Part} part @param {Partial<Part>} changes */
  #change(part, changes) {
    const controls = () => all("button, select, input", this.element);
    const focused = controls().indexOf(/** @type {HTMLElement} */ (document.activeElement));
    Object.assign(part, changes);
    this.#draw();
    this.fits = this.#judge();
    controls()[focused]?.focus();
  }

  /** A leader who was chosen stays so. Otherwise the middle has moved, and the lead should not pass to a bot for that.
   * @param {SeatSetUp[]} seats */
  #reseat(seats) {
    const chosen = this.setUp.leader === null ? -1 : seats.indexOf(this.setUp.seats[this.setUp.leader]);
    const person = seats.findIndex((seat, place) => place !== BOSS_SEAT && seat.player !== "bot");
    this.#change(this.setUp, { seats, leader: [chosen, person].find((place) => place >= 0) ?? null });
  }

  /** @param {number} place */
  #seatName(place) {
    if (!this.isRaid) return _("Player {number}", { number: place + 1 });
    return place === BOSS_SEAT ? _("The Boss") : _("Raider {number}", { number: place });
  }

  /** @param {SeatSetUp} seat @param {number} place */
  #seatRow(seat, place) {
    const { setUp } = this;
    const name = this.#seatName(place);
    const isBoss = this.isRaid && place === BOSS_SEAT;
    const seatPlayer = (/** @type {string} */ id) =>
      this.#change(
        seat,
        id === "here" || id === "link" ? { player: id, level: undefined } : { player: "bot", level: id },
      );
    const otherwise = seat.player === "link" ? _("They bring their own deck") : _("Pick a deck for me");
    const chooseDeck = () =>
      attempt(async () => {
        const fit = (await this.fits)[place];
        const decks = this.choices.decks
          .filter((deck) => fit.decks.includes(deck.id))
          .sort((one, other) => Number(other.purpose === setUp.mode) - Number(one.purpose === setUp.mode));
        await pickDeck(decks, otherwise, (deck) => this.#change(seat, { deck: deck?.id ?? null }));
      });
    const remove = () => this.#reseat(setUp.seats.toSpliced(place, 1));
    return el(
      "li",
      "seat-set-up",
      el("strong", {}, name),
      select(_("Who plays {name}", { name }), PLAYERS, seat.level ?? seat.player, seatPlayer),
      isBoss
        ? el("small", "soft", _("A bot's level here is the raid's difficulty."))
        : deckButton(this.#deckOf(seat), otherwise, chooseDeck),
      this.isRaid && !isBoss && setUp.seats.length > 2 && iconButton("close", _("Remove {name}", { name }), remove),
      el("p", { class: "seat-problem", role: "alert" }),
    );
  }

  #chosen() {
    return this.raid.options.filter(({ id }) => this.setUp.options.includes(id));
  }

  /** @param {RaidOption} option */
  #optionToggle({ id, name, about }) {
    const { setUp } = this;
    const others = setUp.options.filter((other) => other !== id);
    return toggle(name, about, setUp.options.includes(id), (on) =>
      this.#change(setUp, { options: on ? [...others, id] : others }),
    );
  }

  #raidOptions() {
    const { setUp } = this;
    const raiders = setUp.seats.map((_seat, place) => ({ id: String(place), name: this.#seatName(place) })).slice(1);
    const leaders = [{ id: "", name: _("The raider in the middle") }, ...raiders];
    const bosses = [{ id: "", name: _("The whole raid") }, ...this.raid.bosses];
    const resources = el("input", {
      type: "number",
      min: 0,
      max: this.raid.most_resources,
      value: setUp.resources,
      "aria-label": _("Resources each"),
    });
    resources.addEventListener("input", () => Object.assign(setUp, { resources: resources.valueAsNumber || 0 }));
    return [
      labelled(
        _("Raid leader"),
        select(_("Raid leader"), leaders, String(setUp.leader ?? ""), (id) =>
          this.#change(setUp, { leader: id ? Number(id) : null }),
        ),
      ),
      labelled(
        _("Practice against one boss"),
        select(_("Practice against one boss"), bosses, setUp.boss ?? "", (id) =>
          this.#change(setUp, { boss: id || null }),
        ),
      ),
      setUp.boss !== null && labelled(_("Resources each"), resources),
    ];
  }

  #draw() {
    const { setUp } = this;
    const addRaider = () => this.#reseat([...setUp.seats, bot("normal")]);
    const format = this.choices.formats.find(({ id }) => id === setUp.format);
    fill(
      this.element,
      el(
        "ul",
        "stack",
        setUp.seats.map((seat, place) => this.#seatRow(seat, place)),
      ),
      this.isRaid &&
        setUp.seats.length <= Math.min(MOST_RAIDERS, ...this.#chosen().map((option) => option.most_raiders)) &&
        button([icon("plus"), _("Add a raider")], addRaider, "quiet"),
      el(
        "div",
        "row options",
        labelled(
          _("Rule set"),
          segments(_("Rule set"), this.choices.rules, setUp.rules, (rules) => this.#change(setUp, { rules })),
        ),
        labelled(
          _("Format"),
          select(_("Format"), this.choices.formats, setUp.format, (format) => this.#change(setUp, { format })),
        ),
        this.isRaid && this.#raidOptions(),
      ),
      format !== this.choices.formats[0] && el("small", "soft", format?.about),
      this.isRaid
        ? this.raid.options.map((option) => this.#optionToggle(option))
        : toggle(_("Best of three"), _("With side decks between the games."), setUp.match, (match) =>
            this.#change(setUp, { match }),
          ),
    );
  }
}

/** @param {RaidGuide | null} raid Null for a duel. */
export async function openSetUp(raid) {
  const kept = `set-up.${raid?.id ?? "duel"}`;
  /** @type {Choices} */
  const choices = await request("/api/choices");
  await fetchFaces(choices.decks.map((deck) => deck.hero));
  const form = new Form({ ...usualSetUp(raid), ...recall(kept, {}) }, choices);
  const start = () =>
    attempt(async () => {
      if (!(await form.isSound())) return;
      remember(kept, form.setUp);
      await openTable(form.setUp);
    });
  const title = raid ? _("Set up a raid: {raid}", { raid: raid.name }) : _("Set up a duel");
  openDialog(title, form.element, { kind: "set-up", actions: [button(_("Start"), start, "primary")] });
}
