"""Has pybabel extract the marked text, merge it into each catalogue and compile that.

Then it lists what is left to do. The files change only when the text does.
"""

import re
import subprocess
import sys
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from string import Formatter
from tempfile import TemporaryDirectory

from babel.messages.catalog import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

ROOT = Path(__file__).resolve().parents[1]
PACKAGE = ROOT / "goodthirteen_gui"
FOLDER = ROOT / "resources" / "translations"
# What is printed at a terminal stays in English.
ENGLISH_ONLY = ("cli", "system_libraries.py")


def sources() -> list[Path]:
    paths = sorted(PACKAGE.rglob("*.py"), key=Path.as_posix)
    return [path for path in paths if path.relative_to(PACKAGE).parts[0] not in ENGLISH_ONLY]


def pybabel(*arguments: object) -> None:
    command = [sys.executable, "-m", "babel.messages.frontend", "--quiet", *map(str, arguments)]
    subprocess.run(command, cwd=PACKAGE, check=True)


def extract(folder: Path) -> Path:
    """Write the template into a folder."""
    template = folder / "template.pot"
    pybabel(
        *("extract", "--no-location", "--add-comments=Translators:", "--omit-header"),
        *("--output", template, *(path.relative_to(PACKAGE) for path in sources())),
    )
    return template


def update(path: Path, template: Path) -> None:
    """Reworded text is translated afresh."""
    pybabel(
        *("update", "--no-fuzzy-matching", "--ignore-obsolete", "--ignore-pot-creation-date"),
        *("--width=100", "--locale", path.stem, "--input-file", template, "--output-file", path),
    )
    path.with_suffix(".mo").write_bytes(compiled(read(path)))


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def entries(catalogue: Catalog) -> list[Message]:
    return [message for message in catalogue if message.id]


def compiled(catalogue: Catalog) -> bytes:
    file = BytesIO()
    write_mo(file, catalogue)
    return file.getvalue()


def problems(path: Path, template: Path) -> Iterator[str]:
    """Why the catalogue at `path` is stale, if it is."""
    catalogue = read(path)
    wanted = {(message.context, forms(message.id)) for message in entries(read(template))}
    present = {(message.context, forms(message.id)) for message in entries(catalogue)}
    yield from sorted(f"missing: {texts[0]}" for _context, texts in wanted - present)
    yield from sorted(f"obsolete: {texts[0]}" for _context, texts in present - wanted)
    yield from (f"obsolete: {forms(old.id)[0]}" for old in catalogue.obsolete.values())
    for message in entries(catalogue):
        if fault := fault_of(message):
            yield f"{fault}: {forms(message.id)[0]}"
    binary = path.with_suffix(".mo")
    if not binary.exists() or binary.read_bytes() != compiled(catalogue):
        yield f"not compiled: {binary.name}"


def fault_of(message: Message) -> str | None:
    sources, translations = forms(message.id), forms(message.string)
    if not all(translations):
        return "untranslated"
    if message.fuzzy:
        return "fuzzy"
    try:
        # A singular may spell its number out, or not, whatever the English does.
        *others, last = map(placeholders, translations)
        offered = set().union(*map(placeholders, sources))
        if last != placeholders(sources[-1]) or any(other - offered for other in others):
            return "placeholders differ"
    except ValueError:
        return "placeholders differ"
    if len(re.findall(r"&\w", sources[0])) != len(re.findall(r"&\w", translations[0])):
        return "mnemonics differ"
    return None


def forms(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    return tuple(text) if isinstance(text, tuple | list) else (text or "",)


def placeholders(text: str) -> set[str]:
    return {name for _text, name, _format, _how in Formatter().parse(text) if name is not None}


def main() -> int:
    status = 0
    with TemporaryDirectory() as folder:
        template = extract(Path(folder))
        for path in sorted(FOLDER.glob("*.po")):
            update(path, template)
            for problem in problems(path, template):
                print(f"{path.name}: {problem}")
                status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())
