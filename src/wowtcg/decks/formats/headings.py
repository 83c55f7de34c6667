"""The words of a list that are not cards, in English and both Chinese scripts."""

from __future__ import annotations

import re
from typing import Final, NamedTuple

from wowtcg.decks.folding import fold
from wowtcg.decks.formats.lines import Section
from wowtcg.engine import terms


class Heading(NamedTuple):
    """One with no section leaves the section as it is, since a side deck may be grouped by type too."""

    section: Section | None = None
    kinds: int = 0


_WORDS: Final = {
    Heading(Section.HERO): "hero heroes startinghero 英雄",
    Heading(
        Section.MAIN
    ): "main maindeck mainboard deck decklist 主牌 主套牌 主牌组 主牌組 套牌 牌组 牌組 卡组 卡組 牌表",
    Heading(Section.SIDE): "side sidedeck sideboard sb 备牌 備牌 副牌 备用牌 備用牌 备选牌 備選牌 副牌组 副牌組",
    Heading(Section.MAYBE): "maybe maybeboard considering",
    Heading(kinds=terms.HERO): "masterhero masterheroes 宗师英雄 宗師英雄 大师英雄 大師英雄 主宰英雄",
    Heading(kinds=terms.ALLY): "ally allies allys pet pets 盟军 盟軍 盟友 宠物 寵物",
    Heading(
        kinds=terms.ABILITY
    ): "ability abilities spell spells instants totem totems 技能 异能 異能 法术 法術 图腾 圖騰",
    Heading(kinds=terms.EQUIPMENT): "equipment equipments gear weapon weapons armor armors armour item items "
    "装备 裝備 武器 护甲 護甲 防具 物品 道具",
    Heading(kinds=terms.QUEST | terms.LOCATION): "quest quests location locations resource resources "
    "任务 任務 地点 地點 场所 場所 资源 資源",
    Heading(): "card cards total subtotal count size other others misc "
    "共 共计 共計 合计 合計 总计 總計 总数 總數 小计 小計 其他",
}
_HEADINGS: Final = {word: heading for heading, words in _WORDS.items() for word in words.split()}
_WORD: Final = "|".join(sorted(_HEADINGS, key=len, reverse=True))
_FILLER: Final = r"x?\d|and|in|[张張牌卡和与與]"
_PART: Final = re.compile(f"({_WORD})|{_FILLER}")

_SIDE_WORDS: Final = _WORDS[Heading(Section.SIDE)].split()
_SIDE_HINT: Final = re.compile(r"\b(?:side|sb\b|reserve|bench\b|extras?\b)|[备備副替候]|换牌|換牌", re.IGNORECASE)
_EQUIPMENT: Final = re.compile("装备|裝備")
_SIDE_LIKENESS: Final = 75  # out of 100
_MOST_HEADING_WORDS: Final = 4
_GROUP: Final = re.compile(
    r"\W*(?:(?:death ?knight|druid|hunter|mage|paladin|priest|rogue|shaman|warlock|warrior|alliance|horde|neutral)s?\b"
    r"|死亡[骑騎]士|德[鲁魯]伊|[猎獵]人|法[师師]|[圣聖][骑騎]士|牧[师師]|潜行者|[盗盜][贼賊]|[萨薩][满滿](?:祭司)?|[术術]士|[战戰]士"
    r"|[联聯]盟|部落|中立)",
    re.IGNORECASE,
)

TITLE_LABELS: Final = frozenset(
    "name title deck deckname decktitle "
    "名称 名稱 标题 標題 套牌 套牌名 套牌名称 套牌名稱 卡组名称 卡組名稱 牌组名称 牌組名稱".split()
)
REMARK_LABELS: Final = frozenset(
    "author by player creator designer date event tournament place record format class faction race talent spec "
    "note notes comment comments description source url http https version exported generated "
    "作者 玩家 选手 選手 日期 赛事 賽事 赛制 賽制 "
    "职业 職業 阵营 陣營 种族 種族 天赋 天賦 备注 備註 说明 說明 来源 來源".split()
)


def heading(text: str) -> Heading | None:
    """A line that is all heading words and numbers: "Allies: 29", "Weapons & Armor (8)", "60 cards", "共60张"."""
    folded = fold(text)
    parts = list(_PART.finditer(folded))
    found = [_HEADINGS[part[1]] for part in parts if part[1]]
    if not found or sum(len(part[0]) for part in parts) < len(folded):
        return None
    sections = [each.section for each in found if each.section]
    is_total = len(set(sections)) > 1 and Section.HERO in sections  # "60 cards in deck + hero"
    kinds = sum({each.kinds for each in found})
    if is_total or not sections or (sections == [Section.HERO] and len(found) > 1 and found[0] == Heading()):
        return Heading(kinds=kinds)
    return Heading(sections[0], kinds)


def group_heading(text: str) -> Heading | None:
    """A class or a faction, alone or before a type: "Hunter", "Neutral allies (8)"."""
    group = _GROUP.match(text)
    found = group and heading(f"{text[group.end() :]} cards")
    return found if found and not found.section else None


def may_mean_side(text: str) -> bool:
    """Of a heading that is none of ours: "Sidebaord", "Side vs. aggro", "备选"."""
    from rapidfuzz import fuzz  # Slow to import, and a clean list has no use for it.

    if len(text.split()) > _MOST_HEADING_WORDS:
        return False
    word = fold(text).strip("0123456789")
    is_near = any(fuzz.ratio(word, each) >= _SIDE_LIKENESS for each in _SIDE_WORDS)
    return is_near or bool(_SIDE_HINT.search(_EQUIPMENT.sub("", text)))
