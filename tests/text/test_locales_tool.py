import importlib.util
import sys
from pathlib import Path

import pytest

from wowtcg.cards.pool import POOL
from wowtcg.text import catalogues
from wowtcg.text.translating import Translator

SOURCE = 'Message("Unknown deck {name}.")\npgettext("zone", "an ability")\nngettext("a game", "{n} games", n)\n'
FILLED = ["Unknown deck {name}. => 没有套牌{name}。", "[zone] an ability => 技能", "{n} games => {n}局 || {n}場"]


@pytest.fixture
def tool(tmp_path, monkeypatch):
    """The tool, turned on a package and catalogues of its own."""
    spec = importlib.util.spec_from_file_location("locales", Path(__file__).parents[2] / "tools" / "locales.py")
    module = importlib.util.module_from_spec(spec)
    monkeypatch.setitem(sys.modules, "locales", module)
    spec.loader.exec_module(module)
    monkeypatch.setattr(module, "PACKAGE", tmp_path)
    monkeypatch.setattr(catalogues, "LOCALES", tmp_path)
    (tmp_path / "cli").mkdir()
    (tmp_path / "cli" / "main.py").write_text(SOURCE)
    return module


def test_what_is_filled_in_is_served_in_both_scripts(tool):
    assert len(tool.update("cli", [], check=False)) == 3
    assert tool.update("cli", FILLED, check=False) == []
    simplified, traditional = (catalogues.Catalogue(code, "cli") for code in ("zh-Hans", "zh-Hant"))
    assert simplified.gettext("Unknown deck {name}.") == "没有套牌{name}。"
    assert traditional.pgettext("zone", "an ability") == "異能"
    assert traditional.ngettext("a game", "{n} games", 1) == "{n}場"
    assert tool.main(["cli", "--check"]) == 0


def test_an_entry_can_be_filled_by_its_id(tool):
    listed = tool.update("cli", [], check=False)
    assert len(tool.update("cli", [f"{listed[-1].split()[0]} 技能"], check=False)) == 2


def test_the_check_fails_on_a_new_message_and_writes_nothing(tool, tmp_path, capsys):
    tool.update("cli", FILLED, check=False)
    before = catalogues.path_of("zh-Hans", "cli").read_bytes()
    (tmp_path / "cli" / "more.py").write_text('_("New")')
    assert tool.main(["cli", "--check"]) == 1
    assert "stale" in capsys.readouterr().out
    assert catalogues.path_of("zh-Hans", "cli").read_bytes() == before


def test_the_check_fails_on_an_edited_traditional_file(tool):
    tool.update("cli", FILLED, check=False)
    path = catalogues.path_of("zh-Hant", "cli")
    path.write_text(path.read_text("utf-8").replace("異能", "技能"), "utf-8")
    assert tool.update("cli", [], check=True) == ["zh-Hant is stale: run python tools/locales.py cli"]


def test_other_slots_and_unknown_entries_are_reported(tool):
    problems = tool.update("cli", [*FILLED, "Unknown deck {name}. => 没有{deck}。", "Gone => 没了"], check=False)
    assert [("no such entry" in line, "other slots" in line) for line in problems] == [(True, False), (False, True)]


def test_two_catalogues_must_agree_on_a_message(tool, tmp_path):
    tool.update("cli", FILLED, check=False)
    (tmp_path / "lab").mkdir()
    (tmp_path / "lab" / "main.py").write_text('Message("Unknown deck {name}.")')
    assert "cli has 没有套牌" in tool.update("lab", ["Unknown deck {name}. => 未知套牌{name}。"], check=False)[0]


def test_scripts_and_templates_go_to_the_browsers_catalogue(tool, tmp_path):
    for folder, name, text in (("static", "a.js", 'f(`${_("Pass")}`)'), ("templates", "a.html", '{{ _("Home") }}')):
        (tmp_path / "web" / folder).mkdir(parents=True)
        (tmp_path / "web" / folder / name).write_text(text)
    assert tool.update("browser", ["Pass => 让过", "Home => 首页"], check=False) == []
    assert catalogues.Catalogue("zh-Hans", "browser").entries == {"Home": "首页", "Pass": "让过"}


def test_a_message_that_moves_to_a_raid_keeps_its_translation_and_is_found_there(tool, tmp_path):
    tool.update("cli", FILLED, check=False)
    (tmp_path / "raids" / "onyxia").mkdir(parents=True)
    (tmp_path / "raids" / "onyxia" / "__init__.py").touch()
    (tmp_path / "cli" / "main.py").rename(tmp_path / "cli" / "onyxia.py")
    assert tool.main(["cli", "onyxia"]) == 0
    assert catalogues.Catalogue("zh-Hans", "cli").entries == {}
    assert Translator("zh-Hans").gettext("Unknown deck {name}.") == "没有套牌{name}。"


def test_a_sets_names_are_filled_alone_and_no_two_may_read_alike(tool):
    (missing,) = tool.update("names/BZ07", [], check=False)
    assert tool.update("names/BZ07", [f"{missing.split()[0]} 嘉年华"], check=False) == []
    assert Translator("zh-Hant").card_name(POOL.definition("BZ07-1")) == "嘉年華"
    problems = tool.update("names/HOA", ["Fireball => 嘉·年华"], check=False)
    assert sum("is already the name of" in line for line in problems) == 1
