/** The page of wins, losses and defeated bosses. */

import "../shell.js";
import { faceOf, fetchFaces } from "../card/faces.js";
import { medallion } from "../card/tile.js";
import { language, request } from "../lib/api.js";
import { el, fill, part, styled } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { attempt } from "../lib/toast.js";
import { raidGuide } from "../rules/raids.js";

/** @typedef {{hero: string | null, name: string, wins: number, losses: number, draws: number, parts?: Row[]}} Row */
/** @typedef {{id: string, bosses: {key: string, marks: Record<string, number>}[]}} Raid */

const percent = new Intl.NumberFormat(language, { style: "percent" });

/** @param {Row} row */
function cells({ hero, name, wins, losses, draws }) {
  const face = faceOf(hero);
  const share = wins / (wins + losses + draws);
  const score = draws
    ? _("{wins} won, {losses} lost, {draws} drawn", { wins, losses, draws })
    : _("{wins} won, {losses} lost", { wins, losses });
  return [
    face && medallion(face),
    el("strong", {}, name),
    el("span", "soft", score),
    styled(el("span", "share", percent.format(share)), { share: `${share * 100}%` }),
  ];
}

/** @param {string} title @param {Row[]} rows */
function duels(title, rows) {
  const folded = rows.map((row) =>
    el(
      "details",
      {},
      el("summary", "record", cells(row)),
      row.parts?.map((each) => el("div", "record", cells(each))),
    ),
  );
  const none = el("p", "soft", _("Finish a duel, and it is counted here."));
  return el("section", {}, el("h2", {}, title), rows.length ? folded : none);
}

/** @param {Raid} raid */
function bosses(raid) {
  const guide = raidGuide(raid.id);
  const names = [{ id: "no_retry", name: _("Without a retry") }, ...guide.options];
  const count = raid.bosses.filter(({ marks }) => marks.defeated).length;
  const items = raid.bosses.flatMap(({ key, marks }) => {
    const face = faceOf(key);
    if (!face) return [];
    const earned = names.filter(({ id }) => marks[id]).map(({ name }) => el("small", "mark", icon("check"), name));
    const times = marks.defeated ? _("Defeated ×{times}", { times: marks.defeated }) : _("Not yet defeated");
    const title = guide.bosses.find(({ id }) => id === key)?.name ?? face.name;
    const words = el("div", {}, el("strong", {}, title), el("small", "soft", times), earned);
    return el("li", { "data-defeated": Boolean(marks.defeated) }, medallion(face), words);
  });
  const heading = el("h2", {}, guide.name, " ", el("small", "soft", `${count} / ${raid.bosses.length}`));
  return el("section", "trophies", heading, el("ul", {}, items));
}

attempt(async () => {
  /** @type {{decks: Row[], opponents: Row[], raids: Raid[]}} */
  const { decks, opponents, raids } = await request("/api/records");
  const heroes = decks.flatMap((row) => [row, ...(row.parts ?? [])]).flatMap((row) => row.hero ?? []);
  await fetchFaces([...heroes, ...raids.flatMap((raid) => raid.bosses.map(({ key }) => key))]);
  fill(part("records"), duels(_("By your deck"), decks), duels(_("By opponent"), opponents), raids.map(bosses));
});
