"""The warning before Show me takes a win from the player."""

import pytest

from goodthirteen_gui.analysis.worker.messages import Job
from tests.support.player import Key


@pytest.mark.parametrize("then", ["Escape", "Cancel", "a card", "a move"])
def test_the_cost_of_show_me_is_said_and_any_other_key_declines_it(hear, player, then):
    player.type("s")
    assert "will not count as yours" in player.message
    assert "will not count as yours. Press Tab for: Show me, Cancel." in hear()
    if then == "Cancel":
        player.click_button(player.felt.footer.offers, "Cancel")
    else:
        player.key({"Escape": Key.Key_Escape, "a card": Key.Key_J, "a move": Key.Key_K}[then])
    assert not player.session.coach.is_offering_solution
    player.type("s")
    player.key(Key.Key_Escape, Key.Key_Escape)
    assert not player.session.coach.is_offering_solution
    assert not player.session.worker.is_busy_with(Job.SOLUTION)
