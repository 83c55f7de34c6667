"""What holds for each raid in the registry."""

import json
from pathlib import Path

import pytest

import wowtcg
from wowtcg import Game
from wowtcg.bots import make_bot
from wowtcg.decks import bundled
from wowtcg.engine import terms
from wowtcg.engine.model.definition import NO_HEALTH
from wowtcg.errors import IllegalSetUp
from wowtcg.raids import DEFAULT_RAID, RAIDS, module_for, raid_named
from wowtcg.testing import RaidScenario
from wowtcg.text import LANGUAGES, find_definition, language
from wowtcg.web.raid_guides import raid_guides

PACKAGE = Path(wowtcg.__file__).parent
REFERENCE = Path(__file__).parents[3] / "shared" / "reference" / "raids"


@pytest.fixture(params=RAIDS)
def spec(request):
    return raid_named(request.param).spec


def test_it_has_all_of_its_parts(spec):
    assert raid_named(spec.name).spec is spec
    assert {card.key.partition("-")[0] for card in spec.cards} == {RAIDS[spec.name]}
    assert [find_definition(card.key) for card in spec.cards] == list(spec.cards)
    assert {*spec.bosses, *spec.main_deck, *spec.side_deck_of} <= set(spec.cards)
    assert set(spec.checkpoints) <= set(spec.briefings) == set(spec.bosses)
    assert len(spec.bosses_by_number) == len({str(spec.title_of(boss)) for boss in spec.bosses}) == len(spec.bosses)
    assert module_for(spec.name, "wowtcg.bots.encounters").ENCOUNTER.is_raid
    assert module_for(spec.name, "wowtcg.text.raids").__doc__
    assert "export function panorama" in (PACKAGE / f"web/static/js/raids/{spec.name}.js").read_text("utf-8")


@pytest.mark.parametrize("code", [code for code in LANGUAGES if code != "en"])
def test_its_cards_and_briefings_are_in_chinese(spec, code):
    speech = language(code)
    [guide] = [guide for guide in raid_guides(speech)["raids"] if guide["id"] == spec.name]
    said = [guide["name"], guide["about"], *[boss[part] for boss in guide["bosses"] for part in ("danger", "plan")]]
    said += [text for card in spec.cards for text in (speech.card_name(card), speech.card_text(card)) if text]
    assert [text for text in said if text.isascii()] == []


def test_its_default_party_can_start_under_each_option(spec):
    for options in [[], *[[option.name] for option in spec.options]]:
        party = bundled.default_party(raid=spec.name, options=options)
        standing = Game.raid(party, raid=spec.name, options=options, seed=1).view(None)["standing"]
        assert (standing["raid"], standing["options"]) == (spec.name, options)
    assert len(bundled.default_party(raid=spec.name)) == spec.party_size
    assert all(bundled.find(deck.name) for deck in spec.party)


def test_bots_can_begin_practice_against_each_boss_and_the_game_can_be_saved(spec):
    bot = make_bot("easy", 1)
    for boss in spec.bosses:
        game = Game.raid(bundled.default_party(2, raid=spec.name), raid=spec.name, seed=1, boss=boss.key, resources=3)
        assert game.standing.boss is boss
        while game.decision and game.turn < 4:
            game.choose(bot.choose(game))
        assert {badge["kind"] for badge in game.view(None)["standing"]["badges"]} <= set(spec.badges)
        assert Game.loads(game.dumps()).view(1) == game.view(1)


def test_it_goes_on_without_a_raider_who_concedes(spec):
    raid = RaidScenario.against(raid=spec.name)
    raid.game.concede(1)
    assert (raid.game.result, raid.raiders[0].is_out) == (None, True)
    raid.game.concede(0)
    assert raid.game.result.winners == (2, 3)


def test_an_option_that_it_does_not_have_is_refused(spec):
    with pytest.raises(IllegalSetUp, match="'hardest'"):
        Game.raid(bundled.default_party(1), raid=spec.name, options=["hardest"])


def test_a_raid_that_does_not_exist_is_refused():
    with pytest.raises(IllegalSetUp, match=r"There is no raid 'os'\. Choose one of: naxxramas, onyxia"):
        Game.raid(bundled.default_party(1), raid="os")


@pytest.mark.skipif(not REFERENCE.exists(), reason="the card reference is not here")
@pytest.mark.parametrize("raid", [raid for raid in RAIDS if raid != DEFAULT_RAID])
def test_every_card_has_its_printed_facts(raid):
    spec = raid_named(raid).spec
    cards = {card.key: card for card in spec.cards}
    in_decks = [*spec.main_deck, *[card for deck in spec.side_decks for card in deck.cards]]
    for printed in map(json.loads, (REFERENCE / f"{raid}.jsonl").read_text("utf-8").splitlines()):
        card = cards[f"{RAIDS[raid]}-{printed['number']}"]
        ours = {
            "name": card.name,
            "cost": card.cost,
            "instant": card.instant,
            "atk": card.atk,
            "health": 0 if card.health == NO_HEALTH else card.health,
            "damage_type": terms.DAMAGE_NAMES.get(card.damage_type),
        }
        printed["name"] = printed["name"].partition("/")[0]
        if isinstance(printed.get("cost"), str):
            assert card.action.has_x
            printed["cost"] = sum(int(part) for part in printed["cost"].split("+") if part.isdigit())
        assert {name: value for name, value in ours.items() if value} == {
            name: printed[name] for name in ours if printed.get(name)
        }
        assert card not in in_decks or in_decks.count(card) == printed["copies"], card
