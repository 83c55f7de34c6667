import { TEMPOS, tempo } from "../board/tempo.js";
import { faceOf, fetchFaces } from "../card/faces.js";
import { button, labelled, segments, toggle } from "../lib/controls.js";
import { confirmFirst, openDialog } from "../lib/dialog.js";
import { el } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { languagePicker } from "../lib/languages.js";
import { remember } from "../lib/preferences.js";
import { saveButton } from "../start/save-button.js";
import { briefingsToggle } from "./briefing.js";
import { askToGoBack, goBackLabel } from "./going-back.js";
import { session } from "./session.js";
import { soundToggle } from "./sound.js";

/** @param {"full" | "last_call" | "pays_by_hand" | "orders_by_hand"} stop @param {string} label @param {string} help */
function stopToggle(stop, label, help) {
  return toggle(label, help, session.table.stops[stop], (on) => session.send("stops", { [stop]: on }));
}

/** @param {string} key */
function mutedCard(key) {
  const unmute = () => {
    session.send("stops", { muted: session.table.stops.muted.filter((other) => other !== key) });
    chip.remove();
  };
  const chip = button([faceOf(key)?.name, icon("close")], unmute, "", { title: _("Stop for this card again") });
  return chip;
}

function stops() {
  const { muted } = session.table.stops;
  return [
    el("h3", {}, _("Stops")),
    stopToggle("last_call", _("Stop before my turn"), _("A last chance to spend resources on quests and instants.")),
    stopToggle("full", _("Full control"), _("Stop whenever I have priority.")),
    stopToggle("pays_by_hand", _("Pay by hand"), _("Choose which resources to exhaust.")),
    stopToggle("orders_by_hand", _("Order triggers by hand"), _("Choose the order of effects that happen together.")),
    muted.length > 0 && labelled(_("Cards that never stop the game"), el("div", "row", muted.map(mutedCard))),
  ];
}

export async function openSettings() {
  const { table, scene } = session;
  await fetchFaces(table.stops.muted);
  const seat = scene?.own?.seat;
  /** @param {() => unknown} act */
  const closing = (act) => () => {
    dialog.close();
    act();
  };
  const concede = () =>
    confirmFirst(_("Concede this game for {name}?", { name: table.seats[seat ?? 0].name }), _("Concede"), () =>
      session.send("concede", { seat }),
    );
  const body = [
    el(
      "div",
      "row",
      labelled(_("Language"), languagePicker()),
      labelled(
        _("Pace"),
        segments(_("Pace"), TEMPOS, tempo().id, (id) => remember("tempo", id)),
      ),
    ),
    soundToggle(),
    table.mode === "raid" && briefingsToggle(),
    ...(table.you.seats.length > 0 ? stops() : []),
  ];
  const actions = [
    saveButton(table, [icon("download"), _("Save as a file")]),
    scene?.state.can.undo_turn && button(goBackLabel(), closing(askToGoBack)),
    scene?.state.can.concede && button(_("Concede"), closing(concede), "danger"),
  ];
  const dialog = openDialog(_("Settings"), body, { actions });
}
