"""Games as the rivals play them."""

from goodthirteen_gui.analysis.coach.rivals import rival_line
from goodthirteen_gui.analysis.search import Budget
from goodthirteen_gui.analysis.worker.messages import Job


def game_of(rival, record):
    return record.then(rival_line(record.rules, record.state(), rival, Budget()))


def play_like(rival, player):
    """Finish the game on the table, and wait for its result."""
    for move in game_of(rival, player.controller.record).moves[player.controller.record.cursor :]:
        player.controller.play(move)
    player.wait_for(Job.RIVAL, Job.REVIEW)
