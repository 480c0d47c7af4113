"""What the review says on each of its pages."""

from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QLocale

from seabattle_qt.analysis.findings import Fault, Hiding, Quality, Verdict
from seabattle_qt.core import Square
from seabattle_qt.core.game import Side
from seabattle_qt.gui.review.model import Review, Stage
from seabattle_qt.gui.text import coach_words, days, weapon_words, words
from seabattle_qt.gui.text.coach_words import percent
from seabattle_qt.match.names import isolated

translate = QCoreApplication.translate

# The share of the coach's chance from which a shot is called as good.
_AS_LIKELY = 0.85


class CardText(NamedTuple):
    title: str
    text: str
    quality: Quality | None = None


def card_text(review: Review) -> CardText:
    match review.stage:
        case Stage.OVERVIEW:
            text = translate(
                "Review",
                "Shots lost is how much sooner better aim would have sunk the fleet, on average. "
                "Luck counts the hits above or below what the odds promised.",
            )
            return CardText("", text)
        case Stage.QUESTION:
            question = translate("Review", "Can you find a better shot?")
            return CardText(mistake_title(review, review.step), question, Quality.MISTAKE)
        case Stage.AIMING:
            title = translate("Review", "Shot {number}: where would you fire?")
            text = translate("Review", "Choose a square. Nothing here is counted.")
            return CardText(title.format(number=review.shot_number(review.step)), text)
        case Stage.TRIED:
            return _trial_card(review)
        case Stage.END if review.match.game.one_sided:
            return CardText(
                last_title(review), translate("Review", "You sank it in %n shot(s).", "", len(review.moves))
            )
        case Stage.END:
            return CardText(last_title(review), "\n\n".join(_hiding_texts(review)))
    return _shot_card(review)


def verdict_text(review: Review) -> str:
    if not review.players_judged:
        return coach_words.judging()
    listed = {
        0: "",
        1: translate("Review", "This one cost the most."),
        2: translate("Review", "These two cost the most."),
        3: translate("Review", "These three cost the most."),
    }
    lines = (
        (coach_words.game_verdict(review.match, review.game, side), listed[len(review.game.mistakes(side))])
        for side in review.players
    )
    return "\n".join(words.sentences(*sentences) for sentences in lines)


def heading(review: Review) -> str:
    """Whose game this was, how it ended and when."""
    match = review.match
    parts = [isolated(match.names[match.me]) if match.settings.level else ""]
    parts += ["" if match.game.one_sided else words.outcome(match), words.pairing(match.settings)]
    if match.played_on:
        parts.append(days.day_name(match.played_on))
    return " · ".join(filter(None, parts))


def step_name(review: Review) -> str:
    if review.shooter is None:
        return translate("Review", "Start") if review.stage is Stage.OVERVIEW else translate("Review", "End")
    return translate("Review", "Shot {number}").format(number=review.shot_number(review.step))


def last_title(review: Review) -> str:
    if review.match.game.one_sided:
        return translate("Review", "The whole fleet")
    if review.match.screen_shared:
        return translate("Review", "How the fleets were hidden")
    return translate("Review", "How you hid")


def mistake_title(review: Review, index: int) -> str:
    verdict = review.verdicts[index]
    assert verdict and verdict.fault
    title = {
        Fault.LEFT_WOUNDED: translate("Review", "Shot {number}: you left a wounded ship."),
        Fault.IMPOSSIBLE: translate("Review", "Shot {number}: no ship could lie on {square}."),
        Fault.BETTER_BESIDE: translate("Review", "Shot {number}: a far likelier square lay beside {square}."),
        Fault.BETTER_ELSEWHERE: translate(
            "Review", "Shot {number}: likelier squares than {square} were open."
        ),
    }[verdict.fault].format(number=review.shot_number(index), square=words.square(verdict.shot.square))
    return (
        f"{words.label(review.match, review.moves[index].side)} · {title}"
        if review.match.screen_shared
        else title
    )


def _shot_card(review: Review) -> CardText:
    index, verdict = review.step, review.verdict
    side, shot = review.moves[index]
    if index in review.mistakes:
        title = mistake_title(review, index)
    else:
        title = f"{step_name(review)} · {words.shot_line(words.label(review.match, side), shot)}"
    if strike := review.game.turn_of(index).strike:
        text = translate("Review", "{aim}. A weapon's turn loses no shots.")
        return CardText(title, text.format(aim=weapon_words.aim(strike)))
    if not verdict:
        return CardText(title, _cannot_be_judged() if index in review.verdicts else coach_words.judging())
    parts = _comparison(verdict, review)
    memory = review.match.memory
    if side is Side.SECOND and memory and memory.fleets:
        parts.append(translate("Review", "It also remembered %n earlier game(s).", "", len(memory.fleets)))
    return CardText(title, words.sentences(*parts), review.quality(index))


