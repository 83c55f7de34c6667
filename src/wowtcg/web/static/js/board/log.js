import { prose } from "../card/card.js";
import { iconButton } from "../lib/controls.js";
import { el, part } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";

/** @import { Entry } from "../protocol.js" */

const LINES_KEPT = 600;
const log = part("log");

/** Adds to a scrolling list, and follows its end unless the reader has scrolled back.
 * @param {HTMLElement} list @param {HTMLElement[]} lines */
export function follow(list, lines) {
  if (!lines.length) return;
  const atEnd = list.scrollHeight - list.scrollTop - list.clientHeight < 60;
  list.append(...lines.slice(-LINES_KEPT));
  while (list.children.length > LINES_KEPT) list.firstElementChild?.remove();
  if (atEnd) list.scrollTop = list.scrollHeight;
}

/** @param {Entry[]} entries */
export function addToLog(entries) {
  const worded = entries.filter((entry) => entry.line.length > 0).slice(-LINES_KEPT);
  follow(
    log,
    worded.map((entry) => el("li", { "data-event": entry.event }, prose(entry.line))),
  );
}

export function clearLog() {
  log.replaceChildren();
}

/** Where the screen is too narrow to keep the log in sight, this slides it in and out. */
export function logButton() {
  const toggle = iconButton("log", _("Log"), () => {
    toggle.ariaPressed = String(part("rail").toggleAttribute("data-open"));
    log.scrollTop = log.scrollHeight;
  });
  toggle.classList.add("narrow-only");
  return toggle;
}

// The chain takes its room from the log, which must not lose its place.
new ResizeObserver(() => {
  log.scrollTop = log.scrollHeight;
}).observe(log);
