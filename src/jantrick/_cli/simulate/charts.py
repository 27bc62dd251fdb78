"""A simulation's statistics as histograms, or as JSON."""

from collections.abc import Sequence
from math import isfinite

from rich.table import Table
from rich.text import Text

from ... import to_data as data_of
from ..._reading import Reading, reading_name
from ...simulation import Distribution, Proportion, Statistics
from ..output import console, print_text
from ..sentences import words

# The points to a bar of the scores' histograms: the first of these that gives few enough bars.
_BINS = [size * 10**power for power in range(6) for size in (5, 10, 20)]
_MOST_BARS = 20


def show(found: Statistics, seed: int, names: Sequence[str], reading: Reading, lang: str) -> None:
    def section(key: str, table: Table, mean: str = "") -> None:
        print_text()
        print_text(words.say(lang, key, mean=mean), style="bold")
        console().print(table)

    who = ", ".join(names) or words.phrase("simulate.random")
    print_text(words.say(lang, "simulate.title", deals=found.deals, who=who, seed=seed))
    key = "simulate.rules" if found.rules.passing else "simulate.rules-no-pass"
    print_text(words.say(lang, key, players=found.rules.players, reading=reading_name(reading)))
    print_text(words.say(lang, "simulate.margin"), style="dim")

    seats = range(found.rules.players)
    headings = [words.say(lang, "seat.number", number=seat) for seat in seats]
    section("simulate.by-seat", _scores(found.scores, headings, lang))
    headings = [words.say(lang, f"simulate.position.{place}") for place in seats]
    section("simulate.by-position", _scores(found.scores_by_position, headings, lang))

    if when := found.break_trick:
        tricks = {
            words.say(lang, "simulate.trick", number=number): when.proportion(number)
            for number in range(1, when.counts[-1][0] + 1)
        }
        section("simulate.break-trick", _shares(tricks), mean=_mean(when))
        causes = {
            words.say(lang, f"simulate.cause.{cause}"): each
            for cause, each in found.break_causes.items()
            if cause != "void" or found.rules.break_on == "void"
        }
        section("simulate.break-cause", _shares(causes))
    kinds = [
        (words.say(lang, f"simulate.kind.{clause}"), each.mean, _mean(each))
        for clause, each in found.trick_kinds.items()
    ]
    section("simulate.kinds", _chart(kinds))


def _scores(scores: Sequence[Distribution], headings: Sequence[str], lang: str) -> Table:
    """A histogram for each, side by side and on one scale."""
    seen = [value for each in scores for value, _ in each.counts]
    size = next(size for size in _BINS if max(seen) // size - min(seen) // size < _MOST_BARS)
    lows = range(max(seen) // size * size, min(seen) - size, -size)
    shares = [[_share_within(each, range(low, low + size)) for each in scores] for low in lows]
    digits = max(3, len(str(lows[-1])), len(str(lows[0] + size - 1)))
    room = min(console().width, 100) - 2 * digits - 6
    tallest = max(map(max, shares))
    width = room // len(scores) - len(f"  {tallest:5.1%} ")
    table = Table("", *headings, box=None, pad_edge=False, padding=(0, 0, 0, 2))
    table.columns[0].justify = "right"
    table.columns[0].no_wrap = True
    table.add_row(words.say(lang, "simulate.mean"), *map(_mean, scores))
    for low, row in zip(lows, shares, strict=True):
        bars = [Text(f"{share:5.1%} ") + _bar(share / tallest * width) for share in row]
        start, end = f"{low:{digits}}", f"{low + size - 1:{digits}}"
        table.add_row(words.say(lang, "simulate.range", start=start, end=end), *bars)
    return table


def _share_within(values: Distribution, wanted: range) -> float:
    return values.proportion(*[value for value, _ in values.counts if value in wanted]).share


def _shares(proportions: dict[str, Proportion]) -> Table:
    def text(each: Proportion) -> str:
        low, high = each.interval
        return f"{each.share:6.2%} ({low:.2%}-{high:.2%})"

    return _chart([(label, each.share, text(each)) for label, each in proportions.items()])


def _chart(rows: Sequence[tuple[str, float, str]]) -> Table:
    """A bar for each label, size and figure."""
    table = Table.grid(padding=(0, 2))
    tallest, width = max(size for _, size, _ in rows), min(console().width - 52, 40)
    for label, size, figure in rows:
        table.add_row(label, figure, _bar(size / tallest * width))
    return table


def _bar(cells: float) -> Text:
    if console().options.ascii_only:
        return Text("#" * round(cells), "cyan")
    whole, eighths = divmod(max(round(cells * 8), 0), 8)
    return Text("█" * whole + " ▏▎▍▌▋▊▉"[eighths].strip(), "cyan")


def _mean(values: Distribution) -> str:
    margin = values.interval[1] - values.mean
    if not isfinite(margin):
        return f"{values.mean:.2f}"
    places = 2 if margin >= 0.1 else 3 if margin >= 0.001 else 4
    return f"{values.mean:.{places}f} ±{margin:.{places}f}"


def to_data(
    found: Statistics, seed: int, names: Sequence[str], house: dict[str, str]
) -> dict[str, object]:
    return {
        "rules": data_of(found.rules) | house,
        "deals": found.deals,
        "seed": str(seed),  # too large for some readers' numbers
        "bots": list(names) or None,
        "scores": list(map(_distribution, found.scores)),
        "scores_by_position": list(map(_distribution, found.scores_by_position)),
        "break_trick": found.break_trick and _distribution(found.break_trick),
        "break_causes": {
            cause: {"count": each.count, "share": each.share, "interval": each.interval}
            for cause, each in found.break_causes.items()
        },
        "trick_kinds": {clause: _distribution(each) for clause, each in found.trick_kinds.items()},
    }


def _distribution(values: Distribution) -> dict[str, object]:
    return {
        "mean": values.mean,
        "stdev": values.stdev if isfinite(values.stdev) else None,  # JSON has no NaN
        "interval": values.interval if isfinite(values.interval[0]) else None,
        "counts": dict(values.counts),
    }
