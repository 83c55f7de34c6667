/** A state that starts the log afresh brings only its end. The rest is fetched a page at a time. */

import { addEarlier, addToLog, clearLog } from "../board/log.js";
import { session } from "./session.js";

/** @import { State } from "../protocol.js" */

/** The step at which the log on the page begins, while there is more before it. @type {number | null} */
let earlier = null;

function nextPage() {
  return earlier === null ? null : () => session.send("log", { before: earlier });
}

/** @param {State[]} states Those that are being shown or skipped, in order. */
export function logStates(states) {
  const reset = states.findLast((state) => state.reset);
  if (reset) clearLog();
  addToLog(states.slice(reset ? states.indexOf(reset) : 0).flatMap((state) => state.log));
  if (!reset) return;
  earlier = reset.earlier;
  addEarlier([], nextPage());
}

session.on("log", (page) => {
  if (page.before !== earlier) return;
  earlier = page.earlier;
  addEarlier(page.log, nextPage());
});
