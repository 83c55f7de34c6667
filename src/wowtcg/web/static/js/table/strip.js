/** The strip across the middle of the table: what is being asked or waited for, and the buttons that answer. */

import { tempo } from "../board/tempo.js";
import { button } from "../lib/controls.js";
import { el, fill, part } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { borrowedPowers, outlook, passWithCare } from "./danger.js";
import { backOut, chooseWholeParty } from "./gestures.js";
import { isMainWindow, wholeParty } from "./offers.js";
import { optionButton } from "./option-button.js";
import { skip } from "./pacer.js";
import { session } from "./session.js";
import { orderReminder } from "./team-orders.js";
import { hasTray } from "./tray.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Scene } from "../board/scene.js" */
/** @import { Option, Prompt } from "../protocol.js" */
/** @typedef {{question: Child | Child[], answers: Child[]}} Strip */

/** Prompts whose few cards are quicker to take as buttons. */
const BUTTONED = ["strike", "armor"];

const cancelButton = () => button(_("Cancel"), backOut, "quiet", { "data-verb": "cancel" });

/** @param {Scene} scene */
function passUntilMyTurn({ held, view, state }) {
  if (state.passing === "my_turn")
    return button(_("Stop passing"), () => session.sendAtState("pass", { until: null }), "quiet");
  const waiting =
    held.some((seat) => !view.seats[seat].out && !session.table.seats[seat].level) && !held.includes(view.turn_seat);
  const pass = () =>
    session.prompt
      ? passWithCare(() => session.move("pass", { until: "my_turn" }))
      : session.sendAtState("pass", { until: "my_turn" });
  return waiting && view.turn > 0 && button(_("Pass until my turn"), pass, "quiet", { "data-verb": "pass_until" });
}

/** @param {Option} pass */
function passButton(pass) {
  return optionButton(pass, true, pass.label, () => passWithCare(() => session.answer(pass)));
}

/** "End turn" takes the place of "Pass", so a click that comes this soon after the turn began was meant for that. */
const GRACE_MS = 700;
let turnBegan = Number.NEGATIVE_INFINITY;

/** @param {Prompt} prompt */
function endTurn(prompt) {
  if (performance.now() - turnBegan < GRACE_MS * tempo().stretch) return;
  passWithCare(() =>
    session.table.stops.full ? session.answer(prompt.options[0]) : session.move("pass", { until: "turn_end" }),
  );
}

/** @param {Prompt} prompt @returns {Strip} */
function ownTurn(prompt) {
  const canPass = prompt.options[0].verb === "pass";
  const canPlace = prompt.options.some(({ verb }) => verb === "place_down");
  const spent = part("table").querySelector('[data-light="ready"]') === null && !canPlace && !prompt.danger;

  const attributes = { "data-verb": "pass", "data-spent": spent, "data-hinted": session.isHinted(prompt.options[0]) };
  return {
    question: canPass
      ? [
          spent ? _("You have nothing left to do.") : prompt.text,
          canPlace && !session.hint && el("span", "reminder", icon("resource"), _("You can still place a resource")),
          ...outlook(prompt),
        ]
      : _("One of your characters must attack."),
    answers: [
      ...borrowedPowers(prompt),
      wholeParty().length > 1 &&
        button([icon("swords"), _("Attack with all")], chooseWholeParty, "", { "data-verb": "attack_all" }),
      canPass && button(_("End turn"), () => endTurn(prompt), "primary", attributes),
    ],
  };
}

/** @param {Scene} scene @param {Prompt} prompt @returns {Strip} */
function asking(scene, prompt) {
  if (session.attackers.size > 0) {
    return { question: _("Choose a defender, or add more attackers."), answers: [cancelButton()] };
  }
  if (isMainWindow()) return ownTurn(prompt);
  if (prompt.kind === "priority") {
    const pass = prompt.options.find(({ verb }) => verb === "pass");
    return {
      question: [prompt.text, el("span", "caption", scene.view.chain.at(-1)?.text), ...outlook(prompt)],
      answers: [...borrowedPowers(prompt), passUntilMyTurn(scene), pass && passButton(pass)],
    };
  }
  if (hasTray()) return { question: prompt.text, answers: [] };
  const cards = prompt.options.filter((option) => option.card && option.card.player === undefined);
  const buttoned = BUTTONED.includes(prompt.kind) && cards.length <= 2;
  const shown = prompt.options.filter((option) => buttoned || !cards.includes(option));
  const primary = shown.find(({ verb }) => (buttoned ? verb !== "done" : ["yes", "done"].includes(verb)));
  const ordered = [...shown.filter((option) => option !== primary), ...(primary ? [primary] : [])];
  return {
    question: prompt.text,
    answers: [
      scene.state.can.cancel && cancelButton(),
      ...ordered.map((option) => optionButton(option, option === primary)),
    ],
  };
}

/** What a raider who is out can look forward to. @param {Scene} scene */
function fallen({ held, view, standing }) {
  if (!standing || held.length === 0 || held.some((seat) => !view.seats[seat].out)) return null;
  const returns = held.some((seat) => standing.returning.includes(seat));
  const words = returns
    ? _("You have fallen, and will return if the raid enters another quarter.")
    : _("You have fallen.");
  return el("span", "reminder", icon("skull"), words);
}

/** @param {Scene} scene @returns {Strip} */
function waiting(scene) {
  const { decision, result, turn_seat } = scene.view;
  if (result) return { question: _("The game is over."), answers: [] };
  const seat = session.behind ? turn_seat : (decision?.seat ?? turn_seat);
  const mine = scene.held.includes(seat) && !session.table.seats[seat].level;
  return {
    question: !mine && [el("span", "thinking"), _("Waiting for {name}", { name: scene.name(seat) }), fallen(scene)],
    answers: [
      passUntilMyTurn(scene),
      session.behind && !mine && button([icon("skip"), _("Skip")], skip, "", { "data-verb": "skip" }),
    ],
  };
}

let drawn = "";

function draw() {
  const { scene, prompt } = session;
  if (!scene) return;
  const { question, answers } = prompt ? asking(scene, prompt) : waiting(scene);
  const holder = prompt && scene.held.length > 1 && el("span", "tag", scene.name(prompt.seat));
  part("strip").dataset.kind = prompt?.kind ?? "";
  part("strip").toggleAttribute("data-main", isMainWindow());
  part("strip").toggleAttribute("data-danger", Boolean(prompt?.danger));
  const hint =
    prompt && session.hint && el("span", "reminder", icon("hint"), _("Hint: {move}", { move: session.hint.label }));
  const reason = prompt && session.hint?.reason && el("span", "reminder reason", session.hint.reason);
  fill(part("question"), holder, question, hint, reason, !hint && orderReminder());
  // While others play, a button that was replaced between press and release would lose the click.
  const labels = prompt ? "" : answers.map((answer) => (answer instanceof Node ? answer.textContent : "")).join();
  if (!labels || labels !== drawn) fill(part("answers"), answers);
  drawn = labels;
}

export function keepStrip() {
  session.on("scene", ({ state }) => {
    if (!state.reset && state.log.some((entry) => entry.event === "turn_began")) turnBegan = performance.now();
  });
  session.on("controls", draw);
  session.on("table", draw);
}
