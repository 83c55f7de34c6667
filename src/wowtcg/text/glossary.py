"""What each keyword means, for a player who meets it for the first time."""

from typing import Final

from wowtcg.text.grammar.parts import Template

KEYWORDS: Final = {
    "Aberration": Template("help", "It takes only combat damage: all other damage to it is prevented."),
    "Absorb": Template("help", "When it deals combat damage to a hero, it heals that much from your hero."),
    "Arcane Torrent": Template(
        "help", "As it arrives, pick a target opposing card, which has no powers for this turn."
    ),
    "Artifact": Template("help", "You may play it from your graveyard."),
    "Assault": Template("help", "It has that much more ATK during your turn."),
    "AWESOME": Template("help", "As your turn starts, every player who pays it a compliment draws a card."),
    "Bear Form": Template(
        "help",
        "Your hero is a Protector. It ends if you play a non-Feral ability or strike.",
    ),
    "Berserking": Template("help", "Each point of damage on it adds 1 to its ATK."),
    "Cat Form": Template(
        "help",
        "Your hero attacks with 1 more ATK. It ends if you play a non-Feral ability or strike.",
    ),
    "Conspicuous": Template(
        "help", "Any ready opposing hero or ally may protect against its attack, Protector or not."
    ),
    "Death Rattle": Template("help", "This happens whenever the card goes to a graveyard, from wherever it was."),
    "Delve": Template(
        "help", "Look at the top two cards of your deck. Put any on the bottom, and the rest on top in any order."
    ),
    "Diplomacy": Template("help", "Allies of that kind cost you 1 less, but never less than 1."),
    "Dual Shield": Template("help", "Your hero can carry two Shields."),
    "Dual Wield": Template(
        "help", "Your hero can carry two one-handed Melee weapons, and strike with both in one combat."
    ),
    "Echo": Template(
        "help", "If two of your allies share an Alliance or Horde race as you play it, you get a copy too."
    ),
    "Elusive": Template("help", "Nobody can choose it as the defender of an attack."),
    "Emote": Template("help", "The printed card has you say a line or act something out. Here that is done for you."),
    "Empower": Template(
        "help", "This part works only if you control such a card both as you play this one and as it resolves."
    ),
    "Enrage": Template("help", "As it arrives, you may reveal the top card of your deck."),
    "Escape Artist": Template(
        "help", "Whenever an opposing card or power targets it, you may return it to its owner's hand."
    ),
    "Eternal": Template(
        "help", "Whenever it goes to your graveyard, from wherever it was, you may shuffle it into your deck."
    ),
    "Ferocity": Template("help", "It can attack on the turn that it joins your party."),
    "Find Treasure": Template("help", "As it arrives you may draw a card, and must then discard one."),
    "Finishing Move": Template(
        "help",
        "To play it, remove up to five Combo cards in your graveyard from the game. X is how many.",
    ),
    "Hardiness": Template("help", "Each time it would take damage, 1 of that is prevented."),
    "Harmonize": Template("help", "Allies with a printed cost of 4 or more cost you 1 less."),
    "Haste": Template("help", "It costs that much less if one of your allies damaged an opposing hero this turn."),
    "Hero Required": Template("help", "Only a hero with that talent, race or other trait may have it in their deck."),
    "Immune": Template("help", "It can't attack, and can't be attacked, damaged or targeted."),
    "Infinite Wield": Template(
        "help", "Your hero can carry any number of one-handed Melee weapons, and strike with them all at once."
    ),
    "Inspire": Template(
        "help",
        "In an opponent's ready step (tournament rules: any other player's), you may ready a card of that kind.",
    ),
    "Inspiring Presence": Template("help", "Heroes and allies in your party deal 1 more damage outside combat."),
    "Instant": Template(
        "help", "You can play it whenever you have priority, even in another player's turn or in answer to a card."
    ),
    "Invincible": Template("help", "It can't be targeted or damaged, and never leaves play."),
    "Irradiated": Template("help", "An ally that takes combat damage from it becomes Irradiated too."),
    "Long-Range": Template("help", "It takes no combat damage while it attacks."),
    "Mend": Template("help", "As your turn starts, it may heal that much damage from a target hero or ally."),
    "Ongoing": Template("help", "The ability stays in play once it resolves, and these powers work from there."),
    "Portal": Template(
        "help", "Reveal three cards. You may put a cheaper Demon ally into play. The rest go to the bottom."
    ),
    "Preparation": Template("help", "On your first turn, it costs nothing to play."),
    "Protector": Template("help", "While ready, it may exhaust to defend in place of a friendly hero or ally."),
    "Ranged Dual Wield": Template(
        "help", "Your hero can carry two Ranged weapons, and strike with both in one combat."
    ),
    "Reputation": Template("help", "All the cards in a deck that have a reputation must have the same one."),
    "Resistance": Template("help", "It takes no damage of that type: all of it is prevented."),
    "Reward": Template(
        "help", "What you get for completing the quest, which then turns face down and stays a resource."
    ),
    "Rift": Template("help", "It costs 1 less for each ally of your most numerous Alliance or Horde race."),
    "Sabotage": Template(
        "help",
        "It can attack things of that kind. If nobody protects, its sabotage power happens instead of damage.",
    ),
    "Sentinel": Template("help", "The first time that it exhausts in each turn, it readies again."),
    "Sextuple Wield": Template(
        "help", "Your hero has six hands for Melee weapons, and can strike with them all in one combat."
    ),
    "Shadowmeld": Template("help", "As long as it is ready, it is Elusive and Untargetable."),
    "Smash": Template(
        "help", "When it attacks an ally, combat damage beyond what is fatal goes to that ally's hero instead."
    ),
    "Spellshield": Template("help", "Opponents can't target it."),
    "Stash": Template("help", "As it becomes a face-down resource, you may show it to get this effect."),
    "Stealth": Template("help", "Nobody can protect against its attack."),
    "Thrown": Template(
        "help",
        "Striking with it gives your hero Long-Range for the combat. It returns to its owner's hand as the turn ends.",
    ),
    "Time is Money": Template("help", "It can use its activated powers on the turn that it joins your party."),
    "Totem": Template(
        "help",
        "It never attacks, but can be attacked or targeted like an ally. You can have one of each element.",
    ),
    "Trap": Template("help", "While your hero is defending, you may exhaust your hero to play it for free."),
    "Two-Handed Dual Wield": Template(
        "help", "Your hero can carry two Melee weapons, even Two-Handed ones, and strike with both in one combat."
    ),
    "Unique": Template("help", "You can control only one card of this name at a time."),
    "Unlimited": Template("help", "A deck may hold any number of copies."),
    "Untargetable": Template("help", "No card or power can target it, not even yours."),
    "War Stomp": Template("help", "Whenever it attacks or defends, you may exhaust a target opposing hero or ally."),
    "Will of the Forsaken": Template("help", "Only fatal damage, or having 0 health, can make it leave play."),
}
