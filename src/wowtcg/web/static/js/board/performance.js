/** Acts out what happened between two scenes, at a pace that can be followed. */

import { faceOf } from "../card/faces.js";
import { groupBy } from "../lib/lists.js";
import { setArrows } from "./arrows.js";
import { banner, endSpotlight, floatNumber, spotlight } from "./callouts.js";
import { glide, hurl, lunge, shudder, spots, turnOver } from "./motion.js";
import { whoseTurn } from "./phases.js";
import { elementOf } from "./piece.js";
import { pause, tempo } from "./tempo.js";

/** @import { Entry } from "../protocol.js" */
/** @import { Spot } from "./motion.js" */
/** @import { Scene } from "./scene.js" */

const SHOWN_PLAYS = ["played", "used", "completed"];
const LUNGE_MS = 260;
const BOLT_MS = 320;

/** @type {Record<string, "damage" | "healing" | "prevented">} */
const NUMBERS = { damaged: "damage", damage_put: "damage", healed: "healing", prevented: "prevented" };

/** Shows each card that someone else played, with arrows to its targets. @param {Scene} scene @param {Entry[]} log */
async function showPlays(scene, log) {
  for (const entry of log) {
    const face = faceOf(entry.card?.card);
    const theirs = SHOWN_PLAYS.includes(entry.event) && entry.card?.seat !== scene.own?.seat;
    if (!face || !(theirs || entry.word === "event_revealed")) continue;
    const from = spotlight(face, entry.line);
    const targets = log.flatMap(({ event, card, other }) =>
      event === "targeted" && card && other?.id === entry.card?.id ? [card] : [],
    );
    setArrows(
      "spotlight",
      targets.map((target) => ({ from, to: elementOf(scene.standIn(target)), kind: "target" })),
    );
    await pause(entry.word === "event_revealed" ? 1500 : 850);
    setArrows("spotlight", []);
  }
}

/** @param {Entry[]} log */
async function showBlow(log) {
  const blow = log.find((entry) => entry.combat && entry.event === "damaged");
  const [attacker, defender] = [elementOf(blow?.other?.id), elementOf(blow?.card?.id)];
  if (!attacker || !defender) return undefined;
  setArrows("game", []);
  const thrust = lunge(attacker, defender, LUNGE_MS * tempo().stretch);
  await pause(LUNGE_MS);
  return thrust;
}

/** @param {Entry[]} log */
async function showBolts(log) {
  const flights = log.flatMap(({ event, combat, card, other, damage_types }) => {
    if (combat || (event !== "damaged" && event !== "healed")) return [];
    const [source, target] = [elementOf(other?.id), elementOf(card?.id)];
    return source && target && source !== target ? [{ source, target, kind: damage_types?.[0] ?? "Holy" }] : [];
  });
  for (const { source, target, kind } of flights) hurl(source, target, kind, BOLT_MS * tempo().stretch);
  if (flights.length > 0) await pause(BOLT_MS);
}

/** Gives whether there were any. @param {Entry[]} log @param {Map<number, Spot>} before @param {Map<number, Spot>} after */
function showNumbers(log, before, after) {
  const numbered = log.filter((entry) => entry.event in NUMBERS && entry.amount !== 0);
  const kindOf = (/** @type {Entry} */ entry) => (entry.amount < 0 ? "healing" : NUMBERS[entry.event]);
  for (const entries of groupBy(numbered, (entry) => `${entry.card?.id} ${kindOf(entry)}`).values()) {
    const id = entries[0].card?.id ?? 0;
    const spot = after.get(id) ?? before.get(id);
    if (!spot) continue;
    floatNumber(spot.box, kindOf(entries[0]), Math.abs(entries.reduce((sum, entry) => sum + entry.amount, 0)));
    if (kindOf(entries[0]) === "damage" && after.has(id)) shudder(spot.element);
  }
  return numbered.length > 0;
}

/** Gives how long it needs. @param {Scene} scene @param {Entry[]} log */
function showBanner(scene, log) {
  const triumph = log.find((entry) => ["boss_defeated", "cleared_place"].includes(entry.word));
  if (triumph) {
    banner(triumph.line, "triumph");
    return 1800;
  }
  if (!log.some((entry) => entry.event === "turn_began") || !scene.held.includes(scene.view.turn_seat)) return 0;

  banner(whoseTurn(scene, scene.view.turn_seat), "turn");
  return 0;
}

/** @param {Scene} scene The scene to arrive at. @param {() => void} draw Puts it on the page. */
export async function perform(scene, draw) {
  const { log, prompt, by } = scene.state;
  await showPlays(scene, log);
  await showBolts(log);
  const thrust = await showBlow(log);
  const before = spots();
  thrust?.cancel();
  draw();
  const after = spots();
  const idsIn = (/** @type {string} */ event) =>
    log.filter((entry) => entry.event === event).map((entry) => entry.card?.id ?? 0);
  // The table is laid afresh for each quarter, and ids start again.
  if (!log.some((entry) => entry.word === "reset")) glide(before, after, idsIn("destroyed"));
  for (const spot of idsIn("flipped").flatMap((id) => after.get(id) ?? [])) turnOver(spot.element);
  const hurt = showNumbers(log, before, after);
  const worthSeeing = by !== "person" && log.some((entry) => entry.line.length > 0);
  const needed = Math.max(showBanner(scene, log), hurt ? 420 : 0, worthSeeing ? 240 : 0);
  if (prompt) endSpotlight();
  else await pause(needed);
}
