"""Played deals: their facts as the public engine gives them, and the model pinned to them."""

import random
from functools import cache, lru_cache
from types import SimpleNamespace

import pytest

import jantrick as jt
from jantrick.verify._claims.checking import as_claim
from jantrick.verify._claims.circuit import Circuit
from jantrick.verify._claims.encoding import encode
from jantrick.verify._claims.model import Model
from jantrick.verify._claims.solving import table_with_lemmas

Solver = pytest.importorskip("pysat.solvers").Glucose42

# The readings that differ within a deal, at both table sizes.
READINGS = [
    rules
    for players in (3, 4)
    for rules in jt.Rules(players, deals=1).readings()
    if rules.first_leader == "draw"
]


@lru_cache(maxsize=4)
def model_of(rules):
    return Model(table_with_lemmas(rules.players)[0], rules)


def name_of(rules):
    return f"{rules.players}-{rules.break_on}-{rules.void_bomb}-{rules.break_timing}"


@cache
def played(rules, seed):
    """A random deal. Odd seeds deal lopsided hands, which a fair shuffle hardly ever does."""
    rng, deck = random.Random(seed), list(jt.DECK)
    rng.shuffle(deck)
    if seed % 2:
        bias = rng.choice([lambda card: card.is_bomb, lambda card: card.suit == jt.Suit.ROCK])
        deck.sort(key=lambda card: bias(card) + 1.2 * rng.random())
    size = len(deck) // rules.players
    hands = [deck[start : start + size] for start in range(0, len(deck), size)]
    rng.shuffle(hands)
    state = jt.apply(jt.new_match(rules, seed=seed), jt.Deal(hands))
    while moves := jt.legal_moves(state):
        state = jt.apply(state, rng.choice(moves))
    return state


@cache
def facts(state):
    """The names that a claim may use, for Python's own `eval`. The match has one deal."""
    turns = [each for each in jt.timeline(state) if isinstance(each, jt.Playing)]
    result, players = state.results[0], state.rules.players
    tricks = [
        SimpleNamespace(
            number=index + 1,
            leader=trick.leader,
            winner=trick.winner,
            cards=trick.cards,
            suits=len({card.suit for card in trick.cards}),
            bombs=sum(card.is_bomb for card in trick.cards),
            points=trick.points,
            broken=turns[index * players].broken,
            clause=trick.verdict.clause.value,
        )
        for index, trick in enumerate(result.tricks)
    ]
    plays = [
        SimpleNamespace(
            seat=(seat := jt.to_act(turn)[0]),
            card=tricks[count // players].cards[count % players],
            trick=count // players + 1,
            place=count % players,
            led=tricks[count // players].cards[0].suit,
            hand=frozenset(turn.hands[seat]),
            legal=frozenset(move.card for move in jt.legal_moves(turn)),
            broken=turn.broken,
        )
        for count, turn in enumerate(turns)
    ]
    voids_break = state.rules.break_on == "void"
    breaking = (p for p in plays if p.card.is_bomb or (voids_break and p.card.suit != p.led))
    return {
        "players": players,
        "seats": tuple(range(players)),
        "tricks": tuple(tricks),
        "plays": tuple(plays),
        "break_trick": next(breaking).trick,
        "hands": tuple(map(frozenset, turns[0].hands)),
        "scores": result.scores,
        "bombs": result.bombs,
        "tricks_won": tuple(sum(t.winner == seat for t in tricks) for seat in range(players)),
        "DECK": frozenset(jt.DECK),
        **{str(card): card for card in jt.DECK},
        **{suit.name: suit for suit in jt.Suit},
    }


def in_python(text, state):
    return eval(text, dict(facts(state)))


def pins(table, state):
    """The value of each of the table's unknowns in that deal."""
    plays = facts(state)["plays"]
    leader = [(bit, seat == plays[0].seat) for seat, bit in enumerate(table.first_leader)]
    cards = [
        (bit, card == play.card)
        for play in plays
        for card, bit in zip(jt.DECK, table.cards[play.trick - 1][play.seat].which, strict=True)
    ]
    return [bit if true else -bit for bit, true in leader + cards]


def in_model(text, state):
    """The values that the claim can take in the model pinned to the deal: one, if all is well."""
    model = model_of(state.rules)
    circuit = Circuit(model.circuit)
    bit = encode(as_claim(text, state.rules.players), circuit, model.facts)
    pinned = [(pin,) for pin in pins(model.table, state)]
    with Solver(bootstrap_with=circuit.cnf([*pinned, (bit, -bit)])) as solver:
        return [value for value in (False, True) if solver.solve([bit if value else -bit])]


def check_admitted(rules, seeds):
    """All that the solver is told is true of these deals, so it can't have ruled them out."""
    table, known = table_with_lemmas(rules.players)
    model = model_of(rules)
    with Solver(bootstrap_with=model.circuit.cnf([*known, *model.required])) as solver:
        for seed in seeds:
            assert solver.solve(pins(table, played(rules, seed))), f"deal {seed} is shut out"
