"""Preferences take effect at once and are remembered."""

from itertools import combinations

import pytest
from PySide6.QtCore import QPoint, QRect, QRectF, Qt
from PySide6.QtGui import QAccessible, QColor, QStyleHints
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel

from goodthirteen_gui.analysis.worker.messages import Job
from goodthirteen_gui.engine.games import DEFAULT_RULES
from goodthirteen_gui.engine.pyramid import RelaxedPyramid
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.models.preferences import Preferences, Setting
from goodthirteen_gui.ui import theme
from goodthirteen_gui.ui.art import deck_files, installed
from goodthirteen_gui.ui.dialogs.preferences import PreferencesDialog
from goodthirteen_gui.ui.theme.schemes import CONTRAST_FELT, FELTS, SCHEMES
from tests.support.player import LEFT, Key, played_greedily

WCAG_AA = 4.5


def contrast(first, second):
    def luminance(colour):
        channels = QColor(colour).getRgbF()[:3]
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    darker, lighter = sorted(map(luminance, (first, second)))
    return (lighter + 0.05) / (darker + 0.05)


def open_preferences(player):
    player.window.commands.preferences.trigger()
    return next(d for d in player.window.findChildren(PreferencesDialog) if d.isVisible())


def test_the_contrast_formula_gives_the_known_values():
    assert contrast("#000", "#fff") == pytest.approx(21)
    assert contrast("#777", "#fff") == pytest.approx(4.48, abs=0.01)


@pytest.mark.parametrize("scheme", SCHEMES.values(), ids=SCHEMES)
def test_text_in_the_window_meets_wcag_aa(scheme):
    for ground in (scheme.chrome, scheme.panel, scheme.button, scheme.button_hover):
        for ink in (scheme.text, scheme.muted, scheme.accent, scheme.warning):
            assert contrast(ink, ground) >= WCAG_AA, (ink, ground)
    assert contrast(scheme.on_accent, scheme.accent) >= WCAG_AA


@pytest.mark.parametrize("felt", [*FELTS.values(), CONTRAST_FELT])
def test_text_on_the_table_meets_wcag_aa(felt):
    for ink, ground in (
        *((theme.TABLE.text, ground) for ground in (*felt, theme.TABLE.tab, theme.TABLE.tab_edge)),
        *((theme.TABLE.quiet, ground) for ground in felt),
        (theme.TABLE.warning, theme.TABLE.tab),
        (theme.TABLE.on_mark, theme.TABLE.mark),
        (theme.TABLE.on_mark, theme.TABLE.hint),
    ):
        assert contrast(ink, ground) >= WCAG_AA, (ink, ground)


@pytest.mark.parametrize("scheme", SCHEMES)
def test_labels_and_buttons_meet_wcag_aa_as_painted(sit_down, scheme):
    player = sit_down(played_greedily(Record.of_deal(DEFAULT_RULES, 1)), size=(1200, 800))
    player.session.preferences.scheme = scheme
    for _position in ("ended", "in play"):
        player.settle()
        QApplication.processEvents()
        image = player.window.grab().toImage()
        for kind in (QLabel, QAbstractButton):
            for widget in player.window.findChildren(kind):
                if widget.isVisible() and widget.isEnabled() and widget.text():
                    area = widget.rect().translated(widget.mapTo(player.window, QPoint()))
                    part = image.copy(area)
                    pixels = set(part.constBits().cast("I"))
                    shades = sorted(pixels, key=lambda pixel: QColor(pixel).lightness())
                    assert contrast(shades[0], shades[-1]) >= WCAG_AA, widget.text()
        player.controller.undo()


def test_a_choice_in_the_dialog_shows_at_once_and_in_the_next_window(sit_down):
    def felt_colour(player):
        return player.view.grab().toImage().pixelColor(3, 200)

    player = sit_down()
    assert felt_colour(player).green() > felt_colour(player).blue()
    QTest.mouseClick(open_preferences(player).controls["felt"].buttons["blue"], LEFT)
    assert felt_colour(player).blue() > felt_colour(player).green()
    player.leave()
    player = sit_down()
    assert felt_colour(player).blue() > felt_colour(player).green()


