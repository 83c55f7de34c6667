"""A card written with a word of the wrong kind is refused, and each word says what it is and whom it helps."""

import ast
from pathlib import Path

import pytest
from support.made_up import aura, body, spell

from wowtcg import powers as p
from wowtcg.engine.tree.nodes import Effect, walk
from wowtcg.engine.tree.power import Keyword, Modifier
from wowtcg.powers.tags import KEYWORD_NAMES
from wowtcg.text.finding import player_cards, raid_cards

WRONG_KINDS = {
    "a damage type for a faction": lambda: body(faction=p.FIRE),
    "a faction for a class": lambda: body(classes=p.HORDE),
    "a number for a damage type": lambda: body(deals=2),
    "a damage type for a number": lambda: body(atk=p.FIRE),
    "a zone for a cost": lambda: body(cost=p.HAND),
    "swapped arguments": lambda: p.deal(p.FROST, 2, p.HERO),
    "two families joined": lambda: p.FIRE | p.HORDE,
    "a group for a zone": lambda: p.has(p.THIS, p.FEROCITY, from_zone=p.IN_GRAVEYARD),
    "a condition for a duration": lambda: p.lasting(p.THIS, p.FEROCITY, until=p.YOUR_TURN),
    "a class for an icon's damage": lambda: p.of_damage_type(p.MAGE),
    "a number for a target": lambda: spell(p.destroy(2)),
    "a group for an effect": lambda: spell(p.may(p.ALLY)),
    "a group for a condition": lambda: spell(p.if_(p.EXHAUSTED, p.draw())),
    "an effect for a power": lambda: aura(p.draw()),
    "an effect for a modifier": lambda: p.has(p.THIS, p.draw()),
    "a keyword for a cost": lambda: p.power(p.FEROCITY, effect=p.draw()),
    "a fact that there is not": lambda: body(helth=3),
    "one tag for several": lambda: body(tags="Gnome"),
}


@pytest.mark.parametrize("build", WRONG_KINDS.values(), ids=WRONG_KINDS)
def test_a_word_of_the_wrong_kind_is_refused(build):
    with pytest.raises(TypeError):
        build()


@pytest.mark.parametrize(
    ("build", "guess"),
    [
        (lambda: body(tags=("Gnomme",)), "Gnome"),
        (lambda: body(tags=("Pet (one)",)), "Pet"),
        (lambda: body(talents=("Frots",)), "Frost"),
        (lambda: body(requires=("Ork",)), "Orc"),
        (lambda: p.tagged("Demon", "Undaed"), "Undead"),
        (lambda: p.token("Trent", atk=1, health=1), "Treant"),
        (lambda: p.also_tagged("Sheap"), "Sheep"),
        (lambda: p.for_hero("Palladin", p.FEROCITY), "Paladin"),
        (lambda: p.with_keyword("Stelth"), "Stealth"),
        (lambda: p.loses_keywords("Ellusive"), "Elusive"),
    ],
)
def test_a_misspelt_tag_or_keyword_is_refused(build, guess):
    with pytest.raises(ValueError, match=guess):
        build()


def test_a_set_can_declare_a_tag_of_its_own():
    p.declare_tags("Lamplighter")
    assert body(tags=("Lamplighter (2)",)).limits == {"Lamplighter": 2}


def documented_words(path):
    statements = ast.parse(path.read_text(encoding="utf-8")).body
    for statement, following in zip(statements, [*statements[1:], None], strict=True):
        if isinstance(statement, (ast.FunctionDef, ast.ClassDef)) and ast.get_docstring(statement):
            yield statement.name
        elif isinstance(statement, ast.AnnAssign) and isinstance(following, ast.Expr):
            yield statement.target.id


def test_every_word_has_a_docstring():
    documented = {word for path in Path(p.__file__).parent.glob("*.py") for word in documented_words(path)}
    words = {name for name, word in vars(p).items() if name[0] != "_" and not isinstance(word, type(p))}
    assert {"deal", "ALLY", "FIRE", "Stat"} <= words
    assert sorted(words - documented) == []


def all_nodes():
    return [node for card in (*player_cards().values(), *raid_cards().values()) for node in walk(card)]


def test_every_effect_and_modifier_says_whether_it_helps_or_harms():
    outcomes = [node.outcome() for node in all_nodes() if isinstance(node, (Effect, Modifier))]
    assert any(outcome.helps() for outcome in outcomes)
    with pytest.raises(NotImplementedError, match="Silent"):
        type("Silent", (Effect,), {})().outcome()


def test_the_keywords_that_can_be_named_are_those_that_cards_have():
    assert {node.name for node in all_nodes() if isinstance(node, Keyword)} == KEYWORD_NAMES


@pytest.mark.parametrize(
    ("good", "bad"),
    [
        (p.heal(1, p.THIS), p.deal(1, p.FIRE, p.THIS)),
        (p.remove_damage(1, p.THIS), p.put_damage(1, p.THIS)),
        (p.stats(p.per(1, p.ALLY)), p.stats(p.per(-1, p.ALLY))),
        (p.add_counters("+1/+1"), p.add_counters("-1/-1")),
        (p.CANT_BE_DAMAGED, p.CANT_BE_HEALED),
        (p.SEES_TOP_CARD, p.SHOWS_TOP_CARD),
        (p.IS_INSTANT, p.MUST_BE_TARGETED),
        (p.deals_more(1), p.takes_more(1)),
        (p.is_healed_more(1), p.is_healed_less(1)),
        (p.prevent(), p.prevent_dealt()),
        (p.costs_more_to_target(1), p.pays_more_to_play(1)),
        (p.to_hand(p.target(p.ALLY & p.IN_YOUR_GRAVEYARD)), p.to_hand(p.target(p.ALLY))),
    ],
)
def test_opposites_have_opposite_outcomes(good, bad):
    assert (good.outcome().helps(), good.outcome().harms()) == (True, False)
    assert (bad.outcome().helps(), bad.outcome().harms()) == (False, True)
