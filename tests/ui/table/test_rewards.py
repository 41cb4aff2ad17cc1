"""How a chain, a break and a result are shown."""

from goodthirteen_gui.analysis.worker.messages import Job
from goodthirteen_gui.engine.baroness import Baroness
from goodthirteen_gui.engine.games import DEFAULT_RULES
from goodthirteen_gui.engine.medals import Medal
from goodthirteen_gui.engine.race import Rival
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.engine.rules import DISCARDS
from tests.support.player import Key
from tests.support.rival_games import game_of, play_like


def test_points_rise_and_the_score_counts_up_without_holding_up_the_next_move(player):
    felt = player.felt
    player.type("kk")
    assert (felt.rising.isVisible(), felt.rising.words) == (True, ("+2", ""))
    assert (felt.score.points.text(), felt.score.points.accessibleName()) == ("1", "3")
    player.type("85")
    assert (player.state.score, felt.rising.words) == (6, ("+3", ""))
    felt.score.count.setCurrentTime(felt.score.count.duration())
    assert (felt.score.points.text(), felt.score.meter.chain) == ("6", 3)


def test_a_long_chain_is_grander_than_a_short_one(sit_down):
    player, sparks = sit_down(16), []
    for move in game_of(Rival.COACH, player.controller.record).moves[:20]:
        player.controller.play(move)
        sparks.append(player.felt.rising.sparks)
    assert player.state.chain == 20
    assert sparks == sorted(sparks)
    assert sparks[1] == 0 < sparks[9] < sparks[19]


def test_a_break_is_shown_until_the_next_move_and_an_undo_shows_nothing(player):
    player.type("kkk")
    felt = player.felt
    assert (felt.rising.words, felt.score.chain.text()) == (("+1", "Chain broken"), "chain broken")
    player.shortcut("Ctrl+Z")
    assert (felt.rising.isVisible(), felt.score.chain.text()) == (False, "chain ×2")


def test_with_animation_off_all_is_there_at_once(sit_down):
    player = sit_down()
    player.session.preferences.motion_percent = 0
    player.type("kk")
    assert (player.felt.rising.isVisible(), player.felt.score.points.text()) == (False, "3")
    play_like(Rival.COACH, player)
    assert (player.felt.result.isVisible(), player.felt.result.is_entering) == (True, False)


def test_a_key_too_many_brings_the_result_and_the_next_presses_its_gold_button(sit_down):
    game = game_of(Rival.COACH, Record.of_deal(DEFAULT_RULES, 16))
    player = sit_down(game)
    player.wait_for(Job.REVIEW, Job.RIVAL)
    player.controller.undo()
    player.controller.history.redo()
    assert player.felt.result.is_entering
    player.key(Key.Key_Return)
    assert (player.felt.result.is_entering, player.controller.record) == (False, game)
    player.key(Key.Key_Return)
    assert player.controller.record.deck != game.deck


def test_the_result_shows_the_medal_the_figures_and_then_a_promotion(sit_down):
    player = sit_down(16)
    play_like(Rival.COACH, player)
    card = player.felt.result
    assert (card.title.text(), card.medal_name.text()) == ("A perfect game!", "Gold")
    assert [value.text() for value, _caption in card.figures] == ["304", "100"]
    assert (card.medal.award.medal, card.medal.award.is_par) == (Medal.GOLD, True)
    assert (card.face.race.rival, card.face.race.is_promotion) == (Rival.BEGINNER, False)
    player.session.play(Record.of_deal(DEFAULT_RULES, 4))
    play_like(Rival.COACH, player)
    assert (card.face.race.rival, card.face.race.is_promotion) == (Rival.REGULAR, True)
    assert card.ladder.text() == "Promotion! From now on you race the Regular."


def test_the_cleared_pile_is_smaller_and_dimmer_than_any_card_in_play(player):
    player.type("k")
    player.settle()
    cleared, playable = player.item("KS").pose, player.item("KD").pose
    assert player.scene.slot_at(cleared.rect.center()) == len(player.state.piles) + DISCARDS
    assert cleared.width < 0.6 * playable.width
    assert (cleared.dim, playable.dim) == (1, 0)


def test_the_piles_of_baroness_are_numbered_above_their_cards(sit_down):
    player = sit_down(4, Baroness())
    layout = player.scene.layout
    numbers = layout.pile_numbers(player.scene.tableau.slots)
    assert [number for _place, number in numbers] == list("12345")
    for (place, _number), spot in zip(numbers, layout.spots, strict=False):
        assert place.bottomLeft().toPoint() == spot.rect.topLeft().toPoint()


def test_sound_is_one_click_away(player):
    for is_on in (True, False):
        player.felt.sound_button.click()
        assert player.session.preferences.sound is player.felt.sound_button.isChecked() is is_on