def test_decks_backs_and_felts_are_pictures_that_differ_and_have_names(player):
    dialog = open_preferences(player)
    for name, group in (("felt", "Felt:"), ("back", "Back:"), ("deck", "Deck:")):
        swatches = dialog.controls[name]
        ours = list(swatches.buttons.values())[: 2 if name == "deck" else None]
        images = [swatch.grab(QRect(20, 10, 60, 40)).toImage() for swatch in ours]
        assert all(one != other for one, other in combinations(images, 2))
        spoken = QAccessible.queryAccessibleInterface(ours[0])
        assert (spoken.role(), spoken.state().checked) == (QAccessible.Role.RadioButton, True)
        assert spoken.text(QAccessible.Text.Name) in ("Green", "Crimson sun", "Classic")
        assert spoken.parent().text(QAccessible.Text.Name) == group


def test_a_picture_is_chosen_by_a_click_by_the_keyboard_or_by_a_screen_reader(player, qtbot):
    dialog, preferences = open_preferences(player), player.session.preferences
    qtbot.waitUntil(dialog.isActiveWindow)
    QTest.mouseClick(dialog.controls["felt"].buttons["wine"], LEFT)
    for key in (Key.Key_Tab, Key.Key_Right, Key.Key_Right):
        QTest.keyClick(dialog.windowHandle(), key)
    large = QAccessible.queryAccessibleInterface(dialog.controls["deck"].buttons["large"])
    large.actionInterface().doAction(large.actionInterface().actionNames()[0])
    assert (preferences.felt, preferences.back, preferences.deck) == ("wine", "waves", "large")


def test_of_many_installed_decks_only_those_in_view_are_read(player, monkeypatch, tmp_path, qtbot):
    (folder := tmp_path / "aisleriot/cards").mkdir(parents=True)
    for name in "abcdefghij":
        (folder / f"{name}.svg").write_text("no deck")
    monkeypatch.setattr(deck_files, "data_folders", lambda: [tmp_path])
    read = []
    monkeypatch.setattr(installed, "read_svg", lambda path: read.append(path.stem) or b"")
    decks = open_preferences(player).controls["deck"]
    qtbot.waitUntil(lambda: "b" in read)
    assert set(read) <= set("abc")
    player.session.preferences.deck = "aisleriot/j"
    assert not decks.buttons["aisleriot/j"].visibleRegion().isEmpty()


def test_opening_the_dialog_keeps_a_deck_that_is_not_installed(player):
    player.session.preferences.deck = "kpat/gone"
    assert open_preferences(player).controls["deck"].buttons["classic"].isChecked()
    assert player.session.preferences.deck == "kpat/gone"


def test_one_choice_covers_the_finish_and_kings(player):
    box, preferences = open_preferences(player).controls["auto_moves"], player.session.preferences
    for choice in ("finish", "kings"):
        QTest.keyClick(box, Key.Key_Down)
        assert preferences.auto_moves == choice
    QTest.keyClick(box, Key.Key_Home)
    assert preferences.auto_moves == "none"


def test_the_banner_does_not_keep_the_old_language(player):
    player.window.import_export.receive(None)
    banner, preferences = player.window.banner, player.session.preferences
    preferences.scheme = "light"
    assert banner.isVisible()
    preferences.language = "de"
    assert not banner.isVisible()
    player.window.import_export.receive(None)
    assert "That is not" not in banner.label.text()


def test_the_window_follows_the_system_scheme_and_play_goes_on(player, monkeypatch):
    player.type("k")
    score_size = player.felt.score.points.fontInfo().pixelSize()
    for scheme, name in ((Qt.ColorScheme.Light, "light"), (Qt.ColorScheme.Dark, "dark")):
        # The offscreen platform has no scheme of its own to change.
        monkeypatch.setattr(QStyleHints, "colorScheme", lambda _hints, scheme=scheme: scheme)
        QApplication.styleHints().colorSchemeChanged.emit(scheme)
        QApplication.processEvents()
        bar = player.window.toolbar.grab().toImage()
        assert bar.pixelColor(1, 1) == QColor(SCHEMES[name].chrome)
        assert player.felt.score.points.fontInfo().pixelSize() == score_size
    player.shortcut("Ctrl+Z")
    assert player.played == ""
    assert len(player.window.menuBar().actions()) == 5


