import { prose } from "../card/card.js";
import { iconButton } from "../lib/controls.js";
import { el, part } from "../lib/dom.js";
import { Feed } from "../lib/feed.js";
import { _ } from "../lib/i18n.js";

/** @import { Entry } from "../protocol.js" */

const log = new Feed(part("log"));

/** @param {Entry[]} entries */
export function addToLog(entries) {
  const worded = entries.filter((entry) => entry.line.length > 0);
  log.add(worded, (entry) => el("li", { "data-event": entry.event }, prose(entry.line)));
}

export function clearLog() {
  log.clear();
}

/** Where the screen is too narrow to keep the log in sight, this slides it in and out. */
export function logButton() {
  const toggle = iconButton("log", _("Log"), () => {
    toggle.ariaPressed = String(part("rail").toggleAttribute("data-open"));
  });
  toggle.classList.add("narrow-only");
  return toggle;
}
