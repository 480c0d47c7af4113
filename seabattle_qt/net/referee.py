"""What to tell the friend, and whether to believe them. Pure functions of the match."""

import secrets
from contextlib import suppress
from dataclasses import replace
from hashlib import sha256

from seabattle_qt.core import Chart, Fleet, RuleError, Square
from seabattle_qt.core.game import Game, asked_by
from seabattle_qt.core.weapons import Strike
from seabattle_qt.match import Check, Link, Match
from seabattle_qt.net.protocol import RefusedError, State


class CheatError(Exception):
    """A state that no honest game sends, unless it has lost moves and played others in their place."""

    def __init__(self, check: Check) -> None:
        super().__init__(check)
        self.check = check


def new_link(secret: str) -> Link:
    return Link(secret, salt=secrets.token_hex(32))


def seal(salt: str, fleet: str) -> str:
    return sha256(bytes.fromhex(salt) + fleet.encode(errors="replace")).hexdigest()


def rematch_id(game_id: str) -> str:
    return sha256(game_id.encode()).hexdigest()[:32]


def state_of(match: Match, *, rematch: bool = False) -> State:
    """The fleet is in it only once the battle is over."""
    link, me = match.link, match.me
    assert link
    fleet = match.fleets[me]
    shown = fleet is not None and match.game.over
    return State(
        game=match.id,
        seal=seal(link.salt, str(fleet)) if fleet else None,
        shots=(*match.game.chosen_by(me), *([link.in_flight] if link.in_flight else [])),
        answers=match.game.answers_to(me.other),
        resigned=match.game.resigned is me,
        salt=link.salt if shown else None,
        fleet=str(fleet) if shown else None,
        rematch=rematch,
    )


def check_state(match: Match, state: State) -> None:
    """Raise unless the friend's state agrees with the match, and is at most a turn of each side ahead."""
    link, them, game = match.link, match.me.other, match.game
    assert link
    if state.game != match.id:
        raise RefusedError("it is about another game")
    shots, answers = game.chosen_by(them), game.answers_to(match.me)
    if (
        len(state.shots) < len(shots)
        or len(state.answers) < len(answers)
        or (link.their_seal and not state.seal)
        or (game.resigned is them and not state.resigned)
    ):
        raise RefusedError("it is older than what is known")
    if state.shots[: len(shots)] != shots or state.answers[: len(answers)] != answers:
        raise CheatError(Check.CHANGED_STORY)
    if link.their_seal not in (None, state.seal):
        raise CheatError(Check.MOVED_SHIP)
    if game.over:
        return
    new_shots, new_answers = state.shots[len(shots) :], state.answers[len(answers) :]
    if (new_shots or new_answers or state.resigned) and not (state.seal and match.fleets[match.me]):
        raise RefusedError("the battle has not begun")
    for answer in new_answers:
        if asked_by(answer) != _awaited(match, game):
            raise RefusedError("it answers a shot that was not fired")
        try:
            game = game.after(answer)
        except RuleError:
            raise CheatError(Check.FALSE_ANSWER) from None
        if not _has_room_left(game.charts[match.me]):
            raise CheatError(Check.FALSE_ANSWER)
    if new_shots:
        if len(new_shots) != game.shots_due or game.turn is not them or game.pending or game.over:
            raise RefusedError("it fires out of turn")
        try:
            game.announce(game.action_from(iter(new_shots)))
        except RuleError:
            raise RefusedError("its square is not open, or it lacks that weapon") from None
    if state.salt and not (game.over or state.resigned):
        raise RefusedError("it ends a battle that is not over")


def _awaited(match: Match, game: Game) -> Square | Strike | None:
    """Our square or sonar that is to be answered next in ``game``, which may be ahead of the match."""
    if game.turn is not match.me or game.over:
        return None
    return game.awaited or (match.in_flight if game.moves == match.game.moves else None)


def may_place_again(match: Match, state: State) -> bool:
    """Whether a friend who has lost their fleet can place another: nothing has been learned of either yet."""
    fired = match.game.begun or match.in_flight or state.shots or state.answers
    return state.game == match.id and not (fired or match.game.over)


def _has_room_left(chart: Chart) -> bool:
    """Someone who never admits a hit would otherwise leave the battle without an end."""
    squares = (chart.open_mask | chart.hit_mask).bit_count()
    return chart.all_sunk or (bool(chart.open_mask) and squares >= sum(kind.length for kind in chart.afloat))


def rematch_of(match: Match) -> Match:
    old = match.link
    assert old
    link = replace(new_link(old.secret), nearby=old.nearby, host=old.host)
    return match.rematch(rematch_id(match.id), link)


def final_game(match: Match, state: State) -> Game:
    """The game as it ended for the friend, who may have answered or resigned before they heard us resign."""
    me = match.me
    if match.game.resigned is not me:
        return match.game
    game = replace(match.game, resigned=None)
    with suppress(RuleError):
        for answer in state.answers[len(game.answers_to(me)) :]:
            if asked_by(answer) == _awaited(match, game):
                game = game.after(answer)
    if game.over:
        return game
    # When both resign, the side whose turn it is loses.
    return game.resigned_by(game.turn if state.resigned else me)


def verified_fleet(match: Match, game: Game, salt: str, text: str) -> Fleet:
    """The fleet that the friend shows at the end, unless it convicts them."""
    if not match.link or seal(salt, text) != match.link.their_seal:
        raise CheatError(Check.MOVED_SHIP)
    try:
        fleet = Fleet.parse(match.settings.rules, text)
    except RuleError:
        raise CheatError(Check.ILLEGAL_FLEET) from None
    chart = Chart(fleet.rules)
    for answer in game.answers_to(match.me):
        if fleet.reply(asked_by(answer), chart) != answer:
            raise CheatError(Check.FALSE_ANSWER)
        chart = chart.after(answer)
    return fleet
