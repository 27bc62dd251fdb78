"""Many tables stepped at once, on the compiled kernel."""

from contextlib import suppress
from copy import copy
from threading import Lock
from typing import Any, Never, SupportsIndex, final

from attrs import cmp_using, field, frozen

from .. import ChooseLeader, ChoosingLeader, Deal, IllegalMove, InvalidValue, Rules, State
from .._extras import needs_extra
from .._support import (
    CARDS,
    as_rules,
    as_seed,
    card_set,
    dealing,
    illegal_move,
    int_between,
    kernel,
    made,
    next_first_leader,
    options_of,
)
from ._actions import CardByCard

with needs_extra("sim", "jantrick.adapters.batch"):
    with suppress(OSError):  # from llvmlite, if its library won't load
        import numba  # noqa: F401
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

    from ._stepping import TABLE, Clock, Tables, compiled
    from ._tensor import layout

__all__ = ["Batch"]

_MOST_TABLES = 2**20  # whose observations take 4 GB a step
_BY_VALUE = cmp_using(eq=np.array_equal)


@final
@frozen(init=False, repr=False, match_args=False, unsafe_hash=False)
class _Step:
    """New arrays, which are the caller's to keep or change. Each has a row per table."""

    seat: NDArray[np.int64] = field(eq=_BY_VALUE)
    observation: NDArray[np.float32] = field(eq=_BY_VALUE)
    action_mask: NDArray[np.int8] = field(eq=_BY_VALUE)
    rewards: NDArray[np.float32] = field(eq=_BY_VALUE)
    terminated: NDArray[np.bool_] = field(eq=_BY_VALUE)

    def __init__(self, *args: Never, **kwargs: Never) -> None:
        raise TypeError("only a Batch makes steps: use its reset and step")

    def __repr__(self) -> str:
        return f"<seat, observation, action_mask, rewards, terminated of {len(self.seat)} tables>"


@frozen(eq=False)
class _Progress:
    """All of a batch that changes. A step builds a new one, and never writes into the last."""

    bits: np.random.PCG64
    deals: list[Tables]  # of this match; the last is being played
    actions: int  # in the last deal


