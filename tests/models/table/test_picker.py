"""Which card a typed rank takes."""

from tests.support.player import stacked


def test_older_cards_of_a_typed_rank_come_in_reading_order(sit_down):
    player = sit_down(stacked("KC 9C 4C 9D KD 2D 2H 3C 3D 3H 9S 5C"))
    player.type("kk")
    seen = []
    for _ in range(3):
        player.type("9")
        seen.append(player.selected)
    assert seen == ["9S", "9C", "9D"]


def test_the_partner_typed_second_is_a_fresh_one_too(sit_down):
    player = sit_down(stacked("9C 4C 9D KC 2C 2D 2H 3C 3D 3H 9S"))
    player.type("k49")
    assert (player.played, player.state.chain) == ("KC 4C+9S", 2)
