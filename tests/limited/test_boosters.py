from collections import Counter
from math import sqrt
from random import Random

import pytest

from wowtcg.cards.pool import is_starting_hero
from wowtcg.cards.printings import by_card
from wowtcg.errors import IllegalSetUp
from wowtcg.limited.boosters import booster, expansion_named, expansions, limited_pack, treasure_pack


def kind_of(card, code):
    return (
        "Hero" if is_starting_hero(card) else next(each.rarity for each in by_card()[card.key] if each.set_code == code)
    )


def test_ten_thousand_packs_match_the_stated_odds():
    dice, packs = Random(1), 10_000
    seen = Counter(card for _ in range(packs) for card in booster("HOA", dice))
    by_kind = {}
    for card, count in seen.items():
        by_kind.setdefault(kind_of(card, "HOA"), []).append(count)
    totals = {kind: sum(counts) for kind, counts in by_kind.items()}
    assert (totals["Common"], totals["Uncommon"], totals["Hero"]) == (10 * packs, 3 * packs, packs)
    assert totals["Rare"] + totals["Epic"] == packs
    assert totals["Epic"] == pytest.approx(packs / 8, abs=3 * sqrt(packs * 7 / 64))
    assert (len(by_kind["Common"]), len(by_kind["Epic"]), len(by_kind["Hero"])) == (114, 21, 16)  # of 22 epics
    for counts in by_kind.values():
        mean = sum(counts) / len(counts)
        assert all(abs(count - mean) < 4.5 * sqrt(mean) for count in counts)


@pytest.mark.parametrize("code", expansions())
def test_every_expansions_pack_has_its_make_up_and_comes_from_its_seed(code):
    pack = limited_pack(code, Random(3))
    kinds = Counter(kind_of(card, code) for card in pack)
    assert (len(set(pack)), kinds["Common"], kinds["Uncommon"], kinds["Hero"]) == (14, 10, 3, 0)
    assert pack == limited_pack(code, Random(3)) != limited_pack(code, Random(4))


def test_treasure_packs():
    kinds = Counter(kind_of(card, "OLT") for card in treasure_pack("OLT", Random(1)))
    assert kinds == {"Epic": 2, "Rare": 3, "Uncommon": 5}
    assert len(set(treasure_pack("MCT", Random(1)))) == 10


def test_a_set_is_named_by_code_or_name_and_must_have_boosters():
    assert expansion_named(" hoa") == expansion_named("heroes of azeroth") == "HOA"
    with pytest.raises(IllegalSetUp, match=r"no boosters of 'OLT'.*HOA, TDP"):
        expansion_named("OLT")
