"""Short ways to set up matches in tests."""

import random
from pathlib import Path

import jantrick as jt

ROOT = Path(__file__).parent.parent
card, cards = jt.parse_card, jt.parse_cards


def position(*hands, **options):
    return jt.position([cards(hand) for hand in hands], **options)


def play(state, text):
    """Plays the cards in turn, each by the seat that is to act."""
    for each in cards(text):
        state = jt.apply(state, jt.Play(jt.to_act(state)[0], each))
    return state


def sweep(rules):
    """A finished match of six tricks for three, in which seat 0 takes every card and bomb."""
    hands = "R12 R11 S12 S11 P12 P11", "R3 R9 S3 S9 P3 P9", "R6 R1 S6 S1 P6 P1"
    start = position(*hands, rules=rules)
    return jt.advance(play(start, "R12 R3 R1 R11 R9 R6 S12 S3 S6 S11 S9 S1 P12 P3 P6 P11 P9 P1"))


def walk(state, seed=0):
    """This state and every later one, under random play."""
    rng = random.Random(seed)
    yield state
    while moves := jt.legal_moves(state):
        state = jt.apply(state, rng.choice(moves))
        yield state


def first(kind, state, seed=0, deal=1):
    """The first state of that class in that deal or later, under random play."""
    reached = (each for each in walk(state, seed) if len(each.results) >= deal - 1)
    return next(each for each in reached if isinstance(each, kind))
