"""Between a value and its fields. Only values that a match could hold are built."""

from contextlib import suppress
from random import Random
from typing import Any, get_args

from attrs import fields as attributes

from ..._engine import Playing, State, apply, dealing, history, position, start_of
from ..._perspective import (
    Broke,
    DealScored,
    Dealt,
    Exchanged,
    MatchEnded,
    Passed,
    TrickWon,
    View,
    sample_state,
    view,
)
from ..._rules import (
    DECK,
    HOUSE_RULES,
    DealResult,
    IllegalMove,
    InvalidValue,
    Phase,
    Play,
    Refusal,
    Rules,
    Trick,
    Verdict,
    bonuses,
    made,
    winners_of,
)
from .shapes import SHAPES, Position
from .strict import fault

_STATES = frozenset(get_args(State))


def fields_of(value: Any) -> dict[str, Any]:
    """What is written under each key of the value's shape."""
    special: dict[str, Any] = {}
    if type(value) in _STATES:
        start = start_of(value)
        special = {
            "seed": None if value.seed is None else str(value.seed),
            "position": (
                Position(start.hands, start.leader, start.broken)
                if isinstance(start, Playing)
                else None
            ),
            "moves": history(value),
        }
    elif isinstance(value, View):
        special = {
            "unplayable": unplayable(value),
            "earlier": value._earlier,
            "opening": value._opening,
        }
    elif isinstance(value, Trick | Verdict):
        special = {name: getattr(value.rules, name) for name in HOUSE_RULES}
    elif isinstance(value, DealResult):
        special = {"bonuses": _bonuses_by_seat(value)}
    keys = SHAPES[type(value)]
    return {key: special[key] if key in special else getattr(value, key) for key in keys}


def _bonuses_by_seat(result: DealResult) -> tuple[int, ...]:
    """Empty if no bonus was earned."""
    for trick, bonus in zip(result.tricks, bonuses(result.tricks), strict=True):
        if bonus:
            return tuple(bonus if seat == trick.winner else 0 for seat in range(len(trick.cards)))
    return ()


def unplayable(view: View) -> tuple[Refusal, ...]:
    """Why each card of the hand can't be played, while tricks are."""
    if view.phase is not Phase.PLAYING or view.seat is None:
        return ()
    return tuple(filter(None, [view.check(Play(view.seat, card)) for card in view.hand]))


def build(kind: Any, fields: dict[str, Any]) -> Any:
    """A value from the fields that decide it. The caller checks the others against it."""
    if issubclass(kind, State):
        return _replayed(fields)
    taken = [each.alias for each in attributes(kind) if each.init]
    given = {name: fields[name] for name in taken if name in fields}
    if kind in (Trick, Verdict) and (house := fields.keys() & HOUSE_RULES):
        given["rules"] = Rules(**{name: fields[name] for name in house})
    if kind is View:
        return _witnessed(made(View, **given))
    value = kind(**given)
    _check_fields(value)
    return value


def _replayed(fields: dict[str, Any]) -> State:
    rules, seed, start = fields["rules"], fields["seed"], fields["position"]
    if start is None:
        state = dealing(rules, None if seed is None else int(seed))
    else:
        try:
            state = position(start.hands, leader=start.leader, broken=start.broken, rules=rules)
        except InvalidValue as error:
            raise fault(str(error), "position") from None
    for index, move in enumerate(fields["moves"]):
        try:
            state = apply(state, move)
        except IllegalMove as error:
            # The refusal's cards would tell of a hand.
            why = Refusal(error.refusal.clause, seat=error.refusal.seat, phase=error.refusal.phase)
            about_cards = why.clause.startswith(("play.", "pass."))
            told = why.clause.text(rules=rules) if about_cards else why.message()
            refused = fault(f"the rules refuse this move: {told} [{why.clause}]", "moves", index)
            refused.refusal = why
            raise refused from None
    return state


def _witnessed(claimed: View) -> View:
    """The real view of a state that was made to fit the claimed one."""
    players = claimed.rules.players
    _require(len(claimed.hand_sizes) == players, "hand_sizes", "expected a size for each seat")
    _require(claimed.seat in (None, *range(players)), "seat", "this seat is not at the table")
    # The sampler trusts its view, so a false one can trip it anywhere. That is an answer too.
    with suppress(ValueError, LookupError):
        return view(sample_state(claimed, Random(0)), claimed.seat)
    raise fault("no match can lead to this view: its cards, seats or phase contradict each other")


def _check_fields(value: object) -> None:
    """Refusals and events, unlike other values, don't check their fields against each other."""
    match value:
        case Refusal(clause, card, allowed) if clause.startswith("play."):
            _require(card not in allowed, "allowed", "this can't include the refused card")
        case Dealt(_, hand, sizes):
            even = len(sizes) in (3, 4) and len(set(sizes)) == 1 and 0 < sum(sizes) <= len(DECK)
            _require(even, "hand_sizes", "expected 3 or 4 equal hands from one deck")
            [size] = set(sizes)
            _require(len(hand) in (0, size), "hand", f"expected {size} cards, or none")
        case Passed(_, to_next, to_previous):
            _require(to_next != to_previous, "to_previous", "one card can't go to both sides")
        case Exchanged(from_next, from_previous, hand) if from_next or from_previous or hand:
            held = len({from_next, from_previous} & set(hand)) == 2
            _require(held, "hand", "expected a hand with two different cards received")
            _require(len(DECK) / len(hand) in (3, 4), "hand", "expected a whole hand")
        case Broke(seat, card):
            _require((seat is None) == (card is None), "card", "expected seat and card, or neither")
        case TrickWon(number, trick, bonus):
            _require(number * len(trick.cards) <= len(DECK), "number", "no deal is that long")
            earnable = trick.rules.all_bombs if any(card.is_bomb for card in trick.cards) else 0
            _require(bonus in (0, earnable), "bonus", "this trick can't earn that bonus")
        case DealScored(number, result, totals):
            earlier = sum(totals) - sum(result.scores)
            plain = (number - 1) * sum(trick.points for trick in result.tricks)
            bonus = result.tricks[0].rules.all_bombs
            fits = len(totals) == len(result.scores)
            fits = fits and earlier in [plain + earned * bonus for earned in range(number)]
            fits = fits and (number > 1 or totals == result.scores)
            _require(fits, "totals", f"these can't be the totals after deal {number}")
        case MatchEnded(totals, winners):
            _require(len(totals) in (3, 4), "totals", "expected 3 or 4 totals")
            _require(winners == winners_of(totals), "winners", "these don't follow from the totals")


def _require(holds: bool, key: str, message: str) -> None:
    if not holds:
        raise fault(message, key)
