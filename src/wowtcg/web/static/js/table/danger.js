/** What the strip says when a hero is about to die, and the powers on others' cards that it offers. */

import { faceOf } from "../card/faces.js";
import { confirmFirst } from "../lib/dialog.js";
import { el } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { groupBy } from "../lib/lists.js";
import { openCardMenu } from "./card-menu.js";
import { optionButton } from "./option-button.js";
import { session } from "./session.js";

/** @import { Option, Prompt } from "../protocol.js" */

const MOST_REMEDIES = 3;

/** The turn and seat whose death the viewer has agreed to, so that they are asked only once. */
let accepted = "";

/** @param {Prompt} prompt */
function remediesOf({ danger, options }) {
  return options.filter(({ key }) => danger?.remedies.includes(key)).slice(0, MOST_REMEDIES);
}

/** A power's own label is its whole text, which is shown before it is paid for. @param {Option} option */
function shortButton(option) {
  const { label, verb, card } = option;
  if (!["use", "complete"].includes(verb)) return optionButton(option);
  const act = () => session.answer(option);
  const name = _("Use the power of {card}", { card: faceOf(card?.card)?.name ?? "" });
  /** @type {HTMLElement} */
  const made = optionButton(option, false, name, () => openCardMenu(made, [{ label, verb, act }]));
  return made;
}

/** Nobody looks for a move of their own on another's card. Like cards share one button, which prefers
 * one that is attached to nothing. @param {Prompt} prompt */
export function borrowedPowers(prompt) {
  const remedies = remediesOf(prompt);
  const borrowed = prompt.options.filter((option) => option.borrowed && !remedies.includes(option));
  const isLoose = (/** @type {Option} */ { card }) => !session.scene?.pieces.get(card?.id ?? 0)?.host;
  return [...groupBy(borrowed, ({ label }) => label).values()].map((like) =>
    shortButton(like.find(isLoose) ?? like[0]),
  );
}

/** @param {Prompt} prompt */
export function outlook(prompt) {
  const { danger } = prompt;
  // Earlier in a turn, "survives" could be taken for a promise about its end.
  const isLastWord = session.scene?.view.step === "end" && session.scene.view.chain.length > 0;
  const wasAtRisk = danger !== null || prompt.options.some((option) => option.borrowed);
  const reassures = isLastWord && wasAtRisk && !danger?.victims.includes(prompt.seat);
  return [
    reassures && el("span", "reminder safe", icon("check"), _("Your hero survives this.")),
    danger &&
      el(
        "span",
        "warning",
        el("span", {}, icon("skull"), " ", el("strong", {}, danger.text), " ", danger.advice),
        remediesOf(prompt).map(shortButton),
      ),
  ];
}

/** Asks first if passing is sure to kill the viewer's hero. @param {() => unknown} pass */
export function passWithCare(pass) {
  const { prompt, scene } = session;
  const occasion = `${scene?.view.turn} ${prompt?.seat}`;
  if (!prompt?.danger?.fatal || prompt.options.length === 1 || accepted === occasion) {
    pass();
    return;
  }
  const { text, advice } = prompt.danger;
  const question = [text, " ", advice, remediesOf(prompt).map(({ label }) => el("q", "remedy", label))].flat();
  confirmFirst(question, _("Let my hero die"), () => {
    if (session.prompt !== prompt) return;
    accepted = occasion;
    pass();
  });
}

session.on("state", ({ reset }) => {
  if (reset) accepted = "";
});
