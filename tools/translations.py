"""Extracts the marked text, merges it into each language's catalogue and compiles that.

The files hold no line numbers or dates, so they change only when the text does.
"""

import re
import sys
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from string import Formatter

from babel.messages.catalog import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).resolve().parents[1]
PACKAGE = ROOT / "goodthirteen_gui"
FOLDER = ROOT / "resources" / "translations"
# What is printed at a terminal stays in English.
ENGLISH_ONLY = ("cli", "system_libraries.py")
KEPT_HEADERS = ("Language", "Plural-Forms", "MIME-Version", "Content-Type")


class SteadyCatalog(Catalog):
    """Without the dates, tool version and dummy addresses that Babel puts in the header."""

    @property
    def mime_headers(self) -> list[tuple[str, str]]:
        return [header for header in super().mime_headers if header[0] in KEPT_HEADERS]

    @mime_headers.setter
    def mime_headers(self, headers: object) -> None:
        raise NotImplementedError("The header follows from the language.")


def sources() -> list[Path]:
    paths = sorted(PACKAGE.rglob("*.py"), key=Path.as_posix)
    return [path for path in paths if path.relative_to(PACKAGE).parts[0] not in ENGLISH_ONLY]


def extract() -> Catalog:
    template = Catalog()
    for path in sources():
        place = (path.relative_to(PACKAGE).as_posix(), 0)
        found = extract_from_file("python", path, comment_tags=["Translators:"])
        for _line, text, comments, context in found:
            template.add(text, locations=[place], auto_comments=comments, context=context)
    return template


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, locale=path.stem, abort_invalid=True)


def entries(catalogue: Catalog) -> list[Message]:
    return [message for message in catalogue if message.id]


def merged(old: Catalog, template: Catalog) -> Catalog:
    """The template's entries with the old translations. Reworded text is translated afresh."""
    new = SteadyCatalog(old.locale, header_comment=old.header_comment, fuzzy=False)
    for source in entries(template):
        message = source.clone()
        # Babel guesses these, and takes "{number}% of" for a printf format.
        message.flags.clear()
        if known := old.get(forms(source.id)[0], source.context):
            message.user_comments = known.user_comments
            if forms(known.id) == forms(source.id):
                message.string = known.string
                message.flags = known.flags & {"fuzzy"}
        new[message.id] = message
    return new


def compiled(catalogue: Catalog) -> bytes:
    file = BytesIO()
    write_mo(file, merged(catalogue, catalogue))
    return file.getvalue()


def problems(path: Path, template: Catalog) -> Iterator[str]:
    """Why the catalogue at `path` is stale, if it is."""
    catalogue = read(path)
    wanted = {(message.context, forms(message.id)) for message in entries(template)}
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


def update(path: Path, template: Catalog) -> None:
    catalogue, text = merged(read(path), template), BytesIO()
    write_po(text, catalogue, width=100, include_lineno=False)
    path.write_bytes(text.getvalue().rstrip() + b"\n")
    path.with_suffix(".mo").write_bytes(compiled(catalogue))


def main() -> int:
    template, status = extract(), 0
    for path in sorted(FOLDER.glob("*.po")):
        update(path, template)
        for problem in problems(path, template):
            print(f"{path.name}: {problem}")
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())
