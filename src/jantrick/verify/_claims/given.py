"""What is already known of the deal that a question is about.

It is put as one more claim, so the solver is told it, and a witness is checked against it, by the
same means as the user's own.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial, reduce
from random import Random

from attrs import evolve, frozen

from ... import (
    DECK,
    Card,
    CardSet,
    ChooseLeader,
    Deal,
    InvalidValue,
    Move,
    Pass,
    Phase,
    Play,
    Playing,
    Rules,
    State,
    View,
    apply,
    history,
    sample_state,
    timeline,
    view,
)
from ..._support import (
    Phrase,
    as_rules,
    card_set,
    dealing,
    filled_hands,
    kernel,
    mask_of,
    options_of,
    wrong_type,
)
from .sentences import words


@frozen(eq=False, repr=False)
class Given:
    """The deals that a question is about. There is always at least one.

    Attributes:
        rules: The rules of the match.
        conditions: Claims that are all true of just those deals.
        described: What is known, in words. It is empty if nothing is.
        draw: Gives a match that has come this far, with what isn't known drawn at random.
        leader: The first leader, if it is known.
    """

    rules: Rules
    conditions: Sequence[str]
    described: Sequence[Phrase]
    draw: Callable[[Random], State]
    leader: int | None = None

    @property
    def condition(self) -> str:
        return " and ".join(self.conditions) or "True"

    def begun_by(self, leader: int | None, cards: Sequence[Card] = ()) -> "Given":
        """Those of these deals that have this first leader, if any, and start with these cards."""
        conditions, described = [*self.conditions], [*self.described]
        if leader is not None:
            conditions.append(f"tricks[0].leader == {leader}")
            described.append(words.phrase("given.leader", seat=leader))
        if cards:
            conditions += [f"plays[{count}].card == {card}" for count, card in enumerate(cards)]
            described.append(words.phrase("given.played", count=len(cards)))
        return evolve(self, conditions=conditions, described=described, leader=leader)


def as_given(given: object, rules: Rules | None, players: int | None = None) -> Given:
    """`players` is the size of the table if neither `given` nor `rules` says."""
    rules = None if rules is None else as_rules(rules)
    sizes = [players] if players else [4, 3]
    tables = [rules] if rules else [Rules(size) for size in sizes]
    if given is None:
        return from_notes(tables[0], {})
    if isinstance(given, CardSet):
        return _from_hand(given, tables)
    if isinstance(given, View):
        given = _from_view(given)
    elif isinstance(given, State):
        given = _from_state(given)
    if not isinstance(given, Given):
        raise wrong_type("given", "a View, a State or a CardSet", given)
    if rules not in (None, given.rules):
        raise words.error(InvalidValue, "given.other-rules", own=given.rules, other=rules)
    return given


def begins_whole(state: State) -> bool:
    """Whether play starts with all the cards and before any break, as a position's need not."""
    start = timeline(state)[0] if state.rules.deal_count == 1 else None
    if not isinstance(start, Playing):
        return True
    return sum(map(len, start.hands)) == len(DECK) and not (start.broken and state.rules.breaking)


def from_notes(
    rules: Rules,
    hands: Mapping[int, CardSet],
    leader: int | None = None,
    plays: Sequence[Play] = (),
) -> Given:
    """A deal of which only some hands are known. If play has begun, there was no pass."""
    start, known = dealing(evolve(rules, deals=1), None), [0] * rules.players
    for seat, shown in *hands.items(), *[(play.seat, [play.card]) for play in plays]:
        known[seat] |= mask_of(shown)
    moves: list[Move] = [ChooseLeader(plays[0].seat), *plays] if plays else []

    def draw(rng: Random) -> State:
        dealt = filled_hands(known, len(DECK) // rules.players, list(plays), False, rules, rng)
        return reduce(apply, moves, apply(start, Deal(map(card_set, dealt))))

    draw(Random(0))  # which raises if no deal fits, as anything could be proved of none
    holdings = [each for seat, hand in hands.items() for each in _holds("dealt", seat, hand)]
    key = "given.dealt" if rules.passing else "given.hand"
    described = [words.phrase(key, seat=seat, cards=hands[seat]) for seat in sorted(hands)]
    return Given(rules, holdings, described, draw).begun_by(leader, [play.card for play in plays])


def _from_hand(hand: CardSet, tables: list[Rules]) -> Given:
    by_size = {len(DECK) // each.players: each for each in tables}
    if len(hand) not in by_size:
        raise words.error(InvalidValue, "given.hand-size", sizes=[*by_size], count=len(hand))
    return from_notes(by_size[len(hand)], {0: hand})


def _from_view(seen: View) -> Given:
    _must_be_under_way(seen, sample_state(seen, Random(0)))
    seat, conditions, described = seen.seat, [], []
    if seat is not None and seen.hand:
        conditions += _holds("dealt" if seen.phase is Phase.PASSING else "hands", seat, seen.hand)
        described.append(words.phrase("given.hand", seat=seat, cards=seen.hand))
    if seen.passed:
        conditions.append(_passes(seen.passed))
        described.append(words.phrase("given.passed", seat=seat))
    if seat is not None and seen.from_next:
        after = partial(kernel.seat_after, options_of(seen.rules), seat)
        conditions.append(f"passes[{after(1)}][1] == {seen.from_next}")
        conditions.append(f"passes[{after(seen.rules.players - 1)}][0] == {seen.from_previous}")
        described.append(words.phrase("given.received", seat=seat))
    given = Given(seen.rules, conditions, described, partial(sample_state, seen))
    return given.begun_by(seen.first_leader, _cards_played(seen))


def _from_state(state: State) -> Given:
    seen = view(state, None)
    _must_be_under_way(seen, state)
    passes: list[Pass] = []
    dealt = None
    for move in history(state):
        if isinstance(move, Deal):
            dealt, passes = move.hands, []
        elif isinstance(move, Pass):
            passes.append(move)
    if dealt is None:
        start = timeline(state)[0]
        assert isinstance(start, Playing)  # as only a position has no deal
        dealt = start.hands
    conditions = [each for seat, hand in enumerate(dealt) for each in _holds("dealt", seat, hand)]
    conditions += map(_passes, passes)
    described = [words.phrase("given.all-hands")]
    if passes:
        described.append(words.phrase("given.passes", count=len(passes)))
    given = Given(state.rules, conditions, described, lambda rng: state)
    return given.begun_by(seen.first_leader, _cards_played(seen))


def _must_be_under_way(seen: View, state: State) -> None:
    if not begins_whole(state):
        raise words.error(InvalidValue, "given.position")
    if seen.phase in (Phase.DEALING, Phase.FINISHED):
        raise words.error(InvalidValue, f"given.{seen.phase}")


def _cards_played(seen: View) -> list[Card]:
    return [*[card for trick in seen.tricks for card in trick.cards], *seen.current_trick]


def _holds(fact: str, seat: int, cards: Iterable[Card]) -> list[str]:
    return [f"{card} in {fact}[{seat}]" for card in cards]


def _passes(move: Pass) -> str:
    return f"passes[{move.seat}] == ({move.to_next}, {move.to_previous})"
