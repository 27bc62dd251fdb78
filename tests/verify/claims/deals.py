"""Played deals: their facts as the public engine gives them, and the model pinned to them."""

import random
from functools import cache
from types import SimpleNamespace

import pytest

import jantrick as jt
from jantrick.verify._claims.checking import as_claim
from jantrick.verify._claims.circuit import Circuit
from jantrick.verify._claims.encoding import encode
from jantrick.verify._claims.solving import model_for, table_with_lemmas

Solver = pytest.importorskip("pysat.solvers").Glucose42

# The readings that differ within a deal, at both table sizes.
READINGS = [
    rules
    for players in (3, 4)
    for rules in jt.Rules(players, deals=1).readings()
    if rules.first_leader == "draw"
]
HOUSES = [
    jt.Rules(3, deals=1, tie="last", bomb_points=-20, all_bombs=200, void_bomb="forced"),
    jt.Rules(4, deals=1, tie="last", bomb_points=-1, all_bombs=7, breaking=False),
    jt.Rules(3, deals=1, bomb_points=-3, breaking=False, passing=False),
]


def model_of(rules):
    return model_for(rules, rules.passing)


def name_of(rules):
    return repr(rules).removeprefix("Rules").replace(" ", "")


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
    return played_out(jt.apply(jt.new_match(rules, seed=seed), jt.Deal(hands)), rng)


def played_out(state, rng):
    """The match after random moves, once its current deal is scored."""
    scored = len(state.results)
    while len(state.results) == scored:
        state = jt.apply(state, rng.choice(jt.legal_moves(state)))
    return state


def last_deal(state):
    """The moves of a match that stops after a deal, from that deal's `Deal`."""
    moves = jt.history(state)
    return moves[max(at for at, move in enumerate(moves) if isinstance(move, jt.Deal)) :]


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
        "dealt": tuple(map(frozenset, last_deal(state)[0].hands)),
        "passes": tuple((m.to_next, m.to_previous) for m in last_deal(state) if type(m) is jt.Pass),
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


def pins(model, state):
    """The value of each of the model's unknowns in the deal that the match has just scored."""
    moves, table = last_deal(state), model.table
    plays = [move for move in moves if isinstance(move, jt.Play)]
    things = [
        (table.cards[count // table.players][play.seat], play.card)
        for count, play in enumerate(plays)
    ]
    passes = [move for move in moves if isinstance(move, jt.Pass)]
    for move, pair in zip(passes, model.facts.get("passes", ()), strict=False):
        things += zip(pair, (move.to_next, move.to_previous), strict=True)
    leader = [(bit, seat == plays[0].seat) for seat, bit in enumerate(table.first_leader)]
    cards = [
        (bit, each == card)
        for thing, card in things
        for each, bit in zip(jt.DECK, thing.which, strict=True)
    ]
    return [bit if true else -bit for bit, true in leader + cards]


def in_model(text, state):
    """The values that the claim can take in the model pinned to the deal: one, if all is well."""
    model = model_of(state.rules)
    circuit = Circuit(model.circuit)
    bit = encode(as_claim(text, state.rules), circuit, model.facts).at_least(1)
    pinned = [model.required[0], *[(pin,) for pin in pins(model, state)]]  # the first is the tie
    with Solver(bootstrap_with=circuit.cnf([*pinned, (bit, -bit)])) as solver:
        return [value for value in (False, True) if solver.solve([bit if value else -bit])]


def check_admitted(rules, seeds):
    """All that the solver is told is true of these deals, so it can't have ruled them out."""
    _, known = table_with_lemmas(rules.players)
    model = model_of(rules)
    with Solver(bootstrap_with=model.circuit.cnf([*known, *model.required])) as solver:
        for seed in seeds:
            assert solver.solve(pins(model, played(rules, seed))), f"deal {seed} is shut out"
