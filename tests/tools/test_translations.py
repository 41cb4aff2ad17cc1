"""The catalogues match the source, and the check of that notices each way of going stale."""

import ast

import pytest

from goodthirteen_gui.i18n import LANGUAGES
from tools import translations as tool

SAMPLE = """
msgid "&Open {name}"
msgstr "Ö&ffne {name}"

msgid "{n} card"
msgid_plural "{n} cards"
msgstr[0] "eine Karte"
msgstr[1] "{n} Karten"
"""


def test_no_catalogue_is_stale(tmp_path):
    template = tool.extract(tmp_path)
    found = {path.stem: list(tool.problems(path, template)) for path in tool.FOLDER.glob("*.po")}
    expected = {code: [] for code in LANGUAGES if code != "en"}
    assert found == expected, "Run the translations tool; see docs/maintainers/translating.md."


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ('msgid "&Open', 'msgid "&Shut', "missing: &Open {name}"),
        ('msgid "&Open', 'msgid "&Shut', "obsolete: &Shut {name}"),
        ('msgid "&Open', '#~ msgid "A"\n#~ msgstr "B"\n\nmsgid "&Open', "obsolete: A"),
        ('msgid "&Open', '#, fuzzy\nmsgid "&Open', "fuzzy: &Open {name}"),
        ("{n} Karten", "", "untranslated: {n} card"),
        ("{n} Karten", "Karten", "placeholders differ: {n} card"),
        ("eine Karte", "{m} Karte", "placeholders differ: {n} card"),
        ("ffne {name}", "ffne {name", "placeholders differ: &Open {name}"),
        ("Ö&ffne", "Öffne", "mnemonics differ: &Open {name}"),
        ("Karten", "Blätter", "not compiled: de.mo"),
    ],
)
def test_a_stale_catalogue_is_noticed(tmp_path, old, new, problem):
    path = tmp_path / "de.po"
    template = tmp_path / "template.pot"
    for file in (path, template):
        file.write_text(SAMPLE, encoding="utf-8")
    tool.update(path, template)
    assert list(tool.problems(path, template)) == []
    path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    assert problem in tool.problems(path, template)


def marks_outside_functions(node):
    if isinstance(node, ast.Call) and ast.unparse(node.func) in ("_", "ngettext", "pgettext"):
        yield ast.unparse(node)
    elif not isinstance(node, ast.FunctionDef | ast.Lambda):
        for child in ast.iter_child_nodes(node):
            yield from marks_outside_functions(child)


def test_no_text_is_translated_on_import():
    """It would stay in English, since the language is chosen later."""
    trees = (ast.parse(path.read_bytes()) for path in tool.sources())
    assert [mark for tree in trees for mark in marks_outside_functions(tree)] == []
