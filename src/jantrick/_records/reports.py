"""What `judge_record` gives, and how it reads as text and as JSON."""

from collections.abc import Iterator
from typing import Any, NamedTuple, Never, final
from unicodedata import category, east_asian_width

from attrs import field, frozen

from .. import Card, Clause, Rules, to_data
from .._reading import choices_name, choices_of, point_name, reading_name, value_name
from .._support import LANGUAGES, OPEN_POINTS, Phrase, Reopened, as_language, echo
from .faults import phrase, place, say
from .written import AsRead


@final
@frozen(init=False, match_args=False)
class Conflict:
    """A move of a record that breaks a rule.

    Attributes:
        deal: Its deal, from 1.
        trick: Its trick, from 1, or `None` for a wrong first leader.
        seat: Who made it.
        card: The card played, or `None` for a wrong first leader.
        clause: The clause that it breaks, or `None` under a `Reading`'s own `legal`.
        line: Its line, or its row in a spreadsheet, from 1.
        column: Its column, in characters or in a spreadsheet's cells, from 1.
    """

    deal: int
    trick: int | None
    seat: int
    card: Card | None
    clause: Clause | None
    line: int
    column: int
    _messages: tuple[str, ...]

    def __init__(self, *args: Never, **kwargs: Never) -> None:
        raise TypeError("only judge_record makes conflicts")

    def message(self, lang: str = "en") -> str:
        """Where, who and why, in English (`"en"`) or Japanese (`"ja"`)."""
        return self._messages[LANGUAGES.index(as_language(lang))]

    def __repr__(self) -> str:
        return f"<Conflict: {self.message()}>"

    def _data(self, lang: str) -> dict[str, Any]:
        keys = "line", "column", "deal", "trick", "seat", "clause"
        data = {key: getattr(self, key) for key in keys}
        return data | {"card": self.card and str(self.card), "message": self.message(lang)}


class Progress(NamedTuple):
    tricks: int  # that are written and finished
    complete: bool


class RuledOut(NamedTuple):
    choices: tuple[tuple[str, str], ...]  # values of open points that don't fit together
    conflict: Conflict


@final
@frozen(init=False, match_args=False)
class Report(Reopened):
    """A recorded game, judged and scored.

    Attributes:
        rules: The rules that it was judged under.
        names: The players, by seat, or `None` if the record doesn't name them.
        scores: The points as played, by deal and then by seat. An unfinished deal has those so far.
        totals: Their sums, by seat.
        winners: The seats with the highest total, or none until the match is over.
        conflicts: Every move that breaks a rule, in the order played.
        fitting: Those of `rules.readings()` under which no move does.
    """

    rules: Rules
    names: tuple[str, ...] | None
    scores: tuple[tuple[int, ...], ...]
    totals: tuple[int, ...]
    winners: tuple[int, ...]
    conflicts: tuple[Conflict, ...]
    fitting: tuple[Rules, ...]
    _progress: tuple[Progress, ...]
    _ruled_out: tuple[RuledOut, ...]
    _house_rules: bool  # a function of the user's scores it
    _all_shown: bool  # every card is in a hand or a trick
    _open_ended: bool  # the last deal has tricks, but no hand or score
    _order_stated: bool
    _conflicts_by_seat: int | None  # if there are conflicts, and tricks could be in seat order
    _as_read: AsRead = field(eq=False)
    _reading: tuple[str, ...] = field(eq=False)  # its name in each language

    def __init__(self, *args: Never, **kwargs: Never) -> None:
        raise TypeError("only judge_record makes reports")

    def __setstate__(self, fields: dict[str, Any]) -> None:
        reading = tuple(map(reading_name(fields["rules"]).text, LANGUAGES))
        lacking = {"_as_read": AsRead(), "_reading": reading}  # in release 1.1's pickles
        for name, value in (lacking | fields).items():
            object.__setattr__(self, name, value)

    def message(self, lang: str = "en") -> str:
        """The verdict, the conflicts, the scores and the readings that fit, as lines of text."""
        parts = [list(part(self, as_language(lang))) for part in (_verdict, _scores, _readings)]
        return "\n\n".join("\n".join(lines) for lines in parts if lines)

    def __repr__(self) -> str:
        count = len(self.conflicts)
        return f"<Report: totals {self.totals}, {count} conflict{'s' * (count != 1)}>"

    def _data(self, lang: str) -> dict[str, Any]:
        """What `jantrick check --json` prints."""
        conflicts = [conflict._data(lang) for conflict in self.conflicts]
        deals = zip(self._progress, self.scores, strict=True)
        return {
            "legal": not conflicts,
            "rules": to_data(self.rules),
            "names": self.names,
            "read": {"players": self.rules.players, **self._as_read._asdict()},
            "conflict": conflicts[0] if conflicts else None,
            "conflicts": conflicts,
            "legal_by_seat": self._conflicts_by_seat == 0,
            "open_ended": self._open_ended,
            "deals": [progress._asdict() | {"scores": scores} for progress, scores in deals],
            "totals": self.totals,
            "winners": self.winners,
            "fitting": [choices_of(each) for each in self.fitting],
            "ruled_out": [
                {"readings": dict(choices), "conflict": conflict._data(lang)}
                for choices, conflict in self._ruled_out
            ],
        }


