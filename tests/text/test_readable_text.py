"""Kinds of text that once misled or read badly, each shown on real cards and ruled out for the whole pool."""

import re

import pytest

from wowtcg.text import find_definition, language
from wowtcg.text.finding import player_cards, raid_cards

# For each kind: a card, and what its English and its Chinese must say.
KINDS = {
    "players other than you": [
        ("FOO-107", "in another player's graveyard", "另一位玩家坟场中"),
        ("MOL-258", "each other player destroys", "每位其他玩家"),
    ],
    "other than what the list began with": [
        ("BTR-13", "and each other opposing ally with the same cost", "的其他敌方盟军"),
        ("FOO-55", "from itself and another target", "为自己和另一个目标"),
    ],
    "an exception follows its noun": [("NAX-T12", "other than the damaged hero", "（受到伤害的英雄除外）")],
    "a bonus for whoever attacks later in the turn": [
        ("FOO-73", "get +2 ATK while attacking a hero this turn", "本回合内在攻击英雄时得到"),
        ("FOO-28", "while in combat with your hero this turn", "本回合内在与你的英雄交战时得到"),
    ],
    "a while is not left to seem part of an outcome": [
        ("TDP-66", "While your hero is protecting,", "正在护卫，便防止")
    ],
    "one player's cards": [
        ("FOO-43", "controlled by the same player", "由同一位玩家操控"),
        ("TDP-311", "in a single graveyard", "同一坟场中"),
    ],
    "a token keeps its limit": [("BOG-164", "Pet (1)", "宠物（1）"), ("FOH-8", "Pet (1)", "宠物（1）")],
    "an if that is checked once": [
        ("HFI-148", "destroy this ally if it is undamaged", "，前提是它未受伤"),
        ("FOH-75", "check whether", "检查一次：若"),
    ],
    "an if that is checked twice": [("FOH-176", "your turn, if this weapon is ready,", "结束时，若此武器未横置")],
    "a count for each recipient": [
        ("BOG-72", "for each ability you control attached to that character", "X为你操控的结附于该角色的技能数量"),
        ("NAX-7/back", "for each poison counter on that hero", "对每个英雄造成X点"),
    ],
    "a for each has its then": [("TDP-205", "for each resource", "你每操控一个资源，此盟军便具有")],
    "a sabotaged player is not destroyed": [("SOB-207", "sabotages an opponent", "对一位对手进行破坏")],
    "a tag and an icon differ": [
        ("SOB-60", "Frost or [Frost] card", "冰霜或[冰霜攻击]牌"),
        ("FOH-186", "frost damage or damage by a [Frost] card", "[冰霜攻击]牌造成的伤害"),
    ],
    "what damage is dealt with": [("HOA-316", "to a hero with this weapon", "用此武器对一个英雄造成")],
    "an order after another player's sentence": [
        ("BOG-90", "You draw two cards", "你抓两张牌"),
        ("FOH-195", "You draw a card unless", "否则你抓一张牌"),
    ],
    "the Boss is named on its own cards": [
        ("NAX-2", "At the start of the Boss player's turn", "在首领玩家的回合开始时"),
        ("NAX-51", "The Boss player draws three cards", "首领玩家抓三张牌"),
    ],
    "a raider is the you of a raider's power": [("NAX-24/back", "dealt to your hero", "对你的英雄")],
    "every keyword named is lost": [("SOB-61", "Elusive or Untargetable", "失去闪避和不可指定")],
    "cards that were just shown": [("HOA-37", "a card seen this way", "将其中的一张牌置入")],
    "a duration reaches every clause": [("HOA-35", "This turn, target Pet", "本回合内，目标宠物")],
    "a pronoun for the Boss can't be a raider": [("NAX-21", "then the Boss player flips", "然后首领玩家将")],
    "a chosen race is called one": [("BOG-200", "of the chosen race", "属于所选种族")],
    "a target that only a condition names": [
        ("FOO-99", "another ally this turn, destroy the targeted ally", "消灭该目标盟军")
    ],
    "a keyword many times over": [("BOG-137", "Hardiness (20 times)", "坚韧（20次）")],
    "a long noun does not part put from into play": [("TDP-107", "put into play a Pet card", "宠物牌（费用须不大于")],
    "two counts compared": [("SW-254", "there are fewer cards in your hand than", "的牌比你坟场中的牌少")],
    "a card that was found is it": [("HOA-293", "reveal it, then put it", "展示它，然后将它")],
    "the cards that were just dealt with": [("SW-62", "They can't ready", "在其操控者的下个备牌步骤中不能重置")],
    "a list in one place": [("SW-69", "an ability, an ally, and an equipment they", "其操控的一个技能、一个盟军和")],
    "a for each within a quest's cost": [("HFI-236", "pay (1) for each card", "须支付(X)（X为")],
    "a raid's card in play": [("NAX-T5", "if Stalagg isn't in play", "若斯塔拉格不在场")],
    "a trigger on what you just did": [("FOH-167", "destroy this item; when you do,", "；当你如此做时，")],
    "a random target": [("SW-244", "a random target ally", "目标盟军（随机选定）")],
    "no it after other cards were named": [("MOL-61", "Put damage on your hero", "在你的英雄身上放置")],
    "a choice of costs": [("FOO-240", "cost 1, 2, or 3", "费用为1、2或3")],
    "a number of modes that is counted": [("SW-43", "Choose up to X, where X is", "选择至多X项")],
    "can does not govern a keyword": [("FOH-7", "gain Stealth and can attack", "获得潜行，且可以攻击")],
    "an otherwise after if you do": [("MLT-17", "If you do, check whether", "则检查一次：若")],
    "the subject comes before a prevention": [
        ("HFI-36", "your hero gets +3 ATK, and prevent", "你的英雄便得到+3攻击力，且防止")
    ],
    "this turn follows its cue": [
        ("HOA-92", "When your hero deals damage to an ally this turn, destroy", "本回合内，当你的英雄"),
        ("TDP-101", "The next time your hero would deal nature damage this turn,", "本回合内下一次"),
    ],
    "this turn comes before a count": [
        ("DOW-10", "gets +1 ATK this turn for each weapon", "本回合内，你每操控一件武器"),
        ("FOO-48", "less to play abilities this turn, to a minimum", "你本回合内打出技能时"),
    ],
    "a turn that is yet to come": [("TOF-138", "can't ready that turn", "该回合内不能重置")],
    "no it after what you control": [("TOT-157", "a Demon or Pet, this ally deals", "则此盟军对目标英雄")],
    "a player named in another's clause": [("TDP-74", "damage to their hero", "对该玩家的英雄")],
    "possessives are not chained": [
        ("WOE-24", "the hero of that equipment's controller", "该装备操控者的英雄"),
        ("HOA-12", "in the hand of that hero's controller", "该英雄操控者的手牌数量"),
    ],
    "a card does not name itself": [("BJWG-1", "murder counter on this armor", "此护甲上每有")],
    "stats and keywords share a verb": [("DKS-8", "has +10 health and Protector", "具有+10生命值和护卫")],
    "a prevention both ways": [("HOA-63", "dealt to or by the attached", "将受到和将造成的")],
    "a short quality comes before the pile": [("TDP-316", "with cost 2 or less from your", "你坟场中一张费用为2")],
    "a long quality follows its noun": [("WG-98", "with cost no greater than", "目标技能牌（费用须不大于")],
    "where cards were put": [("HOA-6", "each card shuffled in this way", "每以此法洗入一张牌")],
    "a card that leaves the graveyard": [("HOA-250", "this card from the graveyard", "将此牌从坟场置入")],
    "healing with an ability": [("OLT-18", "heal damage with an ability", "用一个技能治疗伤害")],
    "a stat follows its number": [
        ("COH-181", "with 6 or more ATK", "攻击力为6或以上"),
        ("TOT-161", "has 15 or more damage", "身上有至少15点伤害"),
    ],
    "a stat that is set": [("DOW-42", "ATK equal to its strike cost", "攻击力等同于其打击费用")],
    "a total for the turn": [
        ("SOB-263", "dealt 5 or more damage this turn", "累计至少5点伤害"),
        ("BJAF-1", "you played at least two abilities", "打出至少两个技能"),
    ],
    "something happened to any card": [
        ("SOB-260", "an equipment was destroyed this turn", "本回合有装备被消灭"),
        ("TOT-73", "an ally was exhausted this way", "有盟军以此法横置"),
        ("BJIC-4", "no card entered their graveyard", "没有牌进入其坟场"),
    ],
    "one only for several conditions": [("ICT-30", "only if you control an armor, an item,", "操控护甲、物品和武器时")],
    "no double negative": [("TOF-91", "each opponent has more resources", "每位对手的资源比你多")],
    "while attacking": [("WG-139", "deals damage while attacking,", "在攻击期间造成伤害时")],
    "all of a kind enter exhausted": [("BJWG-3", "Opposing heroes and allies enter play", "敌方英雄和盟军以横置状态")],
    "an instead needs no more words": [
        ("TOF-160", "you may instead remove it", "你可以改为将它"),
        ("TOF-121", "instead remove that many", "则改为从其上移除"),
    ],
    "a class is called one": [
        ("ICE-214", "of the chosen class", "属于所选职业"),
        ("WG-176", "is a Shaman", "是萨满祭司"),
    ],
    "a card with an attachment": [("COH-74", "this ally has an ability attached", "此盟军结附有技能")],
    "the Boss player's hero is the Boss": [("BKT-20", "The Boss deals", "首领对目标盟军")],
    "a keyword that is a verb": [("TOT-19", "→ Delve.", "进行探究")],
    "a blade has its measure word": [("FOO-226", "a Dagger", "一把匕首")],
    "an amount that is used once has no letter": [
        ("WOA-27", "Draw a number of cards equal to the highest cost", "抓X张牌，X为"),
        ("WOA-30", "gets additional ATK this turn equal to", "得到+X攻击力，X为"),
        ("TOF-25", "a card from the top of your deck for each resource", "你牌库顶的X张牌，X为"),
        ("WOE-186", "increase that damage by 1 plus", "该伤害增加X点，X为"),
    ],
    "a count in groups": [
        ("WG-206", "for every five cards in your graveyard", "你坟场中每有五张牌，便"),
        ("SOB-255", "for every five resources you control", "你每操控五个资源，便"),
    ],
    "allies that share a race": [("BOTG-119", "two allies you control share a standard", "两个盟军同属一个标准种族")],
    "two heroes' damage compared": [("WOA-143", "a hero with more damage than", "比你的英雄受伤更重的英雄")],
    "you within another player's effect": [("TOT-59", "for each resource you control", "X为你操控的资源数量")],
    "several tags at once": [("TWH-21/back", "also a Demon and a Monster", "同时视为恶魔和怪物")],
    "modes with semicolons of their own": [("TOF-102", "; or • create a Wolf", "；或者•将一个狼")],
    "one dealer's two blows": [("FOH-15", "you control and deals 1", "，同时对每个")],
    "every player's pile": [("BAT-37", "in players' graveyards", "各玩家坟场中")],
    "a count of the cards just shown": [("BOTG-179", "each ally card revealed this way", "每以此法展示一张盟军牌")],
    "you among another player's choices": [("BAT-53", "; or you draw a card", "或者你抓一张牌")],
    "a keyword comes before a replacement": [("NAX-36", "gains Assault 2; also, if", "获得突袭2；此外，若")],
    "a token's many tags": [("WOA-131", "Horde Orc Warrior ally", "部落／兽人／战士盟军")],
    "a card that was revealed": [("COH-123", "the revealed card", "所展示的牌")],
    "so many different": [("TDP-315", "at least two different card types", "至少两种不同的卡牌类别")],
    "this turn is said once": [("SOB-35", "didn't attack this turn", "本回合未曾攻击且未曾进场")],
    "the card being paid for is named before it is pointed at": [("FOO-220", "that card", "技能时少支付(X)，X为")],
    "a raid's token that is named for its tag": [("BKT-4", "Shadowy Construct", "四个暗影构造体")],
    "a line to speak": [("HOA-198", "Perform an emote →", "做一个表情动作 →")],
}
CASES = [pytest.param(*case, id=f"{kind}: {case[0]}") for kind, cases in KINDS.items() for case in cases]
NEVER = {
    "en": r"\byou's|\bas many \w+ .{0,40}as the number",
    "zh-Hans": r"被破坏的对手|的操控者的|除[^，。]{1,12}以外的|便，|便[^，。；“]*便",
}


@pytest.mark.parametrize(("key", "english", "chinese"), CASES)
def test_a_card_of_the_kind_reads_well(key, english, chinese):
    assert english in language("en").card_text(find_definition(key))
    assert chinese in language("zh-Hans").card_text(find_definition(key))


@pytest.mark.parametrize("code", NEVER)
def test_no_card_has_a_turn_of_phrase_that_was_ruled_out(code):
    texts = {key: language(code).card_text(card) for key, card in (player_cards() | raid_cards()).items()}
    assert {key: text for key, text in texts.items() if re.search(NEVER[code], text)} == {}


def test_an_icon_is_marked_for_a_page_to_draw():
    spans = [span for line in language("zh-Hans").card_spans(find_definition("SOB-60")) for span in line]
    assert [span["ref"] for span in spans if span["kind"] == "icon"] == ["Frost"]
