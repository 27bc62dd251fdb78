"""A generated match, written down in the ways that tables do."""

import csv
import io

import jantrick as jt
from tests.helpers import walk

NAMES = "Ann", "Bo Li", "Chloé", "Dev"


def match(players=3, seed=1, **rules):
    *_, state = walk(jt.new_match(jt.Rules(players, passing=False, **rules), seed=seed), seed)
    return state


def scores_of(state):
    return tuple(result.scores for result in state.results)


def by_seat(trick):
    count = len(trick.cards)
    return [trick.cards[(seat - trick.leader) % count] for seat in range(count)]


def notes(state, *, seats=False, scores=False):
    """With names, and without hands. `seats` writes the tricks by seat, and doesn't say so."""
    lines = [f"names: {', '.join(NAMES[: state.rules.players])}"]
    for number, result in enumerate(state.results, 1):
        lines += [f"deal {number}", f"leader: {NAMES[result.tricks[0].leader]}"]
        for trick in result.tricks:
            lines.append(f"trick: {' '.join(map(str, by_seat(trick) if seats else trick.cards))}")
        if scores:
            lines.append(f"score: {' '.join(map(str, result.scores))}")
    return "\n".join(lines) + "\n"


def trick_rows(state):
    rows = [["Deal", "Trick", "Leader", *NAMES[: state.rules.players], "Winner"]]
    for deal, result in enumerate(state.results, 1):
        for number, trick in enumerate(result.tricks, 1):
            row = [deal, number, NAMES[trick.leader], *by_seat(trick), NAMES[trick.winner]]
            rows.append(list(map(str, row)))
    return rows


def score_rows(state):
    rows = [["Deal", *NAMES[: state.rules.players]]]
    rows += [[number, *scores] for number, scores in enumerate(scores_of(state), 1)]
    return [list(map(str, row)) for row in [*rows, ["Total", *state.totals]]]


def saved(rows, **dialect):
    out = io.StringIO()
    csv.writer(out, **dialect).writerows(rows)
    return out.getvalue()
