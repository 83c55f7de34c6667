/** The rules in brief. */

import { _ } from "../lib/i18n.js";

/** @type {{name: string, help: string, english?: string}[]} */
export const RULES = [
  {
    name: _("Winning"),
    help: _(
      "Damage stays on heroes and allies until it is healed. You lose when your hero's damage reaches its health, or when you must draw from an empty deck.",
    ),
  },
  {
    name: _("Mulligan"),
    english: "Mulligan",
    help: _(
      "You start with seven cards. Once, before the first turn, you may shuffle them all back and draw seven new ones.",
    ),
  },
  {
    name: _("Hand size"),
    english: "Hand size",
    help: _("Your maximum hand size is seven. It counts only as your own turn ends, when you discard down to it."),
  },
  {
    name: _("A turn"),
    help: _(
      "Your cards ready, and you draw one. Then, in any order, you play cards, use powers, place a resource and attack. At the end you discard down to seven cards.",
    ),
  },
  {
    name: _("Resources"),
    help: _(
      "Once a turn you may place a quest or a location face up, or any card face down. To pay a cost, exhaust that many resources. They ready at the start of your next turn.",
    ),
  },
  {
    name: _("Quests"),
    help: _(
      "A face-up quest is a resource too. Pay its price to get its reward. It then turns face down and stays a resource.",
    ),
  },
  {
    name: _("Allies"),
    help: _(
      "An ally can attack, or use a power that exhausts it, only if it has been in your party since your turn began. It is destroyed when its damage reaches its health.",
    ),
  },
  {
    name: _("Attacking"),
    help: _(
      "Each ready hero or ally attacks by itself, and exhausts to do so. You choose the defender: any opposing hero or ally. The two deal their ATK to each other at the same time.",
    ),
  },
  {
    name: _("Protecting"),
    help: _("When a hero or ally is attacked, one ready Protector on its side may exhaust to defend in its place."),
  },
  {
    name: _("Weapons"),
    help: _(
      "While your hero attacks or defends, you may strike with one ready weapon: exhaust it and pay its strike cost. Your hero adds the weapon's ATK for that combat.",
    ),
  },
  {
    name: _("Armor"),
    help: _(
      "When your hero would be dealt damage, you may exhaust ready armor to prevent as much of it as the armor's DEF.",
    ),
  },
  {
    name: _("Heroes"),
    help: _(
      "Most heroes have a power that turns them face down, so it is used once a game. A face-down hero keeps its health.",
    ),
  },
  {
    name: _("The chain"),
    help: _(
      "A card or a power first waits on the chain, where every player may answer it with instants and powers. When all have passed, the newest link resolves first.",
    ),
  },
  {
    name: _("Matches and the side deck"),
    english: "Matches and the side deck",
    help: _(
      "A match is best of three. You may bring a side deck, or sideboard, of exactly 10 cards, and swap with it one for one between the games. The loser chooses who starts the next.",
    ),
  },
  {
    name: _("The two rule sets"),
    english: "The two rule sets",
    help: _(
      "Rulebook rules follow the Chinese introductory rulebook, and tournament rules the Comprehensive Rules. Under tournament rules a Totem is an ally in every way, an attacking hero strikes before anyone protects, and Inspire works in teammates' ready steps too. In a raid they also let Traitors and Demons join other heroes, and put a raider out only on a draw from an empty deck.",
    ),
  },
];
