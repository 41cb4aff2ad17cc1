"""Fills a window, and puts on its table what the player came for."""

import random
from dataclasses import replace
from datetime import date
from typing import TYPE_CHECKING

from goodthirteen_gui.engine.record import Record, random_game
from goodthirteen_gui.engine.rules import Rules
from goodthirteen_gui.models.coaching.guides import GUIDES
from goodthirteen_gui.models.session import Session, is_for_review
from goodthirteen_gui.ui.window.frame import Frame
from goodthirteen_gui.ui.window.main_window import MainWindow

if TYPE_CHECKING:
    from goodthirteen_gui.analysis.puzzle_book import Puzzle


def open_frame(
    rules: Rules | None,
    record: "Record | Puzzle | None",
    daily: bool,
    window: MainWindow | None = None,
) -> Frame:
    """On `record`, the game in progress, or a new one. `rules` default to the last played."""
    window = window or MainWindow()
    preferences = window.preferences
    last_played = preferences.last_rules
    is_plain_launch = not (rules or record or daily)
    rules, puzzle = rules or last_played, None
    if record and not isinstance(record, Record):
        puzzle, record = record, None
    record = record and replace(record, rules=rules)
    if record and is_for_review(record):
        rules = last_played  # Closing the review then leads to the player's own game.
    session = Session(random_game(rules, random.Random()), preferences)
    frame = Frame(window, session)
    if (not record or is_for_review(record)) and not session.journal.take_up(rules):
        if is_plain_launch and not preferences.tutorial_seen and rules.name in GUIDES:
            session.dealer.first_deal(rules)
            session.tutorial.begin(rules)
        else:
            session.dealer.new_deal(rules)
    if puzzle:
        session.puzzles.begin(puzzle)
    elif is_plain_launch:
        session.puzzles.take_up()
    if record:
        session.open_record(record)
    if daily:
        session.open_daily(rules.name, date.today())
    return frame
