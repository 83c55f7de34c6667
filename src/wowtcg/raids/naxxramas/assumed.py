"""The values that no source gives. An owner of the box can correct them here; `docs/raid.md` lists them."""

from typing import Final

from wowtcg.powers import MELEE, SHADOW

# Of every boss but Sapphiron and Kel'Thuzad, whose icons are known.
BOSS_DAMAGE_TYPE: Final = MELEE

# How many of each are in the pile. Of any other token, and of each mark, there is one.
TOKEN_COPIES: Final = {
    "Crypt Guard": 2,
    "Naxxramas Worshipper": 2,
    "Zombie Chow": 3,
    "Death Knight Understudy": 2,
    "Unrelenting Death Knight": 2,
    "Unrelenting Rider": 2,
    "Spectral Death Knight": 2,
    "Spectral Rider": 2,
    "Plagued Champion": 2,
    "Plagued Warrior": 2,
    "Soul Weaver": 3,
    "Unstoppable Abomination": 3,
    "Soldier of the Frozen Wastes": 3,
    "Guardian of Icecrown": 3,
}

# How many tokens these bosses enter with.
RAZUVIOUS_UNDERSTUDIES: Final = 2
GOTHIK_DEATH_KNIGHTS: Final = 2
LOATHEB_SPORES: Final = 1

ABILITY_COPIES: Final = 4  # of each of the thirteen, to make 52
INSTANTS: Final = ("Disrupting Shout", "Frostbolt Volley")
WEB_WRAP_HEALTH: Final = 2
PLAGUED_CHAMPION_DAMAGE_TYPE: Final = SHADOW
BIGGLESWORTH_ATK: Final = 0
BIGGLESWORTH_DAMAGE_TYPE: Final = MELEE
MEOWLEE: Final = MELEE  # the pun on The Cat's Meow
