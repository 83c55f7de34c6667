/** The replay viewer's page. */

import { logButton } from "../board/log.js";
import { TEMPOS, tempo } from "../board/tempo.js";
import { request } from "../lib/api.js";
import { button, iconButton, select } from "../lib/controls.js";
import { el, fill, nearest, part } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { remember } from "../lib/preferences.js";
import { attempt } from "../lib/toast.js";
import { goToNewTable } from "../start/opening.js";
import { Frames } from "./frames.js";
import { Viewer } from "./viewer.js";

/** @import { Outline } from "../protocol.js" */

const id = part("table").dataset.replay ?? "";
/** @type {Outline} */
const { frames, turns, seats, open_seats } = await request(`/api/replays/${id}`);
const open = seats.filter(({ seat }) => open_seats?.includes(seat) ?? true);
const near = (open.find((seat) => seat.player !== "bot") ?? open.at(-1) ?? seats[0]).seat;
const viewer = new Viewer(
  new Frames(id),
  frames,
  seats.map((seat) => ({ ...seat, connected: true })),
  near,
  showPlace,
);

const starts = turns.map((turn) => turn.frame);
const jump = (/** @type {number} */ place) => attempt(() => viewer.jump(place));
const turnBack = () => jump(starts.findLast((start) => start < viewer.place) ?? 0);
const turnOn = () => jump(starts.find((start) => start > viewer.place) ?? viewer.last);
const stepBack = () => attempt(() => viewer.step(-1));
const stepOn = () => attempt(() => viewer.step(1));
const playOrPause = () => (viewer.playing ? jump(viewer.place) : attempt(() => viewer.play()));
const playOn = () => goToNewTable(`/api/replays/${id}/play`, { frame: viewer.place });

const toggle = iconButton("play", _("Play or pause"), playOrPause);
const slider = el("input", { type: "range", min: 0, max: viewer.last, value: 0, "aria-label": _("Place in the game") });
slider.addEventListener("input", () => jump(slider.valueAsNumber));

const games = turns.filter((turn, place) => turn.game !== turns[place - 1]?.game);
const gamePicker = select(
  _("Game of the match"),
  games.map(({ frame, game }) => ({ id: String(frame), name: _("Game {game}", { game }) })),
  "0",
  (frame) => jump(Number(frame)),
);

function showPlace() {
  gamePicker.selectedIndex = games.findLastIndex(({ frame }) => frame <= viewer.place);
  slider.valueAsNumber = viewer.place;
  fill(toggle, icon(viewer.playing ? "pause" : "play"));
}

/** @param {string} seat */
function sitAt(seat) {
  viewer.near = Number(seat);
  jump(viewer.place);
}

part("question").replaceWith(
  el(
    "div",
    "transport",
    iconButton("rewind", _("Previous turn"), turnBack),
    iconButton("back", _("Step back"), stepBack),
    toggle,
    iconButton("forward", _("Step forward"), stepOn),
    iconButton("skip", _("Next turn"), turnOn),
    slider,
  ),
);
fill(
  part("answers"),
  open_seats
    ? el("p", "soft", _("Other people's hidden cards stay hidden until the game is over."))
    : button(_("Play on from here"), playOn, "primary"),
);
fill(
  part("tools"),
  games.length > 1 && gamePicker,
  open.length > 1 &&
    select(
      _("Whose hand to show"),
      open.map(({ seat, name }) => ({ id: String(seat), name })),
      String(near),
      sitAt,
    ),
  el(
    "span",
    "wide-only",
    select(_("Pace"), TEMPOS, tempo().id, (chosen) => remember("tempo", chosen)),
  ),
  logButton(),
);

/** @type {Record<string, () => unknown>} */
const KEYS = { ArrowLeft: stepBack, ArrowRight: stepOn, ArrowUp: turnBack, ArrowDown: turnOn, " ": playOrPause };
addEventListener("keydown", (event) => {
  if (!(event.key in KEYS) || nearest(event.target, event.key === " " ? "select, button" : "select, input, dialog"))
    return;
  event.preventDefault();
  KEYS[event.key]();
});
jump(0);
