/** The games that can be resumed or watched again. */

import { faceOf, fetchFaces } from "../card/faces.js";
import { medallion } from "../card/tile.js";
import { language, request } from "../lib/api.js";
import { button, fileButton, iconButton, linkButton } from "../lib/controls.js";
import { confirmFirst } from "../lib/dialog.js";
import { el, fill, part } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { attempt } from "../lib/toast.js";
import { openImageFolder } from "./image-folder.js";
import { saveButton } from "./save-button.js";

/** @import { Summary } from "../protocol.js" */

/** How many are shown. */
let most = 6;
const when = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });

/** @param {string} id */
function deleteButton(id) {
  const remove = () => attempt(() => request(`/api/tables/${id}`, "DELETE").then(() => listGames()));
  return iconButton("trash", _("Delete"), () => confirmFirst(_("Delete this game for good?"), _("Delete"), remove));
}

/** @param {string} id */
function damagedRow(id) {
  const words = el("div", "game-facts", el("strong", {}, _("A game that is damaged, and can't be opened")));
  return el("li", "game", el("div", "heroes"), words, el("div", "game-actions", deleteButton(id)));
}

/** @param {Summary} game */
function gameRow(game) {
  const facts = [
    game.finished ? _("Finished") : game.turn > 0 && _("Turn {turn}", { turn: game.turn }),
    ...game.outcome,
    game.retried && _("Retried"),
    when.format(game.updated * 1000),
  ];
  const label = _("Save as a file");
  const download = saveButton(game, icon("download"), {
    class: "button quiet",
    "data-icon": true,
    title: label,
    "aria-label": label,
  });
  return el(
    "li",
    "game",
    el("div", "heroes", game.seats.flatMap((seat) => faceOf(seat.hero) ?? []).map(medallion)),
    el("div", "game-facts", el("strong", {}, game.title), el("small", "soft", facts.filter(Boolean).join(" · "))),
    el(
      "div",
      "game-actions",
      linkButton(game.finished ? _("Result") : _("Resume"), game.url, game.finished ? "quiet" : ""),
      linkButton(_("Replay"), game.replay_url, "quiet"),
      download,
      deleteButton(game.id),
    ),
  );
}

/** @param {File} file */
function openSave(file) {
  return attempt(async () => {
    /** @type {Summary} */
    const game = await request("/api/saves", "POST", file);
    location.assign(game.finished ? game.replay_url : game.url);
  });
}

function showMore() {
  most *= 4;
  return attempt(listGames);
}

export async function listGames() {
  /** @type {{tables: Summary[], damaged: string[]}} */
  const { tables: games, damaged } = await request(`/api/tables?finished=${most + 1}`);
  const shown = games.toSorted((one, other) => Number(one.finished) - Number(other.finished)).slice(0, most);
  await fetchFaces([...new Set(shown.flatMap((game) => game.seats.flatMap((seat) => seat.hero ?? [])))]);
  fill(
    part("games"),
    el(
      "header",
      "row",
      el("h2", {}, _("Your games")),
      fileButton([icon("upload"), _("Open a saved game")], openSave),
      button(_("Card images…"), () => attempt(openImageFolder), "quiet"),
    ),
    games.length + damaged.length
      ? el("ul", {}, shown.map(gameRow), damaged.map(damagedRow))
      : el("p", "soft", _("Every game is saved as you play, and waits for you here.")),
    games.length > most && button(_("Show more"), showMore, "quiet"),
  );
}
