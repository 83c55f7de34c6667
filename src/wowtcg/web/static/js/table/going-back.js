import { confirmFirst } from "../lib/dialog.js";
import { _, paragraph } from "../lib/i18n.js";
import { session } from "./session.js";

/** Names the turn of the viewer's last move, which may not be the present one. */
export function goBackLabel() {
  const turn = session.scene?.state.undo_to;
  return turn ? _("Go back to turn {turn}", { turn }) : _("Go back to the start of the game");
}

/** @param {string} [reason] Why nothing less can be undone. */
export function askToGoBack(reason) {
  const { seats, you } = session.table;
  const turn = session.scene?.state.undo_to;
  const others = seats.some((seat) => !seat.level && !you.seats.includes(seat.seat));
  const sentences = [
    reason,
    turn
      ? _("Everything since the start of turn {turn}, when you last moved, will be undone.", { turn })
      : _("Everything since the opening hands were dealt will be undone."),
    (others || you.curtain) && _("The other players must agree."),
  ];
  confirmFirst(paragraph(sentences), goBackLabel(), () => session.sendAtState("undo_turn"));
}
