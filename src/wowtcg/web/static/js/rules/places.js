import { _ } from "../lib/i18n.js";

/** What a leader should know of each place, by its name. @type {Record<string, string>} */
export const PLACE_NOTES = {
  construct: _("Bosses flip into a rage after three turns. Once it is cleared, heroes can regain their flip powers."),
  arachnid: _("The raid's non-combat damage is 1 less. Once it is cleared, 1 more."),
  plague: _("Raiding allies have -1 ATK and -1 health. Once it is cleared, +1 of each."),
  military: _("Weapons and armor are 1 weaker. Once it is cleared, 1 stronger."),
  lair: _("The last fight. Nothing is reset, and the dead do not return."),
};
