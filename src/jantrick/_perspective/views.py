"""All that one seat may know of a match, and nothing else."""

from typing import Never, SupportsIndex, final

from attrs import frozen

from .._engine import kernel
from .._engine.cards import NO_CARDS, Card, CardSet, card_set
from .._engine.closed import made
from .._engine.core import LEADERS, LEGAL, SETUP, STAGE, current_trick_of, hands_of, tricks_of
from .._engine.inputs import as_viewer
from .._engine.knowledge import Seen, seen_by, turn_token
from .._engine.moves import Move, Pass, Play
from .._engine.options import passes_from, plays_from, to_act
from .._engine.phases import Phase
from .._engine.questions import led_suit
from .._engine.refusals import Refusal
from .._engine.rules import Rules
from .._engine.scoring import DealResult
from .._engine.states import Finished, Playing, State, core_of, deal_number
from .._engine.tricks import Trick
from .._engine.validation import refuse_mover_or_phase, refuse_pass, refuse_play
from .events import event_count


@final
@frozen(init=False, match_args=False)
class View:
    """A match as one seat sees it. It is safe to send to that seat. In a notebook it draws itself.

    Attributes:
        rules: The rules of the match.
        seat: Whose view it is, or `None` for a spectator's.
        phase: Where the match stands.
        deal_number: The deal in hand, from 1.
        to_act: The seats that may move.
        hand: The seat's cards. Those picked for the pass stay until the exchange.
        hand_sizes: How many cards each seat holds.
        playable: The cards that the seat may pass or play now.
        passed: Its pass in this deal, once made.
        from_next: The card that it got from the next seat, after the exchange.
        from_previous: The card that it got from the previous seat, after the exchange.
        leader: The leader of the current trick, or `None` outside of play.
        current_trick: The cards of the unfinished trick, in the order played.
        broken: Whether bombs are free for the next card.
        tricks: The finished tricks of this deal.
        results: The result of each scored deal.
        totals: Each seat's points from the scored deals.
        winners: The seats that won. Empty until the match is over.
        turn: A token for `apply(..., turn=)`. It is a hash of all that the seat has seen, its
            hand included, so keep it as private as the view.
        cursor: How many events the seat has had, for `events(..., since=)`.
    """

    rules: Rules
    seat: int | None
    phase: Phase
    deal_number: int
    to_act: tuple[int, ...]
    hand: CardSet
    hand_sizes: tuple[int, ...]
    playable: CardSet
    passed: Pass | None
    from_next: Card | None
    from_previous: Card | None
    leader: int | None
    current_trick: tuple[Card, ...]
    broken: bool
    tricks: tuple[Trick, ...]
    results: tuple[DealResult, ...]
    totals: tuple[int, ...]
    winners: tuple[int, ...]
    turn: str
    cursor: int
    _earlier: tuple[Seen, ...]  # one per scored deal; none for a spectator
    _opening: bool | None  # for a position, whether it started broken

    def __init__(self, *args: Never, **kwargs: Never) -> None:
        raise TypeError("only the engine makes views: use view(state, seat)")

    def legal_moves(self) -> tuple[Move, ...]:
        """This seat's moves, as `legal_moves(state, seat)` gives them."""
        if self.seat is None or not self.playable:
            return ()
        moves_from = passes_from if self.phase is Phase.PASSING else plays_from
        return moves_from(self.seat, self.playable._mask)

    def check(self, move: Move) -> Refusal | None:
        """`None`, or why the seat can't make the move, as `check(state, move, by=seat)` says."""
        if refusal := refuse_mover_or_phase(move, self.seat, self.phase):
            return refusal
        if isinstance(move, Pass):
            return refuse_pass(move, self.hand._mask, self.passed)
        assert isinstance(move, Play)  # the table's moves were refused above
        led = led_suit(self.current_trick)
        return refuse_play(move, self.to_act[0], self.hand._mask, led, self.playable._mask)

    def __repr__(self) -> str:
        who = "a spectator" if self.seat is None else f"seat {self.seat}"
        parts = [f"deal {self.deal_number}", str(self.phase)]
        if self.hand:
            parts.append(f"hand {self.hand}")
        if self.current_trick:
            parts.append(f"trick {' '.join(map(str, self.current_trick))}")
        return f"<View of {who}: {', '.join(parts)}>"

    def _repr_svg_(self) -> str:
        from .._svg import draw_view

        return draw_view(self)


def view(state: State, seat: SupportsIndex | None) -> View:
    """The match as `seat` sees it, or as a spectator does if `seat` is `None`."""
    core = core_of(state)
    match = core[SETUP].match
    viewer = as_viewer(seat, match.rules.players)
    hands = hands_of(core) or [0] * match.rules.players
    hand = NO_CARDS if viewer is None else card_set(hands[viewer])
    acting, seen = to_act(state), seen_by(core[SETUP], viewer)
    playing = type(state) is Playing
    choice = card_set(core[LEGAL]) if playing else hand
    return made(
        View,
        rules=match.rules,
        seat=viewer,
        phase=state._phase,
        deal_number=deal_number(state),
        to_act=acting,
        hand=hand,
        hand_sizes=tuple(map(int.bit_count, hands)),
        playable=choice if viewer in acting else NO_CARDS,
        passed=seen.passed,
        from_next=seen.from_next,
        from_previous=seen.from_previous,
        leader=core[LEADERS][-1] if playing else None,
        current_trick=current_trick_of(core),
        broken=core[STAGE] == kernel.BROKEN,
        tricks=tricks_of(core),
        results=match.results,
        totals=match.totals,
        winners=state.winners if type(state) is Finished else (),
        turn=turn_token(core, state._phase, viewer),
        cursor=event_count(state, viewer),
        earlier=() if viewer is None else match.seen[viewer],
        opening=match.opening,
    )
