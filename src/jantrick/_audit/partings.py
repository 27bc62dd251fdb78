"""Follows an engine's answer through a match, to the first place where it parts from ours."""

from collections.abc import Iterator
from itertools import pairwise

from attrs import frozen

from .. import (
    CardSet,
    ChoosingLeader,
    Clause,
    Finished,
    Playing,
    Scoring,
    State,
    Trick,
    legal_cards,
    timeline,
    to_act,
)
from .asking import decision_in
from .clauses import about_cards
from .process import words
from .protocol import MatchReply, Path, Reply


@frozen
class Place:
    """One value of the answer about a match. Deals and tricks are counted from 1."""

    path: Path
    expected: Reply
    state: State  # in which it is first known
    deal: int | None = None
    trick: int | None = None
    seat: int | None = None


@frozen
class Parting:
    """The first wrong value of an answer, after `agreed` right ones. `given` is `None` for none."""

    match: Finished
    place: Place
    given: Reply | None
    agreed: int

    def explain(self, lang: str = "en") -> tuple[Clause, str]:
        """The clause that the value goes against, and how."""
        state, rules = self.place.state, self.match.rules
        if isinstance(state, Playing) and "legal" in self.place.path:
            return _about_a_turn(state, self.given, lang)
        if isinstance(state, Playing | Scoring) and "winners" in self.place.path:
            verdict = _tricks_of(state)[-1].verdict
            return verdict.clause, verdict.message(lang)
        if isinstance(state, ChoosingLeader):
            clause = Clause.PASS_EXCHANGE
        else:
            clause = Clause.SCORE_CARDS if isinstance(state, Scoring) else Clause.MATCH_WINNER
        if "totals" in self.place.path:
            return clause, words.say(lang, "audit.total")
        return clause, clause.text(lang, rules=rules)


def first_parting(match: Finished, answer: MatchReply) -> Parting | None:
    for agreed, place in enumerate(_places(match)):
        if answer.get(place.path) != place.expected:
            return Parting(match, place, answer.get(place.path), agreed)
    return None


def _places(match: Finished) -> Iterator[Place]:
    """In the order of play, so that a cause comes before what follows from it."""
    for before, state in pairwise(timeline(match)):
        deal = len(state.results) + 1
        path = "deals", deal - 1
        if isinstance(state, ChoosingLeader):
            for seat, hand in enumerate(state.hands):
                yield Place((*path, "hands", seat), hand, state, deal, seat=seat)
        if not isinstance(state, Playing | Scoring):
            continue
        tricks = _tricks_of(state)
        if isinstance(before, Playing) and len(tricks) > len(before.tricks):
            won, winner = len(tricks), tricks[-1].winner
            yield Place((*path, "winners", won - 1), winner, state, deal, won, winner)
        if isinstance(state, Playing):
            [seat], trick = to_act(state), state.current_trick
            legal = legal_cards(state.hands[seat], trick, broken=state.broken, rules=state.rules)
            played = len(tricks) * state.rules.players + len(trick)
            yield Place((*path, "legal", played), legal, state, deal, len(tricks) + 1, seat)
        else:
            for seat, score in enumerate(state.result.scores):
                yield Place((*path, "scores", seat), score, state, deal, seat=seat)
    for seat, total in enumerate(match.totals):
        yield Place(("totals", seat), total, match, seat=seat)
    yield Place(("winners",), frozenset(match.winners), match)


def _tricks_of(state: Playing | Scoring) -> tuple[Trick, ...]:
    return state.tricks if isinstance(state, Playing) else state.result.tricks


def _about_a_turn(state: Playing, given: Reply | None, lang: str) -> tuple[Clause, str]:
    """What only a match can get wrong, or else the clause that a single question would cite."""
    rules, [seat] = state.rules, to_act(state)
    if state.current_trick:
        turn = Clause.TURN_ORDER
    else:
        turn = Clause.TRICK_WINNER_LEADS if state.tricks else Clause.LEAD_FIRST
    if not isinstance(given, CardSet):
        return turn, words.say(lang, "audit.no-turn", seat=seat)
    for other, hand in enumerate(state.hands):
        if other != seat and given and given <= hand:
            rule = turn.text(lang, rules=rules)
            return turn, words.say(lang, "audit.other-seat", seat=seat, other=other, rule=rule)
    if turn is Clause.LEAD_FIRST and state.results and given == state.hands[seat]:
        return Clause.BREAK_TRIGGER, words.say(lang, "audit.kept-break")
    return about_cards(decision_in(state), given, rules, lang)
