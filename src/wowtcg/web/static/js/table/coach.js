/** The guide of the first duel: says what to do next, points at it, and ticks off what has been learnt. */

import { advise } from "../guide/advice.js";
import { TOPICS, topicsShownBy } from "../guide/topics.js";
import { iconButton } from "../lib/controls.js";
import { all, el, fill, part } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { offersFor } from "./offers.js";
import { session } from "./session.js";

/** @import { Topic } from "../guide/topics.js" */

/** @type {Set<Topic>} */
const learnt = new Set();
const words = el("div", { class: "coach-words", role: "status" });
const progress = el("ul", "coach-progress");
const dismiss = iconButton("close", _("Hide the guide"), () => {
  dismissed = true;
  draw();
});
const coach = el("aside", { class: "coach", "aria-label": _("Guide"), hidden: true }, words, dismiss, progress);
let dismissed = false;

/** The card or button that an option's key, or a card's id, belongs to. @param {string | number} point */
function pointedAt(point) {
  if (typeof point === "number") return all(`.board [data-id~="${point}"]`);
  const buttons = all(point === "pass" ? '#answers [data-verb="pass"]' : `#answers [data-option="${point}"]`);
  if (buttons.length) return buttons;
  return all(".board [data-id]")
    .filter((card) => offersFor(card).some(({ key }) => key === point))
    .slice(0, 1);
}

function draw() {
  const { scene, prompt, attackers, table } = session;
  for (const former of all("[data-coached]")) former.removeAttribute("data-coached");
  coach.hidden = !table.guided || dismissed || !scene || scene.view.result !== null || table.you.seats.length === 0;
  if (coach.hidden || !scene) return;
  if (!prompt) {
    if (scene.view.turn_seat !== scene.own?.seat)
      fill(words, el("p", "soft", _("Now watch your opponent's turn. The log tells all that happens.")));
    return;
  }
  const { topic, text, point } = advise({ scene, prompt, learnt, attacking: attackers.size > 0 });
  fill(
    words,
    topic && el("h2", {}, TOPICS[topic]),
    text.map((paragraph) => el("p", {}, paragraph)),
  );
  fill(
    progress,
    Object.entries(TOPICS).map(([name, title]) => {
      const done = learnt.has(/** @type {Topic} */ (name));
      return el("li", { "data-learnt": done }, icon(done ? "check" : "resource"), el("span", {}, title));
    }),
  );
  for (const element of point === undefined ? [] : pointedAt(point)) element.toggleAttribute("data-coached", true);
}

export function keepCoach() {
  part("table").append(coach);
  session.on("state", ({ reset, log }) => {
    if (reset) learnt.clear();
    for (const topic of log.flatMap(topicsShownBy)) learnt.add(topic);
  });
  session.on("log", ({ log }) => {
    for (const topic of log.flatMap(topicsShownBy)) learnt.add(topic);
    draw();
  });
  session.on("controls", draw);
}
