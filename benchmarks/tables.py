"""What following a real table costs: python -m benchmarks.tables"""

from random import Random
from timeit import repeat

import jantrick as jt

TARGET_MS = 20


def slowest_call(rules: jt.Rules, seat: int | None) -> float:
    """The most that `view_from` takes at any point of a match, in seconds: the best of three."""
    rng, state, slowest = Random(1), jt.new_match(rules, seed=1), 0.0
    while moves := jt.legal_moves(state):
        state = jt.apply(state, rng.choice(moves))
        scope = {"jt": jt, "events": jt.events(state, seat), "rules": rules, "seat": seat}
        call = "jt.view_from(events, rules=rules, seat=seat)"
        slowest = max(slowest, min(repeat(call, globals=scope, number=1, repeat=3)))
    return slowest


if __name__ == "__main__":
    print(f"The slowest call in a four-deal match. The target is under {TARGET_MS} ms.")
    for players in 3, 4:
        for seat, who in (0, "a seat"), (None, "a spectator"):
            cost = 1000 * slowest_call(jt.Rules(players, deals=4), seat)
            verdict = "met" if cost < TARGET_MS else "MISSED"
            print(f"view_from, {players} seats, {who}: {cost:.1f} ms, target {verdict}")
