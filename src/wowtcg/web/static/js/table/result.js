/** The end of a game: who won, and what can come next. */

import { bossMarker } from "../board/route.js";
import { faceOf } from "../card/faces.js";
import { tile } from "../card/tile.js";
import { button, linkButton } from "../lib/controls.js";
import { el, fill, part } from "../lib/dom.js";
import { _, ngettext } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { BOSS_SEAT } from "../protocol.js";
import { raidGuide } from "../rules/raids.js";
import { goToNewTable, openTable } from "../start/opening.js";
import { saveButton } from "../start/save-button.js";
import { scorecard } from "./scorecard.js";
import { session } from "./session.js";
import { openSideDeck } from "./side-deck.js";

/** @import { Scene } from "../board/scene.js" */

/** @param {Scene} scene @param {number[]} winners */
function verdict(scene, winners) {
  const won = scene.held.filter((seat) => winners.includes(seat));
  const teams = new Set(scene.held.map((seat) => scene.view.seats[seat].team));
  if (winners.length === 0) return { outcome: "draw", words: _("A draw") };
  if (teams.size === 1)
    return won.length ? { outcome: "victory", words: _("Victory") } : { outcome: "defeat", words: _("Defeat") };
  const raiders = scene.standing && !winners.includes(BOSS_SEAT);
  return {
    outcome: "victory",
    words: raiders ? _("The raiders win") : _("{name} wins", { name: scene.name(winners[0]) }),
  };
}

/** @type {HTMLDialogElement | undefined} */
let siding;
let sidingSeat = -1;

/** The viewer's seat that has yet to say it is ready for a match's next game. */
function unreadySeat() {
  const { phase, seats, you } = session.table;
  return phase === "between_games"
    ? seats.find(({ seat, ready, level }) => you.seats.includes(seat) && !ready && !level)?.seat
    : undefined;
}

/** @param {Scene} scene */
function nextSteps(scene) {
  const { match, phase, id, replay_url, rematch_url, home_url, you, guided } = session.table;
  if (!scene.state.latest || session.behind) return [];
  const seat = unreadySeat();
  if (match && seat !== undefined) {
    const side = () => {
      sidingSeat = seat;
      const nothingToChoose = match.chooser !== seat && Object.keys(match.decks[seat].side).length === 0;
      if (nothingToChoose) session.send("next_game", { seat, cards: null, starter: null });
      else siding = openSideDeck(match, seat);
    };
    return [button(_("Next game"), side, "primary")];
  }
  if (phase === "between_games") return [el("p", "soft", _("Waiting for the other player to get ready."))];

  const { retry, retry_quarter } = scene.state.can;
  const wayHome = home_url?.startsWith("/a/") ? _("Back to the adventure") : _("Back to the event");
  const again = you.host
    ? button(_("Play again"), () => goToNewTable(`/api/tables/${id}/again`), retry || guided ? "" : "primary")
    : rematch_url
      ? linkButton(_("Go to the rematch"), rematch_url, "primary")
      : el("p", "soft", _("If the host plays again, you will be taken to the new table."));
  return [
    retry && button(_("Retry this boss"), () => session.sendAtState("retry", { pause: true }), "primary"),
    retry_quarter &&
      button(raidGuide(scene.standing?.raid).retry, () => session.sendAtState("retry_quarter", { pause: true })),
    guided && you.host && button(_("Duel a bot"), () => openTable({ mode: "duel" }), "primary"),
    home_url ? linkButton(wayHome, home_url, retry ? "" : "primary") : again,
    replay_url && linkButton([icon("play"), _("Watch the replay")], replay_url),
    saveButton(session.table, [icon("download"), _("Save as a file")]),
    you.host && linkButton(_("Start page"), "/"),
  ];
}

const place = part("board").appendChild(el("div", "tray-place"));

function draw() {
  const { scene, table } = session;
  if (unreadySeat() !== sidingSeat) siding?.close();
  const winners = scene?.view.result?.winners;
  if (!scene || !winners) return fill(place);
  const { standing } = scene;
  const { outcome, words } = verdict(scene, winners);
  const heroes = (outcome === "defeat" ? scene.held : winners).flatMap(
    (seat) => faceOf(seat === BOSS_SEAT && standing ? standing.boss : table.seats[seat].hero) ?? [],
  );
  const layAside = () => place.toggleAttribute("data-aside");
  const score = scene.state.score && `${scene.name(0)} ${scene.state.score.wins.join(" : ")} ${scene.name(1)}`;
  const facts = [
    scene.view.turn > 0 && ngettext("{n} turn", "{n} turns", scene.view.turn),
    standing && ngettext("{n} boss defeated", "{n} bosses defeated", standing.defeated.length),
    ...(standing ? raidGuide(standing.raid).options : []).map(({ id, name }) => standing?.options.includes(id) && name),
    table.retried && _("Retried"),
  ];
  fill(
    place,
    el(
      "section",
      { class: "result", "data-outcome": outcome, role: "dialog", "aria-label": words },
      el(
        "div",
        "row",
        heroes.map((face) => tile({ ...face, health: null, atk: null })),
      ),
      el("h2", {}, words),
      score && el("p", "score", score),
      el("p", "soft", facts.filter(Boolean).join(" · ")),
      standing &&
        el(
          "div",
          "row",
          standing.defeated.map((key) => bossMarker(standing, key)),
        ),
      scorecard(scene),
      el("div", "row", nextSteps(scene)),
      button([icon("eye"), _("See the table")], layAside, "quiet"),
    ),
    button(_("Back to the result"), layAside, "", { "data-return": true }),
  );
}

export function keepResult() {
  session.on("scene", () => place.removeAttribute("data-aside"));
  session.on("scene", draw);
  session.on("table", draw);
  // Whoever is here as a rematch is dealt goes along to it. Someone who comes back later is offered a link.
  /** @type {string | null | undefined} */
  let known;
  session.on("table", ({ rematch_url, you }) => {
    if (known !== undefined && rematch_url && rematch_url !== known && !you.host) location.assign(rematch_url);
    known = rematch_url;
  });
}
