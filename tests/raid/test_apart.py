"""Nothing outside a raid's own modules knows which raid it is."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

import wowtcg
from wowtcg.engine.model.definition import Definition
from wowtcg.raids import RAIDS, raid_named

PACKAGE = Path(wowtcg.__file__).parent
SOURCES = [path for kind in ("py", "js", "css", "html") for path in PACKAGE.rglob(f"*.{kind}")]
MOST_FILES = 5


def names_in(spec):
    """Its bosses and places, as prose and as code would write them."""
    cards = [*spec.bosses, *[place.title for place in spec.places if isinstance(place.title, Definition)]]
    names = {card.name.removeprefix("The ") for card in cards}
    names |= {name.partition(" the ")[0] for name in names}
    words = ["(?<![a-z])" + re.sub(r"\W+", r"[\\W_]?", name) + "(?![a-z])" for name in names]
    return [*words, *[card.key + r"\b" for card in cards], *[f'"{place.name}"' for place in spec.places]]


@pytest.mark.parametrize("raid", RAIDS)
def test_few_other_files_name_its_bosses_or_places(raid):
    mention = re.compile("|".join(names_in(raid_named(raid).spec)), re.IGNORECASE)
    own = {raid, raid.replace("-", "_")}
    # Player cards are named for bosses too, as treasure is.
    others = [path for path in SOURCES if not own & {*path.parts, path.stem} and "sets" not in path.parts]
    naming = [str(path.relative_to(PACKAGE)) for path in others if mention.search(path.read_text("utf-8"))]
    assert len(naming) <= MOST_FILES, naming


def test_a_duel_between_bots_loads_no_raid():
    program = """
import sys
from wowtcg import Game
from wowtcg.bots import make_bot
from wowtcg.decks.bundled import default_duel
from wowtcg.text import language

game = Game.duel(*default_duel(), seed=1)
game.choose(make_bot("easy", 1).choose(game))
language("en").card_text(game.state.hero(0).definition)
print(*sorted({name.split(".")[2] for name in sys.modules if name.startswith("wowtcg.raids.")}))
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True).split() == ["base"]
