/** What the strip says when a hero is about to die, and the powers on others' cards that it offers. */

import { faceOf } from "../card/faces.js";
import { confirmFirst } from "../lib/dialog.js";
import { el } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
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

/** A power's own label is its whole text, which the button gives when it is pointed at. @param {Option} option */
function shortButton(option) {
  const name = faceOf(option.card?.card)?.name ?? "";
  const isPower = ["use", "complete"].includes(option.verb);
  const made = optionButton(option, false, isPower ? _("Use the power of {card}", { card: name }) : option.label);
  made.title = option.label;
  made.removeAttribute("data-card");
  return made;
}

/** Nobody looks for a move of their own on another's card. Like cards share one button. @param {Prompt} prompt */
export function borrowedPowers(prompt) {
  const remedies = remediesOf(prompt);
  const borrowed = prompt.options.filter((option) => option.borrowed && !remedies.includes(option));
  return [...Map.groupBy(borrowed, ({ label }) => label).values()].map(([option]) => shortButton(option));
}

/** @param {Prompt} prompt */
export function outlook(prompt) {
  const { danger } = prompt;
  const isHarmless = !danger?.victims.includes(prompt.seat) && Boolean(session.scene?.view.chain.length);
  const reassures = isHarmless && (danger !== null || prompt.options.some((option) => option.borrowed));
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
