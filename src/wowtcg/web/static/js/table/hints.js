/** A hint, once followed, goes on to the end of that play: its target, its defender, its X. */

import { session } from "./session.js";

export function askForHint() {
  session.sendAtState("hint");
}

export function keepHints() {
  let followed = false;
  session.on("hint", (hint) => {
    if (hint.state !== session.scene?.state.state) return;
    session.hint = hint;
    session.emit("controls");
  });
  session.on("answered", (option) => {
    followed = session.isHinted(option);
  });
  session.on("scene", ({ state }) => {
    if (followed && session.prompt && state.can.cancel) askForHint();
    if (state.latest) followed = false;
  });
}
