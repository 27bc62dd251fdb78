"""A simulation's statistics as histograms, or as JSON."""

from collections.abc import Sequence
from math import isfinite

from attrs import asdict
from rich.table import Table
from rich.text import Text

from ..._rules import in_language, stated_rules
from ...simulation import Distribution, Proportion, Statistics
from ..output import console, say

_BIN = 5  # points to a bar of the scores' histograms
_LABELS = {
    "bomb-led": ("bomb led", "爆弾でリード"),
    "bomb-followed": ("bomb followed suit", "爆弾でフォロー"),
    "bomb-discarded": ("bomb, couldn't follow", "フォローできず爆弾"),
    "void": ("safe, couldn't follow", "フォローできず爆弾以外"),
    "trick.one-suit": ("one suit", "1スート"),
    "trick.two-suits": ("two suits", "2スート"),
    "trick.three-suits": ("three suits", "3スート"),
    "trick.tie": ("three suits, tied", "3スート（最小が複数）"),
}


def show(found: Statistics, seed: int, names: Sequence[str], lang: str) -> None:
    def words(english: str, japanese: str) -> str:
        return in_language(lang, english, japanese)

    def section(english: str, japanese: str, table: Table) -> None:
        say()
        say(words(english, japanese), style="bold")
        console().print(table)

    rules = ", ".join(f"{name}: {value}" for name, value in stated_rules(found.rules).items())
    who = ", ".join(names) or words("random play", "ランダム")
    count = words(f"{found.deals:,} deal{'s' * (found.deals > 1)}", f"{found.deals:,}ディール")
    say(f"{count} ({who}), {words('seed', 'シード')} {seed}, {rules}")
    say(words("± is the 95% confidence interval.", "±は95%信頼区間です。"), style="dim")

    seats = [words(f"seat {seat}", f"席{seat}") for seat in range(found.rules.players)]
    section(
        "Score in a deal, by seat", "1ディールの得点（席別）", _scores(found.scores, seats, lang)
    )
    places = words("leader second third fourth", "リード 2番手 3番手 4番手").split()
    table = _scores(found.scores_by_position, places, lang)
    section("By position in the first trick", "最初のトリックの手番別", table)

    when, last = found.break_trick, found.break_trick.counts[-1][0]
    tricks = {words(f"trick {n}", f"{n}トリック目"): when.proportion(n) for n in range(1, last + 1)}
    mean = _mean(when)
    section(f"When the break comes: mean {mean}", f"ブレイクの時期: 平均 {mean}", _shares(tricks))
    causes = {
        words(*_LABELS[cause]): each
        for cause, each in found.break_causes.items()
        if cause != "void" or found.rules.break_on == "void"
    }
    section("How the break comes", "ブレイクのきっかけ", _shares(causes))
    kinds = [(words(*_LABELS[k]), each.mean, _mean(each)) for k, each in found.trick_kinds.items()]
    section("Tricks of each kind in a deal", "1ディールあたりのトリック数（種類別）", _chart(kinds))


def _scores(scores: Sequence[Distribution], headings: Sequence[str], lang: str) -> Table:
    """A histogram for each, side by side and on one scale."""
    seen = [value for each in scores for value, _ in each.counts]
    lows = range(max(seen) // _BIN * _BIN, min(seen) - _BIN, -_BIN)
    shares = [[each.proportion(*range(low, low + _BIN)).share for each in scores] for low in lows]
    tallest, width = max(map(max, shares)), (min(console().width, 100) - 12) // len(scores) - 8
    table = Table("", *headings[: len(scores)], box=None, pad_edge=False, padding=(0, 0, 0, 2))
    table.columns[0].justify = "right"
    table.add_row(in_language(lang, "mean", "平均"), *map(_mean, scores))
    for low, row in zip(lows, shares, strict=True):
        bars = [Text(f"{share:5.1%} ") + _bar(share / tallest * width) for share in row]
        table.add_row(f"{low:3} {in_language(lang, 'to', '〜')} {low + _BIN - 1:3}", *bars)
    return table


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


def to_data(found: Statistics, seed: int, names: Sequence[str]) -> dict[str, object]:
    return {
        "rules": asdict(found.rules),
        "deals": found.deals,
        "seed": str(seed),  # too large for some readers' numbers
        "bots": list(names) or None,
        "scores": list(map(_distribution, found.scores)),
        "scores_by_position": list(map(_distribution, found.scores_by_position)),
        "break_trick": _distribution(found.break_trick),
        "break_causes": {
            cause: {"count": each.count, "share": each.share, "interval": each.interval}
            for cause, each in found.break_causes.items()
        },
        "trick_kinds": {clause: _distribution(each) for clause, each in found.trick_kinds.items()},
    }


def _distribution(values: Distribution) -> dict[str, object]:
    spread = isfinite(values.stdev)  # a single deal has none, and JSON has no NaN
    return {
        "mean": values.mean,
        "stdev": values.stdev if spread else None,
        "interval": values.interval if spread else None,
        "counts": dict(values.counts),
    }
