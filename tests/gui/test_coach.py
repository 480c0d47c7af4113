from seabattle_qt.ai import levels
from seabattle_qt.core import CLASSIC, FIVE_SHIPS
from seabattle_qt.gui.widgets.buttons import Glyph
from seabattle_qt.match import Level
from seabattle_qt.storage.tally import Tally
from tests.real_input import Key, wait_until
from tests.review.steps import with_odds
from tests.storage.games import finished


def test_a_hint_is_a_ring_and_a_sentence_then_the_odds_and_why_and_then_is_put_away(play):
    for square in play.to_battle().match.fleets[1].ships[0].squares[1:3]:
        play.fire(square)
    best, reason = play.hint().odds.best, play.game.hint_reason
    assert (reason.text, with_odds(play.game.enemy)) == (
        f"Try {best}: it continues the line of hits.",
        [best],
    )
    play.push(play.game.header.button(Glyph.HINT))
    assert reason.text.startswith(str(best))
    assert reason.text.endswith("Continues the line of hits")
    assert len(with_odds(play.game.enemy)) == 98
    assert play.game.enemy.model.cell(best).chance.best
    play.push(play.game.header.button(Glyph.HINT))
    assert (reason.isVisible(), with_odds(play.game.enemy)) == (False, [])
    play.hint()
    assert with_odds(play.game.enemy) == [best]
    play.key(Key.Key_Return)
    assert (play.fired[-1], with_odds(play.game.enemy)) == (str(best), [])


def test_an_assisted_win_counts_but_leaves_the_streak_and_an_assisted_loss_ends_it(launch):
    play = launch()
    play.to_battle().win().push("Play again")
    play.deploy()
    for _ in "warning", "hint":
        play.push(play.game.header.button(Glyph.HINT))
    wait_until(lambda: play.game.hints.current)
    play.quit()
    play = launch()
    play.key(Key.Key_Return)
    play.win()
    assert "hint" in play.text("reason")
    assert play.tally() == Tally(wins=2, streak=1, best_streak=1)
    play.push("Play again")
    play.deploy().hint()
    play.fire("A1")
    play.resign()
    assert play.tally() == Tally(wins=2, losses=1, streak=0, best_streak=1)


def test_the_admiral_remembers_finished_games_under_these_rules_and_never_the_current_fleet(
    launch, monkeypatch
):
    play = launch()
    earlier = [finished(seed, won=True, rules=FIVE_SHIPS) for seed in range(12)]
    for match in *earlier, finished(99, won=True, rules=CLASSIC):
        play.window.store.keep(match)
    play.to_battle(FIVE_SHIPS, Level.ADMIRAL)
    play.quit()
    seen, real = [], levels.choose_shot
    monkeypatch.setattr(
        levels, "choose_shot", lambda *given, **more: seen.append(more["seen"]) or real(*given, **more)
    )
    play = launch()
    play.window.store.reset_statistics()
    play.key(Key.Key_Return)
    play.fire("A1")
    assert seen == [tuple(match.fleets[0] for match in earlier[2:])]
    assert play.match.memory.openings[-1] == tuple(shot.square for shot in earlier[-1].game.charts[0].shots)
