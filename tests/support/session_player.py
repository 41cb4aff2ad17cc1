"""A player at a session, with no window: for all that is not drawn, clicked or spoken."""

from contextlib import contextmanager

from PySide6.QtCore import QCoreApplication, QEvent, Qt

from goodthirteen_gui.analysis.worker.messages import Job
from goodthirteen_gui.engine.baroness import Baroness
from goodthirteen_gui.engine.cards import Rank, parse_card
from goodthirteen_gui.engine.games import editions
from goodthirteen_gui.engine.moves import Shift, Turn
from goodthirteen_gui.engine.rules import STOCK
from goodthirteen_gui.models.messages import Command
from goodthirteen_gui.models.preferences import Preferences
from goodthirteen_gui.models.table.board import Role, TableRole
from goodthirteen_gui.storage.listing import Query, matching_ids, summaries

RANKS = {rank.letter.lower(): rank for rank in Rank}


def settle_in():
    """Decline the guides, and take any deal: the next then needs no search, and so no waiting.

    No move is made for the player, so that none races with a test's own.
    """
    preferences = Preferences()
    if not preferences.knows(Baroness()):
        preferences.auto_finish = False
        for rules in editions().values():
            preferences.note_known(rules)
            if not preferences.file.contains(f"deals/{rules.edition}"):
                preferences.choose_deals(rules, "any")


class SessionPlayer:
    """The worker starts only when it is waited for, so no answer arrives before that."""

    def __init__(self, qtbot, session):
        self.qtbot, self.session, self.controller = qtbot, session, session.controller
        self.store = session.archive.store
        self.news = []  # What the window's banner would say.
        session.failed.connect(self.news.append)

    def leave(self):
        if self.session:
            self.session.close()
            self.session.deleteLater()
            self.session = None
            QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    # What the player sees.

    @property
    def state(self):
        return self.controller.state

    @property
    def activity(self):
        return self.controller.activity

    @property
    def puzzle(self):
        return getattr(self.activity, "puzzle", None)

    @property
    def played(self):
        return " ".join(map(str, self.controller.record.played))

    @property
    def shown(self):
        return self.session.messenger.now

    @property
    def message(self):
        return self.shown.message

    @property
    def hinted(self):
        rows = map(self.session.board.index, range(self.session.board.rowCount()))
        return {row.data(Role.CARD) for row in rows if row.data(Role.HINTED)}

    @property
    def hinted_slots(self):
        board = self.session.board
        return set(board.headerData(0, Qt.Orientation.Horizontal, TableRole.HINTED_SLOTS))

    @property
    def selected(self):
        slot = self.session.picker.selected_slot
        return None if slot is None else str(self.state.piles[slot][-1])

    def slot_of(self, card):
        card = parse_card(str(card))
        return next(slot for slot, pile in enumerate(self.state.piles) if card in pile)

    def slots_of(self, move, order=1):
        """`order` is 1 or -1: which card of a pair comes first."""
        if isinstance(move, Turn):
            return [len(self.state.piles) + STOCK]
        if isinstance(move, Shift):
            return [self.slot_of(move.card), move.pile - 1]
        return [self.slot_of(card) for card in move.cards[::order]]

    def legal_moves(self):
        return self.controller.legal_moves

    def can(self, command):
        return self.session.commands.get(command) is not None

    def history(self):
        """The games as History lists them, newest first."""
        return summaries(self.store.database, matching_ids(self.store.database, Query()))

    # What the player does.

    def run(self, *commands):
        for command in commands:
            assert self.can(command), command
            self.session.run(command)

    def accept(self, offer):
        """Press a button that the table offers."""
        assert offer in self.shown.offers
        self.run(offer)

    def type(self, text):
        """Ranks, and D to draw."""
        picker = self.session.picker
        for key in text:
            picker.turn_stock() if key == "d" else picker.pick_rank(RANKS[key])

    def play(self, *moves):
        for move in moves:
            self.controller.play(move)

    def play_out(self):
        """Take the first legal move until the game ends, and return the result's title."""
        while self.controller.is_in_play:
            self.play(self.legal_moves()[0])
        return self.shown.ending.title

    def show_me(self):
        self.run(Command.SHOW_ME)
        if self.can(Command.ACCEPT_SOLUTION):
            self.accept(Command.ACCEPT_SOLUTION)
        self.wait_for(Job.SOLUTION)

    def follow_show_me(self):
        self.show_me()
        while self.session.line_player.is_active:
            self.run(Command.STEP)

    def choose_deals(self, deals):
        self.session.preferences.choose_deals(self.controller.rules, deals)

    def choose_in_history(self, button, row=0):
        session = self.session
        ways = {"resume": session.resume, "review": session.review_entry}
        (ways | {"replay": session.play_again})[button](self.store.load(self.history()[row].id))

    def wait_for(self, *jobs):
        """For the worker's answers."""
        worker = self.session.worker
        worker.start()
        self.qtbot.waitUntil(lambda: not any(map(worker.is_busy_with, jobs)), timeout=60_000)

    @contextmanager
    def answers_held_back(self):
        """Real events run the event loop, so a quick worker could answer between any two."""
        worker = self.session.worker
        worker.start()
        worker.process.readyReadStandardOutput.disconnect(worker._receive)
        yield
        worker.process.readyReadStandardOutput.connect(worker._receive)
        worker._receive()
