/** An adventure's chapters: the one in hand, the raids that are open, and those behind and ahead. */

import { art, frame } from "../card/card.js";
import { faceOf } from "../card/faces.js";
import { button, linkButton } from "../lib/controls.js";
import { el } from "../lib/dom.js";
import { _, ngettext } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { LEVELS } from "../lib/levels.js";
import { goToNewTable } from "../start/opening.js";
import { calling, wrapper } from "./pieces.js";

/** @import { AdventureView, Challenge } from "./shapes.js" */

/** @param {Challenge} challenge */
function actions({ id, open, wins, table, is_raid }) {
  if (!open) return el("p", "soft", icon("lock"), is_raid ? _("Finish the chapter first") : _("Not yet reached"));
  if (table && !table.wiped) return linkButton(_("Resume"), table.url, "primary");
  const begin = () => goToNewTable(`${location.pathname}/challenges/${id}`);
  if (table) return [linkButton(_("Retry this boss"), table.url), button(_("Start over"), begin, "quiet")];
  if (wins) return button(_("Play again"), begin);
  return is_raid
    ? button([icon("skull"), _("Raid with bots")], begin)
    : button([icon("swords"), _("Challenge")], begin, "primary");
}

/** @param {Challenge} challenge */
function rung(challenge) {
  const { card, name, is_raid, level, prize, open, wins, losses } = challenge;
  const face = faceOf(card);
  const facts = is_raid
    ? _("A raid, with bots beside you")
    : `${calling(card)} · ${LEVELS.find(({ id }) => id === level)?.name}`;
  const reward = is_raid ? _("Prize: its treasure pack") : ngettext("Prize: {n} booster", "Prize: {n} boosters", prize);
  return el(
    "li",
    {
      class: "deck-box rung",
      ...(face && frame(face)),
      "data-card": false,
      "data-state": wins ? "won" : open ? "next" : "shut",
    },
    el("div", { class: "window", "data-card": card }, face && art(face)),
    wins + losses > 0 &&
      el("span", `flag ${wins ? "good" : "pending"}`, _("Won {wins}, lost {losses}", { wins, losses })),
    el("div", "deck-label", el("strong", {}, name), el("small", {}, facts), el("p", "prize", reward)),
    el("div", "rung-actions", actions(challenge)),
  );
}

/** @param {AdventureView} view */
export function ladder({ chapters, later }) {
  const [current, ...earlier] = chapters
    .map(({ pack, challenges }, place) => ({
      title: _("Chapter {number}: {name}", { number: place + 1, name: pack.name }),
      challenges,
    }))
    .reverse();
  // A raid that is still to be cleared stays in sight.
  const raids = earlier.flatMap(({ challenges }) => challenges.filter(({ is_raid, wins }) => is_raid && !wins));
  /** @param {Challenge[]} challenges */
  const rungs = (challenges) => el("ul", "rungs", challenges.map(rung));
  const behind = earlier.map(({ title, challenges }) =>
    el(
      "details",
      {},
      el("summary", {}, icon("check"), title),
      rungs(challenges.filter((each) => !raids.includes(each))),
    ),
  );
  return el(
    "section",
    "stack ladder",
    el("h2", {}, current.title),
    rungs([...current.challenges, ...raids.reverse()]),
    behind,
    later.length > 0 && [
      el("h3", {}, _("Chapters to come")),
      el(
        "div",
        "shelf-of-packs later",
        later.map((pack) => wrapper(pack)),
      ),
    ],
  );
}
