"""Stored seeds must give the same match in every release. Never change these answers."""

import os
import random

import pytest

import jantrick as jt
from tests.helpers import walk

# Seat 0's hand and the first leader, deal by deal.
GOLDEN = {
    (0, 4): [
        ("R1 R3 R5 R6 S9 S12 P1 P3 P4", 0),
        ("R1 R5 R10 R11 S1 S7 S8 P7 P8", 2),
        ("R2 R8 R12 S4 S8 S12 P3 P8 P12", 2),
        ("R4 R5 R9 R10 R11 S9 S11 P5 P7", 0),
    ],
    (7, 3): [
        ("R3 R4 R7 R8 S2 S3 S4 S5 S9 S10 P7 P12", 2),
        ("R3 R5 R6 S1 S4 S6 S8 P3 P5 P6 P9 P12", 2),
        ("R1 R7 R8 R10 S1 S5 S8 S10 P1 P4 P9 P11", 2),
    ],
    (2**256 - 1, 4): [
        ("R5 R11 S4 S8 S9 S12 P1 P10 P12", 3),
        ("R1 R2 R8 R12 S3 S4 P4 P8 P11", 2),
        ("R4 R7 R10 R12 S2 S10 P5 P6 P7", 1),
        ("R2 R8 R10 S5 S7 S11 P1 P6 P7", 1),
    ],
}


@pytest.mark.parametrize(("seed", "players"), GOLDEN, ids=["0", "7", "highest"])
@pytest.mark.parametrize("play_seed", [1, 2])
def test_a_seed_fixes_every_deal_and_draw_whatever_is_played(seed, players, play_seed):
    *_, end = walk(jt.new_match(jt.Rules(players), seed=seed), play_seed)
    hands = [str(move.hands[0]) for move in jt.history(end) if isinstance(move, jt.Deal)]
    leaders = [move.seat for move in jt.history(end) if isinstance(move, jt.ChooseLeader)]
    assert list(zip(hands, leaders, strict=True)) == GOLDEN[seed, players]
    assert end.seed == seed


def test_a_seed_fixes_every_hand():
    assert list(map(str, jt.advance(jt.new_match(seed=0)).hands)) == [
        "R1 R3 R5 R6 S9 S12 P1 P3 P4",
        "R2 R9 S2 S3 S4 S5 S6 S7 P10",
        "R7 R11 S10 P2 P6 P7 P9 P11 P12",
        "R4 R8 R10 R12 S1 S8 S11 P5 P8",
    ]


def test_without_a_seed_128_secure_bits_are_drawn(monkeypatch):
    assert jt.new_match().seed != jt.new_match().seed
    monkeypatch.setattr(os, "urandom", lambda size: b"\xff" * size)
    assert jt.new_match().seed == 2**128 - 1


def test_the_global_generator_is_left_alone():
    before = random.getstate()
    list(walk(jt.new_match()))
    assert random.getstate() == before
