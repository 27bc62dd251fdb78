"""The six states of a match.

What holds in every state:

- Only the engine makes one, from a start and the moves that the rules took since.
- Each card in play is in exactly one hand or one trick.
- In `Playing`, the seat to act has a legal card.
- Two states are equal when their rules, seeds, starts and histories are.
"""

from typing import ClassVar, Never, Self, TypeAlias, TypeVar, final

from attrs import frozen

from .._rules import (
    Card,
    CardSet,
    DealResult,
    Phase,
    Rules,
    Trick,
    card_set,
    kernel,
    winners_of,
    wrong_type,
)
from .core import (
    LEADERS,
    SEAT,
    SETUP,
    STAGE,
    Core,
    current_trick_of,
    hands_of,
    tricks_of,
)

_state_class = frozen(init=False, eq=False, repr=False, match_args=False, getstate_setstate=False)


@_state_class
class _Base:
    _core: Core
    _phase: ClassVar[Phase]

    def __init__(self, *args: Never, **kwargs: Never) -> None:
        raise TypeError("only the engine makes states: use new_match, position or apply")

    @property
    def rules(self) -> Rules:
        """The rules of the match."""
        return self._core[SETUP].match.rules

    @property
    def seed(self) -> int | None:
        """The secret behind every deal and draw. `None` for a position or a seedless record."""
        return self._core[SETUP].match.seed

    @property
    def results(self) -> tuple[DealResult, ...]:
        """The result of each scored deal."""
        return self._core[SETUP].match.results

    @property
    def totals(self) -> tuple[int, ...]:
        """Each seat's points from the scored deals."""
        return self._core[SETUP].match.totals

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, _Base):
            return NotImplemented
        return _identity(self) == _identity(other)

    def __hash__(self) -> int:
        return hash(_identity(self))

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __repr__(self) -> str:
        # No hand and no seed, because reprs end up in logs.
        where = f"deal {deal_number(self)} of {self.rules.deal_count}"
        if isinstance(self, Playing):
            where += f", trick {len(self._core[LEADERS])}, seat {self._core[SEAT]} to play"
        return f"<{type(self).__name__}: {where}, totals {self.totals}>"


def _identity(state: _Base) -> tuple[object, ...]:
    """The tokens hash all that any seat saw of the scored deals, so those need no walk."""
    setup, played, leaders, *_ = state._core
    match = setup.match
    earlier = match.rules, match.seed, match.opening, match.tokens
    return *earlier, setup.dealt, setup.passes, leaders, played


class _Holding(_Base):
    __slots__ = ()

    @property
    def hands(self) -> tuple[CardSet, ...]:
        """Each seat's cards. Those picked for the pass stay in hand until the exchange."""
        return tuple(map(card_set, hands_of(self._core)))


@final
@_state_class
class Dealing(_Base):
    """The table is to `Deal`."""

    _phase: ClassVar[Phase] = Phase.DEALING


@final
@_state_class
class Passing(_Holding):
    """Some seats have yet to `Pass`. They may do so in any order."""

    _phase: ClassVar[Phase] = Phase.PASSING


@final
@_state_class
class ChoosingLeader(_Holding):
    """The table is to `ChooseLeader`."""

    _phase: ClassVar[Phase] = Phase.CHOOSING_LEADER


@final
@_state_class
class Playing(_Holding):
    """One seat is to `Play`."""

    _phase: ClassVar[Phase] = Phase.PLAYING

    @property
    def leader(self) -> int:
        """The seat that leads the current trick."""
        return self._core[LEADERS][-1]

    @property
    def current_trick(self) -> tuple[Card, ...]:
        """The cards of the unfinished trick, in the order played."""
        return current_trick_of(self._core)

    @property
    def broken(self) -> bool:
        """Whether bombs are free for the next card."""
        return self._core[STAGE] == kernel.BROKEN

    @property
    def tricks(self) -> tuple[Trick, ...]:
        """The finished tricks of this deal."""
        return tricks_of(self._core)


@final
@_state_class
class Scoring(_Base):
    """The hands are empty, and the table is to `Score`."""

    _phase: ClassVar[Phase] = Phase.SCORING

    @property
    def result(self) -> DealResult:
        """This deal's result, which is not yet in `results` or `totals`."""
        return DealResult(tricks_of(self._core))


@final
@_state_class
class Finished(_Base):
    """The match is over."""

    _phase: ClassVar[Phase] = Phase.FINISHED

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats with the highest total."""
        return winners_of(self.totals)


State: TypeAlias = Dealing | Passing | ChoosingLeader | Playing | Scoring | Finished
"""A match in any phase. It holds every hand, so only a server should see it."""

_S = TypeVar("_S", bound=_Base)
blank, set_core = object.__new__, vars(_Base)["_core"].__set__


def make(kind: type[_S], core: Core) -> _S:
    """The engine's way past the closed constructor."""
    state = blank(kind)
    set_core(state, core)
    return state


def as_state(state: State) -> State:
    if not isinstance(state, _Base):
        raise wrong_type("state", "a State, such as new_match() gives", state)
    return state


def core_of(state: State) -> Core:
    return as_state(state)._core


def deal_number(state: _Base) -> int:
    """The deal in hand, from 1. A finished match stays at its last."""
    return min(len(state.results) + 1, state.rules.deal_count)
