import { logButton } from "../board/log.js";
import { iconButton } from "../lib/controls.js";
import { confirmFirst } from "../lib/dialog.js";
import { el, fill, part } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { openRules } from "../rules/reference.js";
import { askForHint } from "./hints.js";
import { SHORTCUTS } from "./keyboard.js";
import { openSeats } from "./seats.js";
import { session } from "./session.js";
import { openSettings } from "./settings.js";

function undo() {
  if (session.scene?.state.can.undo) session.sendAtState("undo");
  else {
    const question = _(
      "Your last play can't be undone by itself. Go back to the start of that turn? Other people at the table must agree.",
    );
    confirmFirst(question, _("Restart the turn"), () => session.sendAtState("undo_turn"));
  }
}

export function keepToolbar() {
  const hint = iconButton("hint", _("Hint"), askForHint, { "data-tool": "hint", disabled: true });
  const back = iconButton("undo", _("Undo"), undo, { "data-tool": "undo", disabled: true });
  const score = el("span", "tag wide-only");
  fill(
    part("tools"),
    score,
    hint,
    back,
    iconButton("book", _("Rules and keywords"), () => openRules(SHORTCUTS), { "data-tool": "rules" }),
    iconButton("people", _("Seats and invitations"), openSeats, { "data-tool": "seats" }),
    logButton(),
    iconButton("menu", _("Settings"), openSettings, { "data-tool": "settings" }),
  );
  session.on("table", ({ match }) => {
    score.hidden = !match;
    fill(score, match && _("Game {game} · {score}", { game: match.game, score: match.wins.join(" : ") }));
  });
  session.on("controls", () => {
    const can = session.behind || session.sent ? undefined : session.scene?.state.can;
    hint.disabled = !session.prompt;
    back.disabled = !(can?.undo || can?.undo_turn);
  });
}