def _trial_card(review: Review) -> CardText:
    trial, played = review.trial, review.moves[review.step].shot.square
    if not trial:
        assert review.tried
        return CardText(words.square(review.tried), _cannot_be_judged())
    parts = _comparison(trial, review)
    if played != trial.shot.square:
        in_the_game = translate("Review", "In the game you chose {square}, with {chance}.")
        parts.insert(1, in_the_game.format(**_square_and_chance(trial, played)))
    title = words.shot_line(translate("Review", "Your try"), trial.shot)
    return CardText(title, words.sentences(*parts), trial.quality)


def _cannot_be_judged() -> str:
    return translate("Review", "This shot cannot be judged.")


def _square_and_chance(verdict: Verdict, square: Square) -> dict[str, str]:
    return {"square": words.square(square), "chance": percent(verdict.odds.of(square))}


def _cost(verdict: Verdict) -> str:
    if verdict.quality is Quality.BEST:
        return translate("Review", "Against a random fleet it would be as good, so it costs nothing.")
    if verdict.cost == 1:
        return translate("Review", "That cost a whole shot.")
    cost = QLocale().toString(max(0.1, verdict.cost), "f", 1)
    return translate("Review", "That cost about {share} of a shot.").format(share=cost)


def _comparison(verdict: Verdict, review: Review) -> list[str]:
    """The shot beside the coach's, and why the coach's is not the likeliest, if it is not."""
    odds, played = verdict.odds, _square_and_chance(verdict, verdict.shot.square)
    as_likely = verdict.chance >= _AS_LIKELY * odds.of(odds.best)
    if verdict.quality is Quality.BEST and as_likely:
        parts = [
            translate("Review", "{square} had {chance}, as good as the coach's choice.").format(**played)
        ]
    else:
        best = _square_and_chance(verdict, odds.best)
        text = translate("Review", "{best} had {best_chance}. The shot at {square} had {chance}.")
        parts = [text.format(best=best["square"], best_chance=best["chance"], **played), _cost(verdict)]
    if verdict.beside and verdict.beside != odds.best:
        beside = translate("Review", "{square} beside it had {chance}.")
        parts.append(beside.format(**_square_and_chance(verdict, verdict.beside)))
    chart, others = review.game.chart_before(review.step), review.game.chosen_with(review.step)
    likeliest = max((square for square in chart.open_squares if square not in others), key=odds.of)
    if round(100 * odds.of(likeliest)) > round(100 * odds.of(odds.best)):
        if others:
            why = translate("Review", "{square} had {chance}, but the ringed shot adds more to this salvo.")
        elif odds.best.bit & chart.rules.grid.with_ring(chart.hit_mask):
            why = translate(
                "Review", "{square} had {chance}, but the ring stays by the hit, to finish that ship."
            )
        else:
            why = translate(
                "Review", "{square} had {chance}, but the ringed shot tends to save more shots later."
            )
        parts.append(why.format(**_square_and_chance(verdict, likeliest)))
    return parts


def _hiding_texts(review: Review) -> list[str]:
    texts = []
    for side in review.players:
        if side not in review.hiding:
            text = coach_words.judging()
        elif hiding := review.hiding[side]:
            text = _hiding_text(
                hiding, counts_misses=review.match.settings.rules.turn_kind.cost_unit == "misses"
            )
        else:
            text = translate("Review", "This fleet cannot be judged.")
        texts.append(f"{words.label(review.match, side)} · {text}" if review.match.screen_shared else text)
    return texts


def _hiding_text(hiding: Hiding, *, counts_misses: bool) -> str:
    if abs(hiding.cost - hiding.usual_cost) <= hiding.margin:
        grade = translate("Review", "About as well as at random.")
    elif hiding.cost > hiding.usual_cost:
        grade = translate("Review", "Better than at random.")
    else:
        grade = translate("Review", "Worse than at random.")
    if counts_misses:
        cost = translate("Review", "This fleet costs a careful shooter {cost} misses, a random one {usual}.")
    else:
        cost = translate("Review", "This fleet costs a careful shooter {cost} shots, a random one {usual}.")
    number = QLocale().toString
    cost = cost.format(cost=number(hiding.cost, "f", 1), usual=number(hiding.usual_cost, "f", 1))
    if not (ship := hiding.first_found):
        return words.sentences(grade, cost, translate("Review", "No ship gave itself away."))
    found = translate("Review", "The {ship} on {place} gave itself away.")
    return words.sentences(
        grade, cost, found.format(ship=words.ship_name(ship.name), place=words.place(ship))
    )
