"""Hypothesis strategies, invariants and a state machine for testing code built on jantrick."""

from .._extras import needs_extra as _needs_extra
from .._public import publish as _publish

with _needs_extra("testing", "jantrick.testing"):
    from ._invariants import check_invariants
    from ._machine import MatchMachine
    from ._printing import register_printers as _register_printers
    from ._strategies import cards, deals, rules, states
    from ._strategies import register_types as _register_types

__all__ = ["MatchMachine", "cards", "check_invariants", "deals", "rules", "states"]
_publish(__name__)
_register_printers()
_register_types()
