"""Made-up cards, each showing one thing that the text must get exactly right."""

import pytest

from wowtcg import powers as p
from wowtcg.text import language

SPELLS = {
    "plurals and measure words": (
        p.destroy(p.target(p.tagged("Dwarf") & p.OPPOSING & p.EXHAUSTED, up_to=2)),
        "Destroy up to two target exhausted opposing Dwarves.",
        "消灭至多两个已横置的目标敌方矮人。",
    ),
    "a card comes from its pile, and goes to that player's": (
        p.to_top(p.choose(p.ITEM & p.IN_YOUR_GRAVEYARD & p.with_cost(p.at_least(6)))),
        "Put an item card with cost 6 or more from your graveyard on top of your deck.",
        "将你坟场中一张费用为6或以上的物品牌置于你的牌库顶。",
    ),
    "another player is the you of their part": (
        [p.by(p.target(p.OPPONENT), p.exhaust(p.choose(p.ARMOR & p.YOURS)), p.draw(4)), p.ready(p.YOUR_HERO)],
        "Target opponent exhausts an armor they control, then draws four cards. You ready your hero.",
        "目标对手横置其操控的一件护甲，然后抓四张牌。你重置你的英雄。",
    ),
    "a target is described for the card's controller, even in another's part": (
        p.by(p.OPPONENT, p.ready(p.target(p.ITEM & p.YOURS))),
        "Each opponent readies target item you control.",
        "每位对手重置你操控的目标物品。",
    ),
    "a card does what you may have it do": (
        p.may(p.deal(7, p.HOLY, p.ALLY & p.DAMAGED), then=p.skip_next_turn(), otherwise=p.discard(2)),
        "You may have your hero deal 7 holy damage to each damaged ally. If you do, skip your next turn. "
        "If you do not, discard two cards.",
        "你可以令你的英雄对每个已受伤的盟军造成7点神圣伤害。若你如此做，则跳过你的下个回合。若你未如此做，则弃掉两张牌。",
    ),
    "unless": (
        p.unless(p.pay(9), p.remove_from_game(p.target(p.QUEST)), who=p.controller_of(p.TARGET)),
        "Remove target quest from the game unless its controller pays (9).",
        "除非目标任务的操控者支付(9)，否则将它移出游戏。",
    ),
    "a pronoun follows what it stands for, in each language's order": (
        p.heal(p.per(3, p.counters("charge", p.IT)), p.target(p.ALLY)),
        "Your hero heals 3 damage from target ally for each charge counter on that ally.",
        "目标盟军上每有一个充能指示物，你的英雄便为该盟军治疗3点伤害。",
    ),
    "two targets of a kind are told apart": (
        [p.exhaust(p.target(p.ITEM)), p.ready(p.target(p.ITEM, slot=2)), p.to_hand(p.TARGET)],
        "Exhaust target item. Ready target item. Put the first target into its owner's hand.",
        "横置目标物品。重置目标物品。将第一个目标置入其拥有者的手牌。",
    ),
    "all that an if governs stays in its sentence": (
        [p.if_(p.there_is(p.WEAPON & p.YOURS, p.exactly(0)), p.draw(5), p.discard(1)), p.roll_die()],
        "If you control no weapons, draw five cards, then discard a card. Roll a die.",
        "若你没有操控任何武器，则抓五张牌，然后弃掉一张牌。掷一颗骰子。",
    ),
    "a relative clause": (
        p.ready(p.ALLY & p.that(p.protects(p.IT))),
        "Ready all allies that protected this turn.",
        "重置所有本回合曾进行护卫的盟军。",
    ),
    "a letter is explained once": (
        p.this_combat(p.target(p.HERO), p.stats(p.x_is(p.cost_of(p.THIS)), p.x_is(p.cost_of(p.THIS)))),
        "Target hero gets +X ATK / +X health this combat, where X is this ability's cost.",
        "目标英雄本次战斗中得到+X攻击力 / +X生命值，X为此技能的费用。",
    ),
    "who chooses a mode": (
        p.choose_one(p.draw(6), p.extra_turn(), by=p.OPPONENT),
        "An opponent chooses one: you draw six cards; or you take an extra turn after this one.",
        "一位对手选择一项：你抓六张牌；或者你在本回合后进行一个额外回合。",
    ),
    "another's choice comes before what is done to it": (
        [p.targeting(p.target(p.OPPONENT)), p.ready(p.choose(p.ITEM & p.of(p.TARGET), by=p.TARGET))],
        "Target opponent chooses an item they control, and you ready it.",
        "目标对手选择其操控的一件物品，然后你重置它。",
    ),
    "who picks the player": (
        p.by(p.choose(p.OPPONENT), p.draw(7)),
        "Choose an opponent, and they draw seven cards.",
        "选择一位对手，然后该玩家抓七张牌。",
    ),
    "the rest of a character's party": (
        [p.ready(p.target(p.ALLY)), p.exhaust(p.ALLY & p.of(p.TARGET) & p.other_than(p.TARGET))],
        "Ready target ally. Exhaust all other allies in its party.",
        "重置目标盟军。横置该盟军所在队伍中的所有其他盟军。",
    ),
    "Chinese puts the place or the controller before a for each": (
        [p.draw(p.per(1, p.ITEM & p.YOURS)), p.draw(p.per(2, p.QUEST & p.IN_YOUR_GRAVEYARD))],
        "Draw a card for each item you control. Draw two cards for each quest card in your graveyard.",
        "你每操控一件物品，便抓一张牌。你坟场中每有一张任务牌，便抓两张牌。",
    ),
}
POWERS = {
    "an order after another's clause says whose it is": (
        p.when(p.attacks(), p.heal(6, p.YOUR_HERO), p.discard(4)),
        "When this ally attacks, it heals 6 damage from your hero, then you discard four cards.",
        "当此盟军攻击时，它为你的英雄治疗6点伤害，然后你弃掉四张牌。",
    ),
    "a while is not left to seem part of a for each": (
        p.has(p.YOUR_HERO, p.stats(p.per(7, p.ITEM & p.YOURS)), while_=p.is_(p.YOUR_HERO, p.DEFENDING)),
        "While your hero is defending, it has +7 ATK for each item you control.",
        "只要你的英雄正在防御，你每操控一件物品，你的英雄便具有+7攻击力。",
    ),
    "a resource has a type only if it is placed face up": (
        p.when(p.places(p.LOCATION), p.draw(8), if_=p.happened(p.places(p.ANYTHING, p.OPPONENT))),
        "When you place a location face up, if an opponent placed a resource this turn, draw eight cards.",
        "当你面朝上放置一个地点时，若本回合有对手放置资源，则抓八张牌。",
    ),
    "at both times, not at either": (
        p.when([p.start_of_turn(), p.end_of_turn()], p.roll_die()),
        "At the start of your turn and at the end of your turn, roll a die.",
        "在你的回合开始时以及在你的回合结束时，掷一颗骰子。",
    ),
    "that and the other": (
        p.when(p.defends(p.ALLY & p.YOURS, p.ALLY), p.deal(4, p.FROST, p.THE_OTHER, by=p.THAT)),
        "When an ally you control defends against an ally, the defender deals 4 frost damage to the attacker.",
        "当你操控的一个盟军防御一个盟军的攻击时，防御者对攻击者造成4点冰霜伤害。",
    ),
    "two events with one subject": (
        p.when([p.attacks(p.ALLY & p.OPPOSING), p.protects(p.ALLY & p.OPPOSING)], p.put_damage(2, p.THAT)),
        "When an opposing ally attacks or protects, put 2 damage on it.",
        "当一个敌方盟军攻击或进行护卫时，在其身上放置2点伤害。",
    ),
    "this, in a granted power, is its bearer": (
        p.has(p.WEAPON & p.FRIENDLY, p.STEALTH, p.power(4, p.ACTIVATE, effect=p.to_hand(p.THIS))),
        'Friendly weapons have Stealth and "(4), [Activate] → Put this weapon into its owner\'s hand."',
        "友方武器具有潜行和“(4)，[横置] → 将此武器置入其拥有者的手牌。”",
    ),
    "a replacement": (
        p.has(p.ALLY & p.TOKEN, p.takes_double(p.damage(p.ARCANE, combat=False), from_=p.HERO)),
        "If a hero would deal arcane non-combat damage to an ally token, double that damage.",
        "若一个英雄将对一个盟军替代物造成奥术非战斗伤害，则该伤害加倍。",
    ),
    "limits on a power": (
        p.power(p.discard(3), effect=p.ready(p.THIS), only=p.OPPONENTS_TURN, once_per_turn=True),
        "Discard three cards → Ready this ally. Use this power only on an opponent's turn. "
        "Use this power only once each turn.",
        "弃掉三张牌 → 重置此盟军。只有在对手的回合中才能使用。此能力每回合只能使用一次。",
    ),
    "what did not happen": (
        p.has(p.THIS, p.CANT_PROTECT, while_=p.not_(p.happened(p.completes()))),
        "This ally can't protect if you didn't complete a quest this turn.",
        "若你本回合未曾完成任务，则此盟军不能护卫。",
    ),
}


