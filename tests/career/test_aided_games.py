"""A head start and the helping hand, as a player meets them."""

from dataclasses import replace

from seabattle_qt.analysis.helping import help_for
from seabattle_qt.core.game import HeadStart, Side
from seabattle_qt.core.rules import QUICK
from seabattle_qt.gui.home.new_game import NewGame
from seabattle_qt.gui.results.news import GameNews
from seabattle_qt.match import Check, Friend, Link, Match, Settings
from tests.career.test_players import shared_game
from tests.real_input import Key, wait_until
from tests.review.steps import opened_review
from tests.storage.games import finished, stock


def wins_and_rated_games(play):
    return play.tally().wins, play.ask(lambda statistics: statistics.career()).rated_games


def deploy_both(play):
    play.type("rf")
    play.push(play.card.buttons["ready"])
    return play.deploy()


def marked(sea, mark):
    return sum(square.bit for square in sea.model.grid.squares if getattr(sea.model.cell(square), mark))


def lose(play):
    play.deploy().fire(play.water_left()[0])
    return play.resign()


def test_a_head_start_from_its_offer_to_its_review_and_until_it_is_dropped(launch, tmp_path):
    stock(tmp_path, "LLWL")
    play = lose(launch().to_placing(QUICK))
    assert not play.button("headStart").isVisible()
    play.push("again")
    lose(play).push("headStart")
    play.push(play.card.buttons["step2"])
    play.deploy().fire(play.water_left()[0])
    assert (len(play.match.game.moves), play.detail) == (1, "Head start: 1 extra turn")
    play.quit()
    play = launch()
    play.push("CONTINUE")
    for computer_has_fired in False, True:
        play.fire(play.water_left()[0])
        assert bool(play.match.game.charts[1].shots) == computer_has_fired
    assert play.win().text("news").endswith("A game with a head start is not rated.")
    assert wins_and_rated_games(play) == (1, 6)
    play.push("Review")
    assert len(opened_review(play).review.verdicts) == len(play.match.game.moves)
    play.push("home")
    play.push("Head start: 2 extra turns")
    assert not play.button("headStart").isVisible()
    assert play.to_placing(QUICK).match.game.head_start is None


def test_at_a_shared_screen_the_loser_is_offered_a_head_start_and_keeps_it_on_either_side(play):
    offered = [shared_game(play, "North", "South").button("headStart").isVisible() for _ in range(3)]
    assert offered == [False, False, True]
    play.push("headStart")
    play.push(play.card.buttons["step1"])
    assert (play.match.names, play.match.game.head_start) == (("South", "North"), HeadStart(Side.FIRST, 1))
    deploy_both(play).win().push("again")
    assert (play.match.names, play.match.game.head_start) == (("North", "South"), HeadStart(Side.SECOND, 1))


def test_online_no_head_start_is_offered_or_given(launch, tmp_path):
    stock(tmp_path, "LLL")
    play, online, begun = launch(), Settings(QUICK, Friend.ONLINE), []
    link = Link("11" * 32, "22" * 32, "33" * 32, check=Check.VERIFIED)
    lost = replace(finished(1, won=False, rules=QUICK), id="1" * 32, settings=online, link=link)
    play.window.store.keep(lost)
    news = GameNews(lost, play.window.context, play.window)
    wait_until(lambda: news.is_complete)
    assert (play.tally(online).losses, news.on_losing_run) == (1, None)
    play.window.choices.head_start = 3
    NewGame(play.window.context, replace(Match.new("2" * 32, online, 0), link=link), begun.append).begin()
    assert begun[0].game.head_start is None


def test_a_helped_game_counts_unrated_even_if_it_is_continued_without_the_help(launch):
    play = launch()
    play.push("player")
    play.find("helpingHand").click()
    play.push("save")
    play.to_battle(QUICK).fire(play.ships_left()[1])
    assert marked(play.game.enemy, "promising") == help_for(play.match.game.charts[0]).promising != 0
    play.window.choices.helping_hand = False
    play.quit()
    play = launch()
    play.push("CONTINUE")
    assert marked(play.game.enemy, "promising") == 0
    assert play.win().text("news").endswith("A game with the helping hand is not rated.")
    assert wins_and_rated_games(play) == (1, 0)
    play.push("again")
    play.deploy().win()
    assert wins_and_rated_games(play) == (2, 1)


def test_the_helping_hand_can_be_switched_on_in_a_pause(play):
    play.to_battle(QUICK).fire(play.ships_left()[1])
    play.key(Key.Key_Escape)
    play.window.choices.helping_hand = True
    play.key(Key.Key_Escape)
    assert (marked(play.game.enemy, "promising") != 0, play.match.is_aided(Side.FIRST)) == (True, True)


def test_at_a_shared_screen_only_whoever_wants_it_has_the_helping_hand(play):
    play.seat("North", "South").window.choices.of(play.players.find("South")).helping_hand = True
    deploy_both(play.to_placing(QUICK, Friend.HERE))
    for side in Side:
        fleet = play.match.fleets[side.other]
        water = next(each for each in play.match.game.charts[side].open_squares if not each.bit & fleet.mask)
        for square in fleet.ships[0].squares[1], water:
            play.click(play.target(square))
            play.settle()
        assert bool(marked(play.game.target_of(side, play.match), "promising")) == (side is Side.SECOND)
    assert [play.match.is_aided(side) for side in Side] == [False, True]


def test_the_daily_challenge_has_no_helping_hand_and_no_head_start(play):
    play.window.choices.helping_hand, play.window.choices.head_start = True, 3
    play.to_calendar().key(Key.Key_Return)
    play.fire_daily(play.daily_ships_left()[1])
    assert (marked(play.game.enemy, "promising"), play.match.is_aided(Side.FIRST)) == (0, False)
