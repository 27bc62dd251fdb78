"""What `jantrick check` finds in a record, as plain data."""

from collections.abc import Iterator
from itertools import combinations, product
from typing import Any

from attrs import asdict, evolve

from .._formats import FormatError
from .._formats.record import Record, rules_of
from .._rules import OPEN_POINTS, Reading, Rules, in_language, winners_of
from ..verify._records import PlayedDeal, follow
from .readings import choices_of

_Found = dict[Rules, FormatError | None]
Data = dict[str, Any]


def message_of(error: FormatError, lang: str) -> str:
    return in_language(
        lang, str(error), f"{error.line}行{error.column}列: {error.args[0].japanese}"
    )


def report_on(record: Record, rules: Rules, found: _Found, lang: str) -> Data:
    """What `--json` prints, and all that the text is made from."""

    def conflict(error: FormatError) -> Data:
        return {
            "line": error.line,
            "column": error.column,
            "deal": error.args[0].deal,
            "trick": error.args[0].trick,
            "clause": error.refusal and error.refusal.clause,
            "message": message_of(error, lang),
        }

    played_under, deals = rules_of(record, rules), follow(record, Reading(rules)).deals
    last = record.deals[-1].entries if record.deals else {}
    scores = [_scores(deal) for deal in deals if deal.plays]
    totals = [sum(each["scores"][seat] for each in scores) for seat in range(rules.players)]
    over = sum(each["complete"] for each in scores) == played_under.deal_count
    fitting = [reading for reading, error in found.items() if not error]
    error = found[rules]
    return {
        "legal": not error,
        "rules": asdict(played_under),
        "conflict": error and conflict(error),
        "open_ended": bool(last and last["trick"] and not last["hand"] and not last["score"]),
        "deals": scores,
        "totals": totals,
        "winners": list(winners_of(tuple(totals))) if over else [],
        "fitting": [choices_of(each) for each in fitting],
        "ruled_out": [
            {"readings": chosen, "conflict": conflict(why)}
            for chosen, why in _ruled_out(found, fitting)
        ],
    }


def _scores(deal: PlayedDeal) -> Data:
    players = len(deal.hands)
    scores = [0] * players
    for count, played in enumerate(deal.plays[: players * len(deal.winners)]):
        scores[deal.winners[count // players]] += played.card.points
    complete = len(deal.plays) == (sum(deal.hands) | deal.unseen).bit_count()
    return {"tricks": len(deal.winners), "complete": complete, "scores": scores}


def _ruled_out(found: _Found, fitting: list[Rules]) -> Iterator[tuple[Data, FormatError]]:
    """Each smallest choice of values that no fitting reading has, with a conflict that it causes.

    A reading fits exactly if it has none of these choices.
    """
    smaller: list[Data] = []
    for chosen in _choices():
        if any(each.items() <= chosen.items() for each in smaller):
            continue
        # Starting from readings that fit, the choice is all that can be to blame.
        errors = [found[evolve(reading, **chosen)] for reading in fitting or found]
        if all(errors):
            smaller.append(chosen)
            yield chosen, max(filter(None, errors), key=lambda error: (error.line, error.column))


def _choices() -> Iterator[Data]:
    """Every way to give values to some of the open points, the fewest first."""
    for count in range(len(OPEN_POINTS) + 1):
        for points in combinations(OPEN_POINTS, count):
            for values in product(*[OPEN_POINTS[point] for point in points]):
                yield dict(zip(points, values, strict=True))