def in_both(card):
    return [language(code).card_text(card) for code in ("en", "zh-Hans")]


@pytest.mark.parametrize(("effect", "english", "chinese"), SPELLS.values(), ids=SPELLS)
def test_an_effect(effect, english, chinese):
    assert in_both(p.ability("Trial", "TEST-1", effect=effect)) == [english, chinese]


@pytest.mark.parametrize(("power", "english", "chinese"), POWERS.values(), ids=POWERS)
def test_a_power(power, english, chinese):
    assert in_both(p.ally("Trial", "TEST-1", powers=[power])) == [english, chinese]


def test_the_lines_of_a_card_come_in_the_order_in_which_they_matter():
    card = p.ability(
        "Trial",
        "TEST-1",
        requires=("Gnome", "Orc"),
        reputation="Aldor",
        effect=p.attach(p.target(p.ITEM)),
        ongoing=[p.has(p.HOST, p.CANT_EXHAUST)],
        powers=[p.TRAP],
    )
    assert language("en").card_text(card).splitlines() == [
        "Gnome or Orc Hero Required",
        "Aldor Reputation",
        "Trap",
        "Attach this ability to target item.",
        "Ongoing: The attached item can't exhaust.",
    ]


def test_keywords_and_symbols_are_marked_for_a_page():
    card = p.ally("Trial", "TEST-1", powers=[p.power(7, p.ACTIVATE, effect=p.this_turn(p.THIS, p.assault(9)))])
    [line] = language("zh-Hans").card_spans(card)
    marks = [(span["kind"], span["ref"]) for span in line if span["kind"] != "text"]
    assert marks == [("cost", "7"), ("activate", ""), ("arrow", ""), ("keyword", "Assault")]
    assert "".join(span["text"] for span in line) == language("zh-Hans").card_text(card)


def test_a_part_of_a_card_is_described_with_what_the_rest_has_named():
    part = p.destroy(p.TARGET)
    card = p.ability("Trial", "TEST-1", effect=[p.exhaust(p.target(p.WEAPON)), part])
    assert language("en").describe(part, card) == "Destroy that weapon."
