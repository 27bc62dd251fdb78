"""The open points and their readings, as the subcommands put them in words and in JSON."""

from typing import Literal, NamedTuple, get_args, get_origin

from attrs import fields_dict

from .. import Clause, Rules

# Each open point with its readings, the default first.
OPEN_POINTS: dict[str, tuple[str, ...]] = {
    name: readings
    for name, field in fields_dict(Rules).items()
    if get_origin(field.type) is Literal and (readings := get_args(field.type))
}


class _OpenPoint(NamedTuple):
    clause: Clause
    question: tuple[str, str]


POINTS = {
    "break_on": _OpenPoint(
        Clause.BREAK_TRIGGER, ("What causes the break?", "何をするとブレイクになるか")
    ),
    "void_bomb": _OpenPoint(
        Clause.PLAY_VOID_BOMB,
        (
            "Before the break, may a seat that can't follow play a bomb?",
            "ブレイク前、フォローできないときに爆弾を出せるか",
        ),
    ),
    "break_timing": _OpenPoint(
        Clause.BREAK_TRIGGER,
        ("How soon after the break are bombs free?", "ブレイクの後、いつから爆弾を自由に出せるか"),
    ),
    "first_leader": _OpenPoint(
        Clause.LEAD_FIRST,
        ("Who leads first after deal 1?", "2ディール目からは、誰が最初にリードするか"),
    ),
}
MEANINGS = {
    "bomb": ("Only playing a bomb.", "爆弾を出したときだけ。"),
    "void": ("A bomb, or any card off the led suit.", "爆弾のほか、フォローできなかったときも。"),
    "optional": ("It may, and need not.", "出しても出さなくてもよい。"),
    "last-resort": ("Only if it holds nothing else.", "手札がすべて爆弾のときだけ出せる。"),
    "forced": ("It must, if it holds one.", "持っていれば必ず出す。"),
    "immediate": ("From the next card.", "すぐ次の1枚から。"),
    "next-trick": ("From the next trick.", "次のトリックから。"),
    "draw": ("A new draw decides each time.", "毎回、じゃんけんやくじで決め直す。"),
    "rotate": ("The first lead moves on one seat each deal.", "前回最初にリードした人の次の席。"),
    "last-trick": ("Whoever took the final trick just before.", "前回の最後のトリックを取った人。"),
}


def choices_of(rules: Rules) -> dict[str, str]:
    """The reading of each open point."""
    return {point: getattr(rules, point) for point in OPEN_POINTS}