def test_the_score_can_be_hidden(player):
    (dialog := open_preferences(player)).show_control("show_score")
    switch = dialog.controls["show_score"]
    QTest.mouseClick(switch, LEFT, pos=QPoint(5, switch.height() // 2))
    assert not player.felt.score.points.isVisible()


def test_without_animation_every_move_is_settled_at_once(player):
    player.session.preferences.motion_percent = 0
    for keys in ("K", "A", "Q", "Ctrl+Z", "Ctrl+N"):
        player.shortcut(keys)
        assert player.scene.is_settled
        player.assert_scene_is_as_if_fresh()


def test_size_position_and_full_screen_are_remembered(sit_down):
    first = sit_down(size=(700, 500))
    first.window.move(40, 60)
    place = first.window.geometry()
    first.leave()
    second = sit_down(size=None)
    assert second.window.geometry() == place
    second.shortcut("F11")
    assert second.window.isFullScreen()
    second.leave()
    assert sit_down(size=None).window.isFullScreen()


def test_the_window_opens_on_a_settings_file_full_of_nonsense(sit_down, home):
    names = [name for name, value in vars(Preferences).items() if isinstance(value, Setting)]
    home.mkdir(exist_ok=True)
    lines = (f"{name}=a, -b" for name in (*names, "geometry"))
    (home / "settings.ini").write_text("\n".join(["[General]", *lines]))
    player = sit_down(size=None)
    player.type("k")
    assert player.played == "KS"


@pytest.mark.parametrize("rules", [DEFAULT_RULES, RelaxedPyramid()], ids=str)
def test_the_window_holds_at_twice_the_text_size(sit_down, rules):
    player = sit_down(played_greedily(Record.of_deal(rules, 1)), size=(1280, 960))
    usual = player.felt.result.verdict.fontInfo().pixelSize()
    QTest.keyClick(open_preferences(player).controls["text_percent"], Key.Key_End)
    player.wait_for(Job.REVIEW)
    QApplication.processEvents()
    QApplication.processEvents()
    player.scene.settle()
    panel = player.felt.result
    assert player.window.toolbar.fontInfo().pixelSize() >= 28
    assert panel.verdict.fontInfo().pixelSize() > usual
    assert player.view.rect().contains(panel.geometry())
    assert not any(QRectF(panel.geometry()).intersects(i.pose.rect) for i in player.scene.cards)
    for button in player.window.findChildren(QAbstractButton):
        if button.isVisible():
            assert button.objectName() != "qt_toolbar_ext_button"
            assert button.width() >= button.minimumSizeHint().width(), button.text()


def test_touch_taps_and_drags(player):
    screen, handle = QTest.createTouchDevice(), player.window.windowHandle()

    def touch(*places):
        points = [player.in_window(place) for place in places]
        QTest.touchEvent(handle, screen).press(0, points[0], handle).commit()
        for point in points[1:]:
            QTest.touchEvent(handle, screen).move(0, point, handle).commit()
        QTest.touchEvent(handle, screen).release(0, points[-1], handle).commit()

    touch("KS")
    touch("QC")
    touch("AC")
    touch("JS", "3S", "2C")
    assert player.played == "KS AC+QC 2C+JS"


def test_at_twice_the_text_size_the_window_and_its_dialogs_leave_room_for_a_frame(player):
    player.session.preferences.text_percent = 200
    screen = player.window.screen().availableGeometry()
    assert player.window.minimumHeight() + 60 <= screen.height()
    player.window.resize(screen.size())
    assert open_preferences(player).height() + 60 <= screen.height()


def test_a_window_that_grows_with_its_text_stays_on_the_screen(sit_down):
    player = sit_down(4, size=(640, 480))
    screen = player.window.screen().availableGeometry()
    player.window.move(screen.width() - 650, screen.height() - 490)
    player.session.preferences.text_percent = 200
    assert player.window.width() > 650
    assert screen.contains(player.window.frameGeometry())


def test_a_guide_in_large_text_leaves_the_table_and_the_points_whole(sit_down):
    player = sit_down(4, RelaxedPyramid())
    player.session.preferences.language = "de"
    player.session.preferences.text_percent = 200
    player.window.commands.tutorial.trigger()
    player.window.setFixedSize(760, 560)
    QApplication.processEvents()
    view = player.view
    assert view.rect().contains(view.furniture.task.geometry())
    assert player.scene.sceneRect() == QRectF(view.rect())
    assert view.furniture.score.width() >= view.furniture.score.sizeHint().width()
    assert view.rect().right() >= view.furniture.score.geometry().right()
