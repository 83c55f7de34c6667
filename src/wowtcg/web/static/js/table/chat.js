import { el, part } from "../lib/dom.js";
import { Feed } from "../lib/feed.js";
import { _ } from "../lib/i18n.js";
import { toast } from "../lib/toast.js";
import { ownName } from "./habits.js";
import { session } from "./session.js";

const LONGEST_LINE = 500;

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
    feed.add(said.lines, ({ name, text }) => el("li", {}, el("b", {}, name), " ", text));
    const isNews = caughtUp && !chat.checkVisibility({ visibilityProperty: true });
    for (const { name, text, saved } of said.lines) {
      if (saved) toast(`${name} ${text}`);
      else if (isNews) toast(`${name}: ${text}`);
    }
    caughtUp = true;
  });
}
