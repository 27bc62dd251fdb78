"""What holds for the whole match, wherever it stands, and what may be passed over as a remark."""

import re
from collections.abc import Iterable, Mapping, Sequence
from difflib import get_close_matches
from typing import Any, get_args

from attrs import evolve, fields_dict

from .. import FormatError, Rules
from .._support import ALL_BOMBS, BOMB_POINTS, MAX_DEALS, OPEN_POINTS
from .faults import phrase
from .lines import Line, holds_play, plain_form, squeezed
from .names import TABLE_SIZES, names_in
from .written import Record

BOOLEANS = {"true": True, "false": False}
SETTINGS = {squeezed(name): name for name in [*fields_dict(Rules), "names", "order", "scores"]}
SETTINGS["quotednames"] = "names"
_RANGES: dict[str, Sequence[int]] = {"players": TABLE_SIZES, "deals": range(1, MAX_DEALS + 1)}
_RANGES |= {"bomb_points": BOMB_POINTS, "all_bombs": ALL_BOMBS}
_NAMED = {**OPEN_POINTS, "tie": get_args(fields_dict(Rules)["tie"].type)}
_CHOICES: dict[str, Mapping[str, object]] = {
    **{name: {each: each for each in values} for name, values in _NAMED.items()},
    **dict.fromkeys(["passing", "breaking"], BOOLEANS),
    "order": {"seats": True, "played": False, "席順": True, "出した順": False},
    "scores": {"running": True, "plain": False, "累計": True, "各ゲーム": False},
}
_CHOICE = "|".join(value.replace("-", ".?") for each in _CHOICES.values() for value in each)
_TOPIC = (
    r"(?:\b(?:bombs?|bonus|penalt(?:y|ies)|break(?:ing)?|ties?|pass(?:ing)?|trumps?|jokers?)\b"
    r"|バクダン|爆弾|ボーナス|ブレイク)"
)
_COMMENT = re.compile(r"^\s*+[#＃].*| ?[#＃](?!\d).*")  # which the # of "Match #2" doesn't start
_NAMES_A_RULE = re.compile(
    r"break[_-]on|void[\s_-]bomb|break[\s_-]timing|first[_-]leader|bomb[\s_-]points|all[_-]bombs"
    r"|(?:\brules?|\bvariant|ルール|\w_\w+)\s*[:=]"  # "House rule: …" or "shoot_the_moon: 26"
    r"|last-resort|\bbombs? ?(?:(?:are |is )?worth|= ?[-+]?\d)"
)
_RULE_LIKE = re.compile(
    rf"{_TOPIC}.{{0,24}}?(?:[:=]|[-+▲]\d|\d ?(?:points?|pts?|点)|worth|minus|go(?:es)? to)"
    rf"|^\W*(?:no {_TOPIC}|{_TOPIC}\W*(?:no|yes|off|なし|\D{{0,9}}\d+)|\d+ (?:players|deals))\W*$"
    rf"|(?:\brule|ルール).*{_TOPIC}|(?:[:=]|break on)\s*(?:{_CHOICE}|yes|no|on|off)$"
    r"|last.resort|forced bomb|first leader|後出し|without (?:the )?break|wins (?:a |the )?tie"
)


def setting_in(line: Line, *, may_be_ours: bool = False) -> tuple[str, Any]:
    """The name and the value that a line with a setting's key gives."""
    name = SETTINGS[line.key]
    if name == "names" or (name == "players" and re.match(r"\D\S*(\s+\S+){2}", line.value)):
        return "names", names_in(line, may_be_ours=may_be_ours)
    if name in _CHOICES:
        return name, line.choice(_CHOICES[name])
    wanted = phrase("record.a-range", low=_RANGES[name][0], high=_RANGES[name][-1])
    [(word, number)] = line.each_number(wanted, most=1)
    if number not in _RANGES[name]:
        raise word.fault("not-a", wanted=wanted)
    return name, number


def is_setting(line: Line) -> bool:
    """Whether free text gives one. "Order of play" and "Names were mixed up" don't."""
    if line.key not in SETTINGS or re.match(r"(Names|Players) [a-z]+ ", line.whole().typed):
        return False
    try:
        setting_in(line)
    except FormatError:
        return False
    return True


def add_setting(record: Record, line: Line, *, may_be_ours: bool = False) -> None:
    name, value = setting_in(line, may_be_ours=may_be_ours)
    if name in record.stated:
        raise line.word(line.start, line.rest).fault("repeated", line=record.stated[name].line)
    record.stated[name] = line.whole()
    if name == "names":
        record.names, record.names_stand_for_seats = value, line.key != "quotednames"
        if "players" not in record.stated:
            record.rules = evolve(record.rules, players=len(value))
    elif name == "order":
        record.by_seat = value
    elif name == "scores":
        record.running = value
    else:
        record.rules = evolve(record.rules, **{name: value})


def account_for(record: Record, line: Line | None) -> None:
    """A line outside the deals or the table is a setting, a remark that holds nothing, or wrong."""
    if line is None:
        return
    if is_setting(line) or (line.key in SETTINGS and line.colon != -1 and line.key != "scores"):
        add_setting(record, line)
    elif key := _misspelt(line):
        raise line.word(line.start, line.rest).fault("misspelt-key", key=key)
    elif looks_like_a_rule(line.typed):
        raise line.word(line.start, len(_COMMENT.sub("", line.typed))).fault("unknown-rule")
    elif holds_play(line.whole().typed):
        raise line.whole().fault("stray")


def looks_like_a_rule(typed: str, *, is_note: bool = False) -> bool:
    """A note on the play may speak of bombs and points."""
    text = plain_form(_COMMENT.sub("", typed[:1000])).strip()
    return bool(_NAMES_A_RULE.search(text) or (not is_note and _RULE_LIKE.search(text)))


def _misspelt(line: Line) -> str | None:
    """The setting that the line seems to mean. "Time" is no "tie", and "Deal" no "deals"."""
    near = nearest_key(line, SETTINGS.keys() - {"scores", "tie"})
    is_listed = near not in ("names", "players") or "," in line.whole().typed
    has_value = line.value.isdigit() or "_" in (near or "") or (line.colon != -1 and is_listed)
    return near if has_value and line.key not in (*SETTINGS, "deal") else None


def nearest_key(line: Line, keys: Iterable[str]) -> str | None:
    close = get_close_matches(line.key[:20], keys, cutoff=0.8)
    return SETTINGS.get(close[0], close[0]) if close else None
