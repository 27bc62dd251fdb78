"""How a state is pickled, and where the names in release 1.0's pickles have gone."""

import copyreg
import sys
from functools import partial, reduce
from importlib import import_module
from types import ModuleType
from typing import Any, get_args

from ._engine import State, apply, apply_all, dealing, history, position, start_of
from ._rules import CardSet, IllegalMove, Move, Refusal, Rules, illegal_move

# Modules of release 1.0 that are gone, under the package that has their public names.
_GONE = {
    "": """
        _engine.cards _engine.clauses _engine.history _engine.moves _engine.options _engine.phases
        _engine.questions _engine.refusals _engine.rules _engine.scoring _engine.spelling
        _engine.tricks _perspective.events _formats.json_data _formats.json_text
        _formats.record_faults _formats.record_reader _formats.record_writer
    """,
    ".bots": "bots._match",
    ".verify": "verify._difference verify._fitting verify._impact verify._reading",
    "._records.reports": "verify._records.reports",  # of release 1.1
    ".adapters": "adapters._table",
}


def install() -> None:
    for kind in get_args(State):
        copyreg.pickle(kind, _reduce)
    for package, modules in _GONE.items():
        for name in modules.split():
            alias = sys.modules[f"jantrick.{name}"] = ModuleType(f"jantrick.{name}")
            vars(alias)["__getattr__"] = partial(_old_name, f"jantrick{package}")


def _reduce(state: State) -> tuple[Any, ...]:
    """A pickle holds the start and the moves, so it can't yield a state that the rules wouldn't."""
    if moves := history(state):
        return reduce, (apply, moves, start_of(state))
    jt = sys.modules["jantrick"]  # for `from_data` under its public name
    return jt.from_data, (jt.to_data(state), type(state))


def _old_name(package: str, name: str) -> object:
    if name.startswith("__"):  # tools that walk `sys.modules` ask for `__file__` and the like
        raise AttributeError(name)
    private = {"_restore": _restore, "Cause": _Cause, "IllegalBotMove": _illegal_bot_move}
    return private.get(name) or getattr(import_module(package), {"Table": "_Table"}.get(name, name))


def _restore(
    rules: Rules,
    seed: int | None,
    opening: tuple[tuple[CardSet, ...], int, bool] | None,
    moves: tuple[Move, ...],
) -> State:
    if opening is None:
        return apply_all(dealing(rules, seed), moves)
    hands, leader, broken = opening
    return apply_all(position(hands, leader=leader, broken=broken, rules=rules), moves)


class _Cause(str):
    """The message of a record's `FormatError`, which had attributes."""


def _illegal_bot_move(refusal: Refusal, culprit: str) -> IllegalMove:
    return illegal_move(refusal, f"{culprit} made an illegal move")
