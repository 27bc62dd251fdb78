"""What following and judging a real table cost: python -m benchmarks.tables"""

from collections.abc import Callable
from functools import partial, reduce
from time import process_time
from timeit import repeat

import jantrick as jt
from jantrick import verify
from jantrick.bots import play_match, random_bot


def cost(call: Callable[[], object]) -> float:
    """In CPU seconds: the best of seven."""
    return min(repeat(call, timer=process_time, number=1, repeat=7))


def measure(rules: jt.Rules) -> None:
    end = play_match([random_bot] * rules.players, rules, seed=1)
    record, moves = jt.write_record(end), jt.history(end)
    replay = cost(lambda: reduce(jt.apply, moves, jt.new_match(rules, seed=1)))
    calls: dict[str, Callable[[], object]] = {
        "view_from, a seat": partial(jt.view_from, jt.events(end, 0), rules=rules, seat=0),
        "view_from, nobody": partial(jt.view_from, jt.events(end, None), rules=rules, seat=None),
        "read_record": partial(jt.read_record, record),
        "judge_record": partial(verify.judge_record, record),
        "fits": partial(verify.fits, record),
    }
    print(f"{rules.players} seats and four deals, whose replay takes {1000 * replay:.1f} ms")
    for name, call in calls.items():
        seconds = cost(call)
        print(f"  {name}: {1000 * seconds:.1f} ms, {seconds / replay:.1f} times the replay")


if __name__ == "__main__":
    for players in 3, 4:
        measure(jt.Rules(players, deals=4))
