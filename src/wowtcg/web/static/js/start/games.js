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

/** @import { Summary } from "../protocol.js" */

const AT_FIRST = 6;
const when = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });

/** @param {Summary} game */
function gameRow(game) {
  const remove = () => attempt(() => request(`/api/tables/${game.id}`, "DELETE").then(() => listGames()));
  const facts = [
    game.finished ? _("Finished") : _("Turn {turn}", { turn: game.turn }),
    game.retried && _("Retried"),
    when.format(game.updated * 1000),
  ];
  const download = el(
    "a",
    {
      class: "button quiet",
      href: game.save_url,
      "data-icon": true,
      title: _("Save as a file"),
      "aria-label": _("Save as a file"),
    },
    icon("download"),
  );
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
      iconButton("trash", _("Delete"), () => confirmFirst(_("Delete this game for good?"), _("Delete"), remove)),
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

export async function listGames(most = AT_FIRST) {
  /** @type {Summary[]} */
  const games = (await request("/api/tables")).tables;
  const shown = games.toSorted((one, other) => Number(one.finished) - Number(other.finished)).slice(0, most);
  await fetchFaces(shown.flatMap((game) => game.seats.flatMap((seat) => seat.hero ?? [])));
  fill(
    part("games"),
    el(
      "header",
      "row",
      el("h2", {}, _("Your games")),
      fileButton([icon("upload"), _("Open a saved game")], openSave),
      button(_("Card images…"), () => attempt(openImageFolder), "quiet"),
    ),
    games.length
      ? el("ul", {}, shown.map(gameRow))
      : el("p", "soft", _("Every game is saved as you play, and waits for you here.")),
    games.length > most && button(_("Show more"), () => attempt(() => listGames(most * 4)), "quiet"),
  );
}
