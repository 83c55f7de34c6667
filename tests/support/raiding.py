"""Stand-in cards and short-hands for tests of the raid."""

from support.made_up import spell

from wowtcg import powers
from wowtcg.powers import MELEE
from wowtcg.testing.raid import RaidScenario

against = RaidScenario.against

HORDE_HEROES = ("Gorebelly", "Grennan Stormspeaker", "Omedus the Punisher", "Pagatha Soulbinder", "Nathadan")


def dummy(*tags, atk=1, health=20, deals=MELEE, **facts):
    return powers.ally("Dummy", "test:dummy", atk=atk, health=health, deals=deals, tags=tags, **facts)


def trinket(**facts):
    return powers.item("Trinket", "test:trinket", **facts)


def errand():
    return powers.quest("Errand", "test:errand")


def does(player, effect, *answers):
    """The player casts a free instant with this effect."""
    return player.cast(spell(effect), *answers)


def hurts(player, piece, amount=1, damage_type=powers.FIRE):
    does(player, powers.deal(amount, damage_type, powers.target(powers.CHARACTER)), piece)


def wounds(raid):
    return [raider.hero.damage for raider in raid.raiders]


def hands(raid):
    return [len(raider.hand) for raider in raid.raiders]


def boss_turn(raid, *answers):
    """All pass until the Boss's next action phase."""
    raid.next_turn(*answers, of=raid.boss_player)


def happen(raid, event, *answers):
    """All pass until this event has come up and resolved. Each raider draws a card on the way."""
    piece = raid.stack_event(event)
    boss_turn(raid, *answers)
    return piece


def rolls(raid):
    return [entry["amount"] for entry in raid.game.events(None) if entry["event"] == "rolled"]


def spoke(raid):
    return [entry["card"]["card"] for entry in raid.game.events(None) if entry["event"] == "said"]


def standing(raid):
    return raid.game.view(None)["standing"]
