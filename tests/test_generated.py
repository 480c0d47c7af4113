import ast
import re
import shutil
import tomllib
from xml.etree import ElementTree

import PySide6
import pytest

from seabattle_qt.gui.languages import LANGUAGES, best_language
from seabattle_qt.voyage.stops import voyage
from tests.processes import PROJECT, python

TRANSLATIONS = PROJECT / "resources" / "translations"


def messages(language):
    return list(ElementTree.parse(TRANSLATIONS / f"{language}.ts").iter("message"))


@pytest.mark.skipif(PySide6.__version_info__ < (6, 12), reason="generate.py needs PySide6 6.12")
def test_the_compiled_forms_and_catalogues_are_current(tmp_path):
    for folder in "ui", "seabattle_qt", "resources/translations":
        shutil.copytree(PROJECT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(PROJECT / "resources" / "voyage.toml", tmp_path / "resources")
    assert python("packaging/tools/generate.py", tmp_path).returncode == 0
    made = [*tmp_path.glob("seabattle_qt/gui/forms/*/*.py"), *tmp_path.glob("resources/translations/*")]
    stale = [
        path.name for path in made if path.read_bytes() != (PROJECT / path.relative_to(tmp_path)).read_bytes()
    ]
    assert stale == [], "run packaging/tools/generate.py"


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_text_is_translated_with_all_its_plurals_and_fields(language):
    assert messages(language)
    for message in messages(language):
        source, translation = message.findtext("source"), message.find("translation")
        assert translation.get("type") is None, source
        for form in translation.findall("numerusform") or [translation]:
            assert form.text, source
            assert sorted(re.findall(r"\{\w+\}|%n", form.text)) == sorted(re.findall(r"\{\w+\}|%n", source))


def test_no_text_in_the_code_escapes_the_catalogue():
    # Qt's own scanner overlooks some places, such as the inside of an f-string.
    arguments = [
        call.args[0 if ast.unparse(call.func).endswith(".tr") else 1]
        for path in (PROJECT / "seabattle_qt").rglob("*.py")
        for call in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(call, ast.Call)
        and re.fullmatch(r"\w+\.tr|(QCoreApplication\.)?translate|QT_TRANSLATE_NOOP", ast.unparse(call.func))
    ]
    wanted = {each.value for each in arguments if isinstance(each, ast.Constant)}
    assert len([each for each in arguments if not isinstance(each, ast.Constant)]) == 1  # The voyage's file.
    wanted |= {each.name for each in (*voyage().waters, *voyage().liveries, *voyage().stops.values())}
    wanted |= {stop.line for stop in voyage().stops.values()}
    assert wanted == {message.findtext("source") for message in messages("ru")}


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_language_has_its_glossary_and_the_installers_texts(language):
    english, own = (
        tomllib.loads((TRANSLATIONS / f"{each}.toml").read_text(encoding="utf-8"))
        for each in ("en", language)
    )

    def fields(table):
        return {key: sorted(re.findall(r"\{\w+\}", text)) for key, text in table.items()}

    assert [fields(own[part]) for part in ("installers", "glossary")] == [
        fields(english[part]) for part in ("installers", "glossary")
    ]
    sources = {message.findtext("source"): message.findtext("translation") for message in messages(language)}
    assert sources.get("Sea Battle", "Sea Battle") == own["glossary"]["game"] == own["installers"]["title"]


@pytest.mark.parametrize(
    ("wishes", "language"),
    [
        (["es-MX"], "es"),
        (["fr-CA", "en-CA"], "fr"),
        (["pt-PT"], "pt_BR"),
        (["zh-Hans"], "zh_CN"),
        (["zh-Hans-SG"], "zh_CN"),
        (["zh-Hant-TW", "de-CH"], "de"),
        (["fi-FI", "ru-KZ"], "ru"),
        (["C"], "en"),
    ],
)
def test_the_systems_language_is_matched_by_region_and_script(wishes, language):
    assert best_language(wishes) == language
