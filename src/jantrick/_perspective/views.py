"""All that one seat may know of a match, and nothing else."""

import re
from typing import Any, Never, SupportsIndex, final

from attrs import asdict, astuple, frozen

from .._engine import (
    Finished,
    Playing,
    State,
    core_of,
    deal_number,
    passes_from,
    plays_from,
    refuse_mover_or_phase,
    refuse_pass,
    refuse_play,
    seen_by,
    to_act,
    turn_token,
)
from .._engine.core import LEADERS, LEGAL, SETUP, STAGE, Seen, current_trick_of, hands_of, tricks_of
from .._rules import (
    NO_CARDS,
    Card,
    CardSet,
    DealResult,
    InvalidValue,
    Move,
    Pass,
    Phase,
    Play,
    Refusal,
    Rules,
    Trick,
    as_text,
    as_viewer,
    card_set,
    in_our_spelling,
    kernel,
    made,
    next_first_leader,
    parse_cards,
    points_by_seat,
    turn_after,
    wrong_type,
)
from .._words import Language, worded
from .story import event_count

_NO_CARD = r"(?i)^\s*(play|pass|ｐｌａｙ|ｐａｓｓ)\s|\band\b|[*().＊（）「」・･と。]"


@final
@frozen(init=False, match_args=False, getstate_setstate=False)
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
        turn: A token for `submit(..., turn=)`. It is a hash of all that the seat has seen, its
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

    @property
    def deal_scores(self) -> tuple[int, ...]:
        """Each seat's points from this deal's finished tricks, with any bonus."""
        return points_by_seat(self.tricks, self.rules.players)

    @property
    def first_leader(self) -> int | None:
        """Who leads this deal's first trick, as soon as the rules or the draw say; else `None`."""
        if self.tricks or self.leader is not None:
            return self.tricks[0].leader if self.tricks else self.leader
        if not self.results or self.phase is Phase.FINISHED:
            return None
        last = self.results[-1].tricks
        return next_first_leader(self.rules, last[0].leader, last[-1].winner)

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
        return refuse_play(move, self.hand._mask, turn_in(self), self.playable._mask)

    def __getstate__(self) -> dict[str, Any]:
        """Without the private class `Seen`, which a pickle should not name."""
        earlier = [astuple(each, recurse=False) for each in self._earlier]
        return asdict(self, recurse=False) | {"_earlier": earlier}

    def __setstate__(self, fields: dict[str, Any]) -> None:
        earlier = [each if isinstance(each, Seen) else Seen(*each) for each in fields["_earlier"]]
        for name, value in (fields | {"_earlier": tuple(earlier)}).items():
            object.__setattr__(self, name, value)

    def __repr__(self) -> str:
        who = "a spectator" if self.seat is None else f"seat {self.seat}"
        parts = [f"deal {self.deal_number}", str(self.phase)]
        if self.hand:
            parts.append(f"hand {self.hand}")
        if self.current_trick:
            parts.append(f"trick {' '.join(map(str, self.current_trick))}")
        return f"<View of {who}: {', '.join(parts)}>"

    def _repr_svg_(self) -> str:
        from .. import svg

        return svg.view(self)


def as_view(view: View) -> View:
    if not isinstance(view, View):
        raise wrong_type("view", "a View, such as view(state, seat) gives", view)
    return view


def turn_in(view: View) -> kernel.Turn:
    """Where the trick stands, as the kernel has it."""
    return turn_after(view.current_trick, view.broken, view.rules, view.leader or 0)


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
        hand_sizes=tuple([hand.bit_count() for hand in hands]),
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


def parse_move(text: str, view: View, *, lang: str | Language = "en") -> Play | Pass:
    """The seat's move from what a person typed: two cards in the pass, and otherwise one.

    The cards may follow the word "play" or "pass", keep a screen's `*` and `( )`, and be joined
    as in a message. Cards are read as `parse_card` reads them, and first as `lang` names them.
    Whether the move is legal is for `submit` or `View.check` to say.

    Raises:
        InvalidValue: The text is no such move, or the view has no seat or phase to make one in.
            Its `message(lang)` is for the person who typed.
    """
    seat, typed = as_view(view).seat, in_our_spelling(as_text(text), lang)
    if seat is None:
        raise worded(InvalidValue, "refusal.own-move")
    if view.phase not in (Phase.PASSING, Phase.PLAYING):
        raise worded(InvalidValue, "refusal.phase", phase=view.phase)
    match view.phase, parse_cards(re.sub(_NO_CARD, " ", typed)):
        case Phase.PASSING, (to_next, to_previous):
            return Pass(seat, to_next, to_previous)
        case Phase.PLAYING, (card,):
            return Play(seat, card)
    raise worded(
        InvalidValue, "typed.two-cards" if view.phase is Phase.PASSING else "typed.one-card"
    )
