import { logButton } from "../board/log.js";
import { iconButton } from "../lib/controls.js";
import { el, fill, part } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { openRules } from "../rules/reference.js";
import { askToGoBack } from "./going-back.js";
import { askForHint } from "./hints.js";
import { SHORTCUTS } from "./keyboard.js";
import { openSeats } from "./seats.js";
import { session } from "./session.js";
import { openSettings } from "./settings.js";

function undo() {
  if (session.scene?.state.can.undo) session.sendAtState("undo");
  else askToGoBack(_("Your last play can't be undone by itself."));
}

export function keepToolbar() {
  const hint = iconButton("hint", _("Hint"), askForHint, { "data-tool": "hint", disabled: true });
  const back = iconButton("undo", _("Undo"), undo, { "data-tool": "undo", disabled: true });
  const score = el("span", { class: "tag wide-only", hidden: true });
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
  session.on("scene", ({ state }) => {
    score.hidden = !state.score;
    fill(
      score,
      state.score && _("Game {game} · {score}", { game: state.score.game, score: state.score.wins.join(" : ") }),
    );
  });
  session.on("controls", () => {
    const can = session.behind || session.sent ? undefined : session.scene?.state.can;
    hint.disabled = !session.prompt;
    back.disabled = !(can?.undo || can?.undo_turn);
  });
}
