"""Choosing the language: of our text, of Qt's own, and of dates and numbers."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator
from shiboken6 import delete

from goodthirteen_gui.i18n import LANGUAGES, current_language, set_language


def apply_language(choice: str) -> None:
    """`choice` is a language's code, or empty to follow the system."""
    code = choice if choice in LANGUAGES else system_language()
    # The system's locale also knows the region, but would name months in its own language.
    system, chosen = QLocale.system(), QLocale(code)
    QLocale.setDefault(system if system.language() == chosen.language() else chosen)
    if code != current_language():
        set_language(code)
        _translate_qt(code)


def system_language() -> str:
    """The first of the player's preferred languages that the game has."""
    codes = (tag.partition("-")[0] for tag in QLocale.system().uiLanguages())
    return next((code for code in codes if code in LANGUAGES), "en")


def _translate_qt(code: str) -> None:
    """Standard buttons, file dialogs and the names of keys."""
    app = QCoreApplication.instance()
    if app and (earlier := app.findChild(QTranslator)):
        delete(earlier)
    if code != "en":
        translator = QTranslator(app)
        folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        if translator.load(f"qtbase_{code}", folder):
            QCoreApplication.installTranslator(translator)
