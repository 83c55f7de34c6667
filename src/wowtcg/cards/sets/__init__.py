"""The sets, in order of release."""

from typing import NamedTuple


class CardSet(NamedTuple):
    name: str
    module: str


SETS = {
    "HOA": CardSet("Heroes of Azeroth", "heroes_of_azeroth"),
    "OLT": CardSet("Onyxia's Lair Treasure", "onyxias_lair_treasure"),
    "BCP": CardSet("Burning Crusade Collector's Edition", "burning_crusade_collectors_edition"),
    "TDP": CardSet("Through the Dark Portal", "through_the_dark_portal"),
    "MCT": CardSet("Molten Core Treasure", "molten_core_treasure"),
    "BZ07": CardSet("BlizzCon 2007", "blizzcon_2007"),
    "FOO": CardSet("Fires of Outland", "fires_of_outland"),
    "CRAZ": CardSet("Azeroth Crafted", "azeroth_crafted"),
    "FWV": CardSet("Feast of Winter Veil 2007", "feast_of_winter_veil_2007"),
    "MOL": CardSet("March of the Legion", "march_of_the_legion"),
    "MLT": CardSet("Magtheridon's Lair Treasure", "magtheridons_lair_treasure"),
    "SOB": CardSet("Servants of the Betrayer", "servants_of_the_betrayer"),
    "HFI": CardSet("The Hunt for Illidan", "the_hunt_for_illidan"),
    "BJAZ": CardSet("Azeroth Badges of Justice", "azeroth_badges_of_justice"),
    "DMF": CardSet("Darkmoon Faire", "darkmoon_faire"),
    "BTR": CardSet("Black Temple Raid", "black_temple_raid"),
    "BTT": CardSet("Black Temple Treasure", "black_temple_treasure"),
    "DOW": CardSet("Drums of War", "drums_of_war"),
    "DWS": CardSet("Drums of War Starter", "drums_of_war_starter"),
    "CRDW": CardSet("Drums of War Crafted", "drums_of_war_crafted"),
    "WLK": CardSet("Wrath of the Lich King Collector's Edition", "wrath_of_the_lich_king_collectors_edition"),
    "BOG": CardSet("Blood of Gladiators", "blood_of_gladiators"),
    "CRBG": CardSet("Blood of Gladiators Crafted", "blood_of_gladiators_crafted"),
    "AGM": CardSet("Arena Grand Melee", "arena_grand_melee"),
    "FOH": CardSet("Fields of Honor", "fields_of_honor"),
    "CRFH": CardSet("Fields of Honor Crafted", "fields_of_honor_crafted"),
    "DKS": CardSet("Death Knight Starter", "death_knight_starter"),
    "SW": CardSet("Scourgewar", "scourgewar"),
    "CRSW": CardSet("Scourgewar Crafted", "scourgewar_crafted"),
    "BJSW": CardSet("Scourgewar Badges", "scourgewar_badges"),
    "NXT": CardSet("Naxxramas Treasure", "naxxramas_treasure"),
}