def _only_scores(report: Report) -> bool:
    return bool(report.scores) and all(each == (0, True) for each in report._progress)


def _verdict(report: Report, lang: str) -> Iterator[str]:
    reading, by_seat = report._reading[LANGUAGES.index(lang)], report._conflicts_by_seat
    unchecked = report._open_ended and not report._order_stated
    if by_seat == 0:
        yield say(lang, "report.seat-order")
        yield say(lang, "report.as-played", reading=reading)
    elif report.conflicts:
        yield say(lang, "report.not-legal", reading=reading)
    elif _only_scores(report):
        yield say(lang, "report.only-scores/house" if report._house_rules else "report.only-scores")
    else:
        certain = report._all_shown and not unchecked
        yield say(lang, "report.legal" if certain else "report.legal/so-far", reading=reading)
    yield from (conflict.message(lang) for conflict in report.conflicts)
    if by_seat and by_seat < len(report.conflicts):
        yield say(lang, "report.fewer-by-seat", count=by_seat)
    elif unchecked and by_seat != 0:
        yield say(lang, "report.open-ended")


def _scores(report: Report, lang: str) -> Iterator[str]:
    seats, read = range(report.rules.players), report._as_read
    passed_over = [echo(head) for head in read.passed_over]
    told = ["read", *[f"read.{key}" for key, value in read._asdict().items() if value]]
    facts = {"seats": seats, "columns": passed_over, "encoding": read.guessed_encoding}
    yield "".join(say(lang, f"report.{key}", names=report.names, **facts) for key in told)
    if not report.scores:
        return
    rows = [["", *[say(lang, "seat.name", names=report.names, seat=seat) for seat in seats]]]
    for number, (progress, scores) in enumerate(zip(report._progress, report.scores, strict=True)):
        key = "report.deal" if progress.complete else "report.deal/so-far"
        rows.append([say(lang, key, number=number + 1), *map(str, scores)])
    yield from _aligned([*rows, [say(lang, "report.total"), *map(str, report.totals)]])
    if report.winners:
        yield say(lang, "report.won", names=report.names, winners=report.winners)


def _readings(report: Report, lang: str) -> Iterator[str]:
    if not report.fitting:
        yield say(lang, "report.none-fit")
        if (last := report._ruled_out[0].conflict) != report.conflicts[0]:
            yield say(lang, "report.last-to-fail", conflict=last.message(lang))
    elif report._ruled_out or not _only_scores(report):
        yield say(lang, "report.fitting", count=len(report.fitting))
        yield from (f"  {_point(report, point).text(lang)}" for point in OPEN_POINTS)
        for choices, conflict in report._ruled_out:
            if len(choices) > 1:
                together, where = choices_name(dict(choices)), place(conflict.deal, conflict.trick)
                yield "  " + say(lang, "report.not-together", choices=together, place=where)


def _point(report: Report, point: str) -> Phrase:
    """The values of an open point that fit, and where the others fail."""
    against = [why for choices, why in report._ruled_out if list(dict(choices)) == [point]]
    if not against:
        return phrase("report.any", point=point_name(point))
    fitting = {getattr(rules, point) for rules in report.fitting}
    left = [value_name(value) for value in OPEN_POINTS[point] if value in fitting]
    places = [place(*at) for at in dict.fromkeys((each.deal, each.trick) for each in against)]
    return phrase("report.must-be", point=point_name(point), values=left, places=places)


def _aligned(rows: list[list[str]]) -> Iterator[str]:
    """The first column to the left, and the others to the right."""
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        gaps = [" " * (width - _width(cell)) for cell, width in zip(row, widths, strict=True)]
        others = [gap + cell for gap, cell in zip(gaps[1:], row[1:], strict=True)]
        yield "  ".join([row[0] + gaps[0], *others])


def _width(text: str) -> int:
    """In a terminal, where a Japanese character takes two cells and an accent none."""
    shown = [char for char in text if category(char) not in ("Mn", "Cf")]
    return sum(2 if east_asian_width(char) in ("W", "F") else 1 for char in shown)
