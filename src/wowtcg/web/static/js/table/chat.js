import { el, fill, isShown, part } from "../lib/dom.js";
import { Feed } from "../lib/feed.js";
import { _ } from "../lib/i18n.js";
import { recall, remember } from "../lib/preferences.js";
import { toast } from "../lib/toast.js";
import { ownName } from "./habits.js";
import { session } from "./session.js";

/** @import { ChatLine } from "../protocol.js" */

const LONGEST_LINE = 500;
const SHOWN_MS = 6000;

/** @param {"li" | "p"} tag @param {ChatLine} line */
const spoken = (tag, { name, text }) => el(tag, {}, el("b", {}, name), " ", text);

/** Someone who was away is told as they come back, but not again at every reload. @param {ChatLine} line */
function tellOfDownload({ name, text, time }) {
  const told = `downloaded.${session.table.id}`;
  if (time <= recall(told, 0)) return;
  remember(told, time);
  toast(`${name} ${text}`);
}

export function keepChat() {
  const lines = el("ol", { class: "chat-lines", role: "log" });
  const input = el("input", {
    type: "text",
    maxlength: LONGEST_LINE,
    placeholder: _("Say something…"),
    "aria-label": _("Chat"),
    enterkeyhint: "send",
  });
  /** @param {SubmitEvent} event */
  const say = (event) => {
    event.preventDefault();
    if (input.value.trim() && session.send("chat", { text: input.value, name: ownName() })) input.value = "";
  };
  const chat = part("rail").appendChild(el("form", { class: "chat", hidden: true, onsubmit: say }, lines, input));
  const feed = new Feed(lines);
  // While the chat is out of sight, its latest line passes over the top bar, where it covers no card.
  const ticker = part("table").appendChild(el("div", { class: "ticker", role: "status" }));
  let fading = 0;
  let caughtUp = false;

  // Each connection is sent the whole conversation again.
  session.on("status", (status) => {
    caughtUp = false;
    if (status === "open") feed.clear();
  });
  session.on("table", ({ you, seats, spectators }) => {
    chat.hidden =
      you.host && spectators === 0 && !lines.hasChildNodes() && seats.every((seat) => seat.player !== "link");
  });
  session.on("chat", (said) => {
    feed.add(said.lines, (line) => spoken("li", line));
    const isNews = caughtUp && !(isShown(chat) && getComputedStyle(chat).visibility === "visible");
    for (const line of said.lines) {
      if (line.saved) tellOfDownload(line);
      else if (isNews) {
        fill(ticker, spoken("p", line));
        clearTimeout(fading);
        fading = setTimeout(() => fill(ticker), SHOWN_MS);
      }
    }
    caughtUp = true;
  });
}
