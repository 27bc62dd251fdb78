"""The options of a match: its size, one reading of each open point, and any house rules."""

from itertools import product
from typing import Any, Literal, SupportsIndex, final, get_args

from attrs import evolve, field, fields, frozen

from . import kernel
from .closed import Reopened
from .inputs import as_bool, int_between, one_of, wrong_type

BreakOn = Literal["bomb", "void"]
VoidBomb = Literal["optional", "last-resort", "forced"]
BreakTiming = Literal["immediate", "next-trick"]
FirstLeader = Literal["draw", "rotate", "last-trick"]
Tie = Literal["first", "last"]

# Each open point with its readings, the default first.
OPEN_POINTS: dict[str, tuple[str, ...]] = {
    "break_on": get_args(BreakOn),
    "void_bomb": get_args(VoidBomb),
    "break_timing": get_args(BreakTiming),
    "first_leader": get_args(FirstLeader),
}
HOUSE_RULES = ("bomb_points", "all_bombs", "tie", "breaking")
MAX_DEALS = 100
BOMB_POINTS, ALL_BOMBS = range(-20, 0), range(201)
_VOID_BOMB = {
    "optional": kernel.OPTIONAL,
    "last-resort": kernel.LAST_RESORT,
    "forced": kernel.FORCED,
}


def _as_players(players: SupportsIndex) -> int:
    return int_between(players, "players", 3, 4)


def _as_deals(deals: SupportsIndex | None) -> int | None:
    return None if deals is None else int_between(deals, "deals", 1, MAX_DEALS)


def _as_passing(passing: bool) -> bool:
    return as_bool(passing, "passing")


def _as_bomb_points(points: SupportsIndex) -> int:
    return int_between(points, "bomb_points", BOMB_POINTS[0], BOMB_POINTS[-1])


def _as_all_bombs(bonus: SupportsIndex) -> int:
    return int_between(bonus, "all_bombs", 0, ALL_BOMBS[-1])


def _as_breaking(breaking: bool) -> bool:
    return as_bool(breaking, "breaking")


class _WithOptions(Reopened):
    """Keeps the kernel's form of the rules at hand, without making it a field."""

    __slots__ = ("_options",)
    _options: kernel.Options


@final
@frozen(getstate_setstate=False)
class Rules(_WithOptions):
    """The rules of one match. The defaults are the best reading of the game's text.

    Attributes:
        players: 3 or 4.
        break_on: `"bomb"`: only a bomb breaks. `"void"`: so does failing to follow suit.
        void_bomb: Before the break, a seat that can't follow may play a bomb (`"optional"`),
            may only if it holds nothing else (`"last-resort"`), or must if it can (`"forced"`).
        break_timing: Bombs are free from the next card (`"immediate"`) or the `"next-trick"`.
        first_leader: Who leads first after deal 1: a new `"draw"`, the next seat (`"rotate"`),
            or the winner of the `"last-trick"`.
        deals: From 1 to 100, or `None` for as many as there are seats.
        passing: Whether each deal starts with the pass.
        bomb_points: A house rule: what a bomb scores, from −20 to −1.
        all_bombs: A house rule: a bonus, from 0 to 200, for taking all nine bombs in a deal.
        tie: A house rule: whether the `"first"` or the `"last"` of the equal lowest cards of
            three suits wins.
        breaking: A house rule: with `False` there is no break, and bombs are always free.
    """

    players: int = field(default=4, converter=_as_players)
    break_on: BreakOn = field(default="bomb", kw_only=True)
    void_bomb: VoidBomb = field(default="optional", kw_only=True)
    break_timing: BreakTiming = field(default="immediate", kw_only=True)
    first_leader: FirstLeader = field(default="draw", kw_only=True)
    deals: int | None = field(default=None, kw_only=True, converter=_as_deals)
    passing: bool = field(default=True, kw_only=True, converter=_as_passing)
    bomb_points: int = field(default=-4, kw_only=True, converter=_as_bomb_points)
    all_bombs: int = field(default=0, kw_only=True, converter=_as_all_bombs)
    tie: Tie = field(default="first", kw_only=True)
    breaking: bool = field(default=True, kw_only=True, converter=_as_breaking)

    def __attrs_post_init__(self) -> None:
        for point, readings in (*OPEN_POINTS.items(), ("tie", get_args(Tie))):
            # Stored afresh, so that a subclass of str, such as a caller's enum, isn't kept.
            object.__setattr__(self, point, one_of(getattr(self, point), point, readings))
        options = kernel.Options(
            players=self.players,
            void_bomb=_VOID_BOMB[self.void_bomb],
            void_breaks=self.break_on == "void",
            immediate=self.break_timing == "immediate",
            breaking=self.breaking,
            last_wins_tie=self.tie == "last",
            bomb_points=self.bomb_points,
            all_bombs=self.all_bombs,
        )
        object.__setattr__(self, "_options", options)

    @property
    def deal_count(self) -> int:
        """How many deals the match has, whether or not `deals` is given."""
        return self.deals or self.players

    def readings(self) -> tuple["Rules", ...]:
        """These rules under each of the 36 readings, the default reading first."""
        choices: list[list[tuple[str, Any]]] = [
            [(point, reading) for reading in readings] for point, readings in OPEN_POINTS.items()
        ]
        return tuple(evolve(self, **dict(chosen)) for chosen in product(*choices))

    def __repr__(self) -> str:
        listed = ", ".join(f"{name}={value!r}" for name, value in stated_rules(self).items())
        return f"Rules({listed})"


DEFAULT_RULES = Rules()


def as_rules(rules: Rules) -> Rules:
    if not isinstance(rules, Rules):
        raise wrong_type("rules", "a Rules, such as Rules(players=3)", rules)
    return rules


def stated_rules(rules: Rules) -> dict[str, object]:
    """`players`, and the other fields that differ from their defaults."""
    return {
        each.name: getattr(rules, each.name)
        for each in fields(Rules)
        if each.name == "players" or getattr(rules, each.name) != each.default
    }


def next_first_leader(rules: Rules, last_first_leader: int, last_winner: int) -> int | None:
    """Who must lead first in a deal after the first, or `None` if it is drawn."""
    if rules.first_leader == "rotate":
        return (last_first_leader + 1) % rules.players
    return last_winner if rules.first_leader == "last-trick" else None
