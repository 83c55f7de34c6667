import { prose } from "../card/card.js";
import { button, iconButton } from "../lib/controls.js";
import { el, part } from "../lib/dom.js";
import { Feed } from "../lib/feed.js";
import { _ } from "../lib/i18n.js";

/** @import { Entry } from "../protocol.js" */

const log = new Feed(part("log"));

/** Asks for the entries before those that the log has, if there are any. @type {(() => void) | null} */
let fetchEarlier = null;

const more = button(
  _("Show earlier"),
  () => {
    log.extend();
    fillUp();
  },
  "quiet",
  { hidden: true },
);
part("log").before(more);

function fillUp() {
  if (!log.isFull) fetchEarlier?.();
  more.hidden = !log.hasEarlier && !(log.isFull && fetchEarlier);
}

const hasLine = (/** @type {Entry} */ entry) => entry.line.length > 0;
const line = (/** @type {Entry} */ entry) => el("li", { "data-event": entry.event }, prose(entry.line));

/** @param {Entry[]} entries */
export function addToLog(entries) {
  log.add(entries.filter(hasLine), line);
  more.hidden &&= !log.hasEarlier;
}

/** @param {Entry[]} entries Older than all that the log has. @param {(() => void) | null} fetchNext For older ones still. */
export function addEarlier(entries, fetchNext) {
  log.addEarlier(entries.filter(hasLine).map(line));
  fetchEarlier = fetchNext;
  fillUp();
}

export function clearLog() {
  log.clear();
  addEarlier([], null);
}

/** Where the screen is too narrow to keep the log in sight, this slides it in and out. */
export function logButton() {
  const toggle = iconButton("log", _("Log"), () => {
    toggle.ariaPressed = String(part("rail").toggleAttribute("data-open"));
  });
  toggle.classList.add("narrow-only");
  return toggle;
}