@final
class Batch:
    """Tables that each play match after match, with PettingZoo's actions and observations.

    `reset` and `step` give arrays with a row per table: `.seat` is the seat to act, `.observation`
    and `.action_mask` are that seat's, `.rewards` has each seat's score if the step ended a deal,
    and `.terminated` says whether it ended a match. The next match has then already started.

    A step happens whole or not at all, even under Ctrl-C. Threads that share a batch take turns.

    Args:
        rules: The rules of every match.
        size: How many tables, from 1 to 2²⁰.
        seed: From 0 to 2²⁵⁶ − 1. With the rules and the size, it fixes every deal and draw.
    """

    def __init__(self, rules: Rules, size: SupportsIndex, *, seed: SupportsIndex) -> None:
        self._rules = as_rules(rules)
        self._size = int_between(size, "size", 1, _MOST_TABLES)
        # NumPy keeps a seed's raw bits across versions, but not what `Generator` makes of them.
        self._progress = _Progress(np.random.PCG64(as_seed(seed)), [], 0)
        self._lock = Lock()

    def reset(self) -> _Step:
        """Starts a new match at every table."""
        with self._lock:
            return self._move_to(self._dealt(self._progress.bits, []))

    def step(self, actions: ArrayLike) -> _Step:
        """Takes an action at each table. After an error, no table has moved.

        Raises:
            IllegalMove: The message names the first table whose action is illegal, and the clause.
        """
        with self._lock:
            before, chosen = self._started(), _as_actions(actions, self._size)
            *scored, tables = before.deals
            if (refused := (tables["legal"] >> chosen & 1 == 0).nonzero()[0]).size:
                raise self._refusal(refused[0], chosen[refused[0]])
            # A copy by way of bytes, since NumPy would copy records a field at a time.
            tables, (act, _) = np.frombuffer(bytearray(tables.tobytes()), TABLE), compiled()
            act(options_of(self._rules), tables, chosen, self._clock(before))
            after = _Progress(before.bits, [*scored, tables], before.actions + 1)
            if after.actions < self._picks + len(CARDS):
                return self._move_to(after)
            over = len(after.deals) == self._rules.deal_count
            scores = tables["scores"][:, : self._rules.players]
            return self._move_to(self._dealt(after.bits, [] if over else after.deals), scores, over)

    def state(self, i: SupportsIndex) -> State:
        """Table `i`'s match, with its history and no seed. A half-made pass doesn't show."""
        return self._replay(int_between(i, "the table's number", 0, self._size - 1)).state

    def __repr__(self) -> str:
        return f"<Batch of {self._size} tables, {self._rules}>"

    def __getstate__(self) -> dict[str, Any]:
        now = self._progress
        fields = {"_bits": now.bits, "_deals": now.deals, "_actions": now.actions}
        return {"_rules": self._rules, "_size": self._size, **fields}

    def __setstate__(self, fields: dict[str, Any]) -> None:
        self._rules, self._size, self._lock = fields["_rules"], fields["_size"], Lock()
        self._progress = _Progress(fields["_bits"], fields["_deals"], fields["_actions"])

    @property
    def _picks(self) -> int:
        return 2 * self._rules.players * self._rules.passing

    def _started(self) -> _Progress:
        if not self._progress.deals:
            raise InvalidValue("there is no match yet: call reset() first")
        return self._progress

    def _clock(self, now: _Progress) -> Clock:
        rules, scored = self._rules, len(now.deals) - 1
        announced = scored > 0 and next_first_leader(rules, 0, 0) is not None
        tricks, place = divmod(max(now.actions - self._picks, 0), rules.players)
        return Clock(self._picks, now.actions, tricks, place, rules.deal_count - scored, announced)

    def _dealt(self, bits: np.random.PCG64, scored: list[Tables]) -> _Progress:
        """The start of the deal that follows those."""
        players, tables, bits = self._rules.players, np.zeros(self._size, TABLE), copy(bits)
        decks = bits.random_raw((self._size, len(CARDS))).argsort()
        hands = (np.int64(1) << decks).reshape(self._size, players, -1).sum(axis=2)
        tables["dealt"][:, :players] = tables["hands"][:, :players] = hands
        tables["leaders"][:, 0] = bits.random_raw(self._size) % players
        tables["stage"] = kernel.first_stage(options_of(self._rules), False)
        if scored:
            tables["totals"] = scored[-1]["totals"] + scored[-1]["scores"]
            leaders: Any = scored[-1]["leaders"].T  # the rule takes arrays as it takes ints
            fixed = next_first_leader(self._rules, leaders[0], leaders[len(CARDS) // players])
            if fixed is not None:
                tables["leaders"][:, 0] = fixed
        return _Progress(bits, [*scored, tables], 0)

    def _move_to(self, after: _Progress, scores: ArrayLike = 0, over: bool = False) -> _Step:
        """Observes the tables, and only then, in one assignment, makes them the batch's."""
        tables, (_, observe), (starts, length) = after.deals[-1], compiled(), layout(self._rules)
        observations = np.zeros((self._size, length), np.float32)
        masks = np.zeros((self._size, len(CARDS)), np.int8)
        observe(options_of(self._rules), tables, self._clock(after), starts, observations, masks)
        shown = made(
            _Step,
            seat=tables["seat"].copy(),
            observation=observations,
            action_mask=masks,
            rewards=np.full((self._size, self._rules.players), scores, np.float32),
            terminated=np.full(self._size, over),
        )
        self._progress = after
        return shown

    def _replay(self, index: int) -> CardByCard:
        """The table's match, played again through the engine."""
        match, now = CardByCard(dealing(self._rules, None)), self._started()
        for tables in now.deals:
            table = tables[index]
            actions = [*table["passes"][: self._picks], *table["plays"]]
            hands = table["dealt"][: self._rules.players].tolist()
            match = _drawn(match.after_move(Deal(map(card_set, hands))), table)
            for action in actions[: now.actions] if tables is now.deals[-1] else actions:
                match = _drawn(match.after(action), table)
        return match

    def _refusal(self, index: int, action: int) -> IllegalMove:
        try:
            self._replay(index).after(action)
        except IllegalMove as error:
            return illegal_move(error.refusal, f"table {index}")
        raise AssertionError("the batch refused an action that the engine takes")


def _drawn(match: CardByCard, table: Any) -> CardByCard:
    """Draws the table's first leader, if that is what the match waits for."""
    waiting = isinstance(match.state, ChoosingLeader)
    return match.after_move(ChooseLeader(table["leaders"][0])) if waiting else match


def _as_actions(actions: ArrayLike, size: int) -> NDArray[np.int64]:
    found = np.asarray(actions)
    wanted = f"actions must be an array of ints with shape ({size},), one for each table"
    if found.dtype.kind not in "iu":
        raise TypeError(f"{wanted}, not of {found.dtype}")
    if found.shape != (size,):
        raise InvalidValue(f"{wanted}, not with shape {found.shape}")
    for index in ((found < 0) | (found >= len(CARDS))).nonzero()[0][:1]:
        raise InvalidValue(f"table {index}: action must be from 0 to 35, not {found[index]}")
    return found.astype(np.int64)
