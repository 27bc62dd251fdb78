"""Counts of legal play sequences: the engine and the reference against the files of counts/."""

from copy import copy
from pathlib import Path

import pytest
from attrs import evolve

import jantrick as jt
from jantrick import _reference as reference

POINTS = ("break_on", "void_bomb", "break_timing")


def cases_in(path):
    """Each `counts` line of a file, as (hands, leader, broken, rules, counts)."""
    hands, stated = [], {}
    for line in path.read_text(encoding="utf-8").splitlines():
        label, _, values = line.partition("#")[0].partition(":")
        match label.split():
            case ["hand", seat]:
                assert int(seat) == len(hands)
                hands.append(values.split())
            case ["counts", *reading]:
                rules = jt.Rules(len(hands), **dict(zip(POINTS, reading, strict=True)))
                broken = {"true": True, "false": False}[stated["broken"]]
                yield hands, int(stated["leader"]), broken, rules, list(map(int, values.split()))
            case ["leader" | "broken" as key]:
                stated[key] = values.strip()
            case words:
                assert not words, line


FILES = sorted(Path(__file__).with_name("counts").glob("*.txt"))
each_file = pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)


def count_sequences(start, depth, moves_of, after):
    counts, level = [], [start]
    while True:
        plays = [(state, move) for state in level for move in moves_of(state)]
        counts.append(len(plays))
        if len(counts) == depth:
            return counts
        level = [after(state, move) for state, move in plays]


def by_engine(hands, leader, broken, rules, depth):
    held = [map(jt.parse_card, hand) for hand in hands]
    start = jt.position(held, leader=leader, broken=broken, rules=rules)
    return count_sequences(start, depth, jt.legal_moves, jt.apply)


def by_reference(hands, leader, broken, rules, depth):
    def after(match, move):
        match = copy(match)  # and the lists that a play changes: deepcopy is ten times slower
        match.hands, match.taken = list(map(list, match.hands)), list(map(list, match.taken))
        match.trick, match.tricks = list(match.trick), list(match.tricks)
        match.apply(move)
        return match

    start = reference.Model.position(hands, leader, broken, reference.Rules.like(rules))
    return count_sequences(start, depth, reference.Model.legal_moves, after)


@pytest.mark.slow
@pytest.mark.clause(
    "turn.order",
    "play.from-hand",
    "play.follow-suit",
    "play.no-bomb-lead",
    "play.no-bomb-follow",
    "play.void-bomb",
    "break.trigger",
    "trick.winner-leads",
)
@each_file
@pytest.mark.parametrize("count", [by_engine, by_reference])
def test_sequence_counts(path, count):
    cases = list(cases_in(path))
    assert cases
    for *position, expected in cases:
        assert count(*position, len(expected)) == expected, position[-1]


@pytest.mark.parametrize(
    ("name", "house"), [("ties", {"tie": "last"}), ("readings-3", {"breaking": False})]
)
def test_sequence_counts_under_a_house_rule(name, house):
    *start, rules, standard = next(cases_in(FILES[0].with_stem(name)))
    position = *start, evolve(rules, **house), len(standard)
    assert by_engine(*position) == by_reference(*position) != standard


@pytest.mark.parametrize("name", ["readings-3", "readings-4"])
def test_the_counts_tell_every_reading_apart(name):
    cases = list(cases_in(FILES[0].with_stem(name)))
    readings = [tuple(getattr(rules, point) for point in POINTS) for *_, rules, _ in cases]
    drawn = [rules for rules in jt.Rules().readings() if rules.first_leader == "draw"]
    assert readings == [tuple(getattr(rules, point) for point in POINTS) for rules in drawn]
    assert len({tuple(counts) for *_, counts in cases}) == len(readings)
