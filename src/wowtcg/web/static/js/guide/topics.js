/** What the first duel teaches, and how the log shows that the newcomer has done each thing. */

import { faceOf } from "../card/faces.js";
import { _ } from "../lib/i18n.js";
import { NEWCOMER } from "../protocol.js";

/** @import { Entry } from "../protocol.js" */

export const TOPICS = {
  resources: _("Resources"),
  allies: _("Allies"),
  attacking: _("Attacking"),
  protecting: _("Protecting"),
  armor: _("Armor"),
  weapons: _("Weapons"),
  quests: _("Quests"),
  chain: _("The chain"),
};

/** @typedef {keyof typeof TOPICS} Topic */

/** @type {Record<string, Topic>} */
const TOPIC_OF_EVENT = {
  placed: "resources",
  attacked: "attacking",
  protected: "protecting",
  prevented: "armor",
  struck: "weapons",
  completed: "quests",
};

/** @param {Entry} entry @returns {Topic[]} */
export function topicsShownBy({ event, card }) {
  if (card?.seat !== NEWCOMER) return [];
  if (event !== "played") return event in TOPIC_OF_EVENT ? [TOPIC_OF_EVENT[event]] : [];
  const face = faceOf(card.card);
  if (face?.instant) return ["chain"];
  return face?.types.includes("Ally") ? ["allies"] : [];
}
