"""The type of a screen, and of the JSON within it.

Type checkers see plain data. The second argument of an `Annotated` is for the reader and the
schema: it is the value that the data stands for, or the range of a number.
"""

from typing import Annotated, Literal, NotRequired, TypeAlias

from typing_extensions import TypedDict

from ..._rules import (
    ALL_BOMBS,
    BOMB_POINTS,
    MAX_DEALS,
    BreakOn,
    BreakTiming,
    Card,
    CardSet,
    Clause,
    FirstLeader,
    Phase,
    Rules,
    Tie,
    Trick,
    Verdict,
    VoidBomb,
)

_MOST_POINTS = 250 * MAX_DEALS  # more than any house rules let a seat win or lose

Seat: TypeAlias = Annotated[int, range(4)]
DealNumber: TypeAlias = Annotated[int, range(1, MAX_DEALS + 1)]
HandSize: TypeAlias = Annotated[int, range(13)]
Total: TypeAlias = Annotated[int, range(-_MOST_POINTS, _MOST_POINTS + 1)]
BombPoints: TypeAlias = Annotated[int, BOMB_POINTS]
Bonus: TypeAlias = Annotated[int, ALL_BOMBS]
CardName: TypeAlias = Annotated[str, Card]
CardNames: TypeAlias = Annotated[list[str], CardSet]
ClauseId: TypeAlias = Annotated[str, Clause]
PhaseName: TypeAlias = Literal[
    "dealing", "passing", "choosing-leader", "playing", "scoring", "finished"
]


class RulesData(TypedDict):
    players: Annotated[int, range(3, 5)]
    break_on: BreakOn
    void_bomb: VoidBomb
    break_timing: BreakTiming
    first_leader: FirstLeader
    deals: DealNumber | None
    passing: bool
    bomb_points: NotRequired[BombPoints]
    all_bombs: NotRequired[Bonus]
    tie: NotRequired[Tie]
    breaking: NotRequired[bool]


class VerdictData(TypedDict):
    cards: list[CardName]
    index: int
    card: CardName
    clause: ClauseId
    tie: NotRequired[Tie]


class TrickData(TypedDict):
    leader: Seat
    cards: list[CardName]
    winner: Seat
    points: int
    verdict: Annotated[VerdictData, Verdict]
    bomb_points: NotRequired[BombPoints]
    all_bombs: NotRequired[Bonus]
    tie: NotRequired[Tie]


class ScoreRow(TypedDict):
    """A deal's row of the score sheet. Each list goes by seat."""

    safe: list[int]
    bombs: list[int]
    scores: list[int]
    bonuses: NotRequired[list[Bonus]]


class _Told(TypedDict):
    message: str


class ToldDealt(_Told):
    type: Literal["Dealt"]
    deal_number: DealNumber
    hand: CardNames
    hand_sizes: list[HandSize]


class ToldPassed(_Told):
    type: Literal["Passed"]
    seat: Seat
    to_next: CardName
    to_previous: CardName


class ToldExchanged(_Told):
    type: Literal["Exchanged"]
    from_next: CardName | None
    from_previous: CardName | None
    hand: CardNames


class ToldLeaderChosen(_Told):
    type: Literal["LeaderChosen"]
    seat: Seat


class ToldPlayed(_Told):
    type: Literal["Played"]
    seat: Seat
    card: CardName


class ToldBroke(_Told):
    type: Literal["Broke"]
    seat: Seat | None
    card: CardName | None


class ToldTrickWon(_Told):
    type: Literal["TrickWon"]
    number: Annotated[int, range(1, 13)]
    trick: Annotated[TrickData, Trick]
    bonus: NotRequired[Bonus]


class ToldDealScored(_Told):
    type: Literal["DealScored"]
    deal_number: DealNumber
    result: ScoreRow
    totals: list[Total]


class ToldMatchEnded(_Told):
    type: Literal["MatchEnded"]
    totals: list[Total]
    winners: list[Seat]


ToldEvent: TypeAlias = (
    ToldDealt
    | ToldPassed
    | ToldExchanged
    | ToldLeaderChosen
    | ToldPlayed
    | ToldBroke
    | ToldTrickWon
    | ToldDealScored
    | ToldMatchEnded
)


class HandCard(TypedDict):
    """A card of a screen's hand, and why it is greyed out, if it is."""

    card: CardName
    playable: bool
    reason: str | None
    clause: ClauseId | None


class Screen(TypedDict):
    """What `screen` gives. Cards are strings such as `"S8"`, and lists of numbers go by seat.

    Attributes:
        seat: Whose screen it is, or `None` for a spectator's.
        names: What to call each seat.
        rules: The `Rules`, as `to_data` gives them.
        phase: The value of a `Phase`.
        deal_number: The deal in hand, from 1.
        deal_count: How many deals the match has.
        to_act: The seats that may move.
        status: A sentence on what this seat is to do, or what it is waiting for.
        hand: For each card: `card`, whether it is `playable` now and, if it is greyed out on this
            seat's turn, the `reason` and its `clause`. Otherwise those two are `None`.
        hand_sizes: How many cards each seat holds.
        passed: This seat's two cards for the pass, the next seat's first, once they are picked.
        received: The cards from the next seat and the previous, after the exchange.
        first_leader: As `View.first_leader`.
        leader: The leader of the current trick, or `None` outside of play.
        current_trick: The cards of the unfinished trick, in the order played.
        last_trick: The latest `TrickWon`, of this deal or the one before, as in `events`.
        broken: Whether bombs are free for the next card.
        tricks_won: Each seat's tricks in this deal.
        bombs: The bombs in those tricks.
        deal_scores: The points in those tricks, with any bonus.
        totals: Each seat's points from the scored deals.
        winners: The seats that won. Empty until the match is over.
        since: Where `events` starts. At 0, the client drops the events that it has.
        events: The events from `since` on, as `to_data` gives them, each with its `message`. Their
            types narrow on `type`. Each `DealScored` is a row of the score sheet, and its `result`
            leaves out the `tricks`.
        cursor: The `since` for this seat's next screen.
        turn: The token for `submit(..., turn=)`.
    """

    seat: Seat | None
    names: list[str]
    rules: Annotated[RulesData, Rules]
    phase: Annotated[PhaseName, Phase]
    deal_number: DealNumber
    deal_count: DealNumber
    to_act: list[Seat]
    status: str
    hand: list[HandCard]
    hand_sizes: list[HandSize]
    passed: list[CardName]
    received: list[CardName]
    first_leader: Seat | None
    leader: Seat | None
    current_trick: list[CardName]
    last_trick: ToldTrickWon | None
    broken: bool
    tricks_won: list[int]
    bombs: list[int]
    deal_scores: list[int]
    totals: list[Total]
    winners: list[Seat]
    since: int
    events: list[ToldEvent]
    cursor: int
    turn: str
