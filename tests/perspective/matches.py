"""Fixed matches that between them pass through every kind of state."""

from functools import cache

import jantrick as jt
from tests.helpers import cards, position, walk

HANDS = [
    "R1 R4 R7 R10 S2 S5 S8 S11 P3 P6 P9 P12",
    "R2 R5 R8 R11 S3 S6 S9 S12 P1 P4 P7 P10",
    "R3 R6 R9 R12 S1 S4 S7 S10 P2 P5 P8 P11",
]
PASSES = [jt.Pass(seat, *cards(text)) for seat, text in enumerate(["R1 P3", "R2 S3", "R3 S1"])]
STARTS = {
    "three": jt.new_match(jt.Rules(3, deals=2, break_timing="next-trick"), seed=1),
    "four": jt.new_match(
        jt.Rules(4, deals=3, break_on="void", void_bomb="forced", first_leader="rotate"), seed=2
    ),
    "no pass": jt.new_match(jt.Rules(4, deals=2, passing=False, void_bomb="last-resort"), seed=3),
    "house rules": jt.new_match(
        jt.Rules(3, deals=2, bomb_points=-3, all_bombs=50, tie="last", breaking=False), seed=4
    ),
    "position": position(
        "R1 R3 S2", "R2 S6 P1", "S1 P9 P2", leader=1, rules=jt.Rules(3, break_on="void")
    ),
    "broken position": position("R1 R3", "R2 S6", "S1 P9", "P1 P2", leader=3, broken=True),
}


@cache
def match(name):
    return list(walk(STARTS[name]))


def viewers(state):
    return [*range(state.rules.players), None]


def after(state, *moves):
    for move in moves:
        state = jt.apply(state, move)
    return state


def dealt(**rules):
    """The three `HANDS`, dealt and not yet passed."""
    return after(jt.new_match(jt.Rules(3, **rules), seed=0), jt.Deal(map(cards, HANDS)))
