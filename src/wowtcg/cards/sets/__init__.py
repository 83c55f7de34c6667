"""The sets, in order of release, from `sets.tsv`. Each set's new cards are in the module or package that it names."""

from typing import Final, NamedTuple

from wowtcg.cards import tsv


class CardSet(NamedTuple):
    code: str
    name: str
    block: str
    kind: str  # "expansion" for a set that was sold in boosters
    module: str = ""  # Small sets may share one, and a set of reprints has none.


SETS: Final = {row[0]: CardSet(*row) for row in tsv.rows("sets")}
BLOCKS: Final = tuple(dict.fromkeys(each.block for each in SETS.values()))
