/** What a raider should know before each boss, by the boss's key: the danger, and a plan. */

import { _ } from "../lib/i18n.js";

/** @type {Record<string, {danger: string, plan: string}>} */
export const BRIEFINGS = {
  "NAX-6": {
    danger: _(
      "He hits very hard on his own turn. After three rage counters he flips, and also destroys an ally each turn.",
    ),
    plan: _(
      "He has little health and no ATK while defending. Play cheap allies and attack with everything. Leave the cat alone.",
    ),
  },
  "NAX-7": {
    danger: _(
      "Each turn he poisons a hero, and every poison counter hurts again each turn. Once he flips, the poison is deadly.",
    ),
    plan: _("Kill him before the third rage counter. His death cures the poison."),
  },
  "NAX-8": {
    danger: _(
      "A Zombie Chow arrives on each raider's turn, and he eats them to heal. When he flips, every hero drops to 6 health.",
    ),
    plan: _("Spend damage on Gluth, and keep Protectors for the zombies. If he has flipped, his death heals the raid."),
  },
  "NAX-9": {
    danger: _("He is Immune while Stalagg or Feugen lives, and either brings the other back on the Boss's turn."),
    plan: _(
      "Kill both in one round. Then start each turn with an even number of characters, your hero included: even hurts him, odd hurts you.",
    ),
  },
  "NAX-2": {
    danger: _("He strikes a random hero each turn. When he flips he calls a Crypt Guard, which brings a Web Wrap."),
    plan: _(
      "He is mild, so bot teammates spare him while the party builds up. Then attack while he is face up: face down, he hurts whoever deals him combat damage.",
    ),
  },
  "NAX-3": {
    danger: _("She burns every hero each turn. Face down, she can pay to ready and attack again."),
    plan: _("Race her. A Priest can take over a Worshipper, which can be destroyed to turn her face up again."),
  },
  "NAX-4": {
    danger: _(
      "Each turn she strips the powers from one raider's party, Protectors included. Face down, she takes two turns in a row.",
    ),
    plan: _("Have Protectors in more than one party, and kill her before the Boss has nine resources."),
  },
  "NAX-19": {
    danger: _("He flips at the end of every Boss turn, and raises a skeleton each time."),
    plan: _("He is frail, but Elusive while face down. Use abilities then, or wait and attack when he is face up."),
  },
  "NAX-20": {
    danger: _(
      "He flips every turn and rolls a die. Face up it can hurt your exhausted characters, and face down your ready ones.",
    ),
    plan: _("While he is face down, exhaust what you can. While he is face up, attack only if it is worth the risk."),
  },
  "NAX-21": {
    danger: _("By turns he hurts every hero and every ally, and nobody can be healed while his Spore lives."),
    plan: _("Let the raider with the most attackers kill the Spore: that party then deals 2 more with every blow."),
  },
  "NAX-11": {
    danger: _("He guards two Understudies. When he loses one he flips, and hits much harder."),
    plan: _("Exhaust an ally to take over an Understudy. Once flipped, he must attack it rather than your heroes."),
  },
  "NAX-12": {
    danger: _(
      "The raid is split in two, and cards touch only their own side. Each Unrelenting ally that dies returns as a Spectral one.",
    ),
    plan: _(
      "Kill no faster than the Spectral side can follow. When the last Spectral ally dies, Gothik can be attacked.",
    ),
  },
  "NAX-13": {
    danger: _(
      "No Horseman dies until all four have fatal damage. Each Boss turn the leader must flip one, and it then punishes the whole raid.",
    ),
    plan: _("Damage stays, so bring them down one by one, and flip first the one whose punishment you can best bear."),
  },
  "NAX-23": {
    danger: _(
      "While he is face down, the end of the Boss's turn kills every hero and ally that has no shelter counter.",
    ),
    plan: _(
      "Icebolt shelters one party. Everyone else must discard a card to shelter their hero, and another for their allies. Keep cards in hand.",
    ),
  },
  "NAX-24": {
    danger: _(
      "He is Immune until nine minions have entered. While he is face down, he deals 30 damage to each raider's hero as that raider's turn ends.",
    ),
    plan: _(
      "While he is face down, exhaust a melee card in your turn to stop that blast. His events pile up, so finish him quickly.",
    ),
  },
};
