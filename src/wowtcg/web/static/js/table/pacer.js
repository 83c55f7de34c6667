/** Shows the states that arrive one by one, at a pace that can be followed or skipped. */

import { drawBoard } from "../board/board.js";
import { perform } from "../board/performance.js";
import { Scene } from "../board/scene.js";
import { cutPauses, pause, resumePauses, tempo } from "../board/tempo.js";
import { brief } from "./briefing.js";
import { handOver } from "./curtain.js";
import { logStates } from "./earlier-log.js";
import { session } from "./session.js";

/** @import { State } from "../protocol.js" */

/** Bots go straight on to a match's next game, so the result of the last is held for this long. */
const RESULT_MS = 3000;

/** @type {State[]} */
let queue = [];
let skipping = false;
let running = false;
let reseated = false;

/** @param {State} state */
function sceneOf(state) {
  return new Scene(state, session.table.seats, session.table.you.seats);
}

/** @param {State} state @param {State[]} skipped */
async function show(state, skipped) {
  const draw = () => {
    session.scene = sceneOf(state);
    session.behind = queue.length > 0;
    reseated = false;
    session.sent = false;
    session.hint = null;
    session.attackers.clear();
    drawBoard(session.scene);
    logStates([...skipped, state]);
    session.emit("scene", session.scene);
    session.emit("controls");
  };
  const covered = handOver(state);
  if (covered) await covered;
  if (covered || state.reset || skipped.length > 0 || !session.scene) draw();
  else await perform(sceneOf(state), draw);
  const briefing = brief(sceneOf(state));
  if (briefing) await briefing;
}

/** Names, and who plays a seat, are drawn on the board. */
function redrawSeats() {
  if (!reseated || !session.scene) return;
  reseated = false;
  session.scene = sceneOf(session.scene.state);
  drawBoard(session.scene);
  session.emit("controls");
}

async function run() {
  running = true;
  try {
    while (queue.length > 0) {
      const hurried = skipping || document.hidden || tempo().stretch === 0;
      const skipped = queue.splice(0, hurried ? queue.length : 1);
      const state = /** @type {State} */ (skipped.pop());
      await show(state, skipped);
      if (state.view.result && queue.length > 0) await pause(RESULT_MS);
      if (state.prompt || state.view.result || session.table.you.seats.length === 0) {
        skipping = false;
        resumePauses();
      }
    }
  } finally {
    running = false;
  }
  redrawSeats();
}

/** Goes straight to the viewer's next decision. */
export function skip() {
  skipping = true;
  cutPauses();
}

export function paceStates() {
  session.on("state", (state) => {
    queue = state.reset && !state.follows ? [state] : [...queue, state];
    if (!session.behind) {
      session.behind = true;
      session.emit("controls");
    }
    if (!running) run();
  });
  session.on("table", () => {
    reseated = true;
    if (!running) redrawSeats();
  });
}
