"""What release 1.0 does, as diffable text. It uses public names only, so any release can run it.

The files in golden/ were written by commit 2c23f9c, and are never written again.
"""

import json
import os
import subprocess
import sys
import tempfile
from functools import partial
from hashlib import sha256
from pathlib import Path
from random import Random

import jantrick as jt
from jantrick import bots, simulation, verify

GOLDEN = Path(__file__).with_name("golden")
ROOT = GOLDEN.parents[2]
MATCHES = {
    "default-4": jt.Rules(4, deals=2),
    "default-3": jt.Rules(3),
    "void-forced-rotate-3": jt.Rules(
        3, break_on="void", void_bomb="forced", first_leader="rotate", deals=2
    ),
    "last-resort-next-trick-4": jt.Rules(
        void_bomb="last-resort", break_timing="next-trick", first_leader="last-trick", deals=2
    ),
    "no-pass-void-next-trick-3": jt.Rules(
        3, break_on="void", break_timing="next-trick", first_leader="rotate", deals=2, passing=False
    ),
}
HANDS = [jt.parse_cards(hand) for hand in ("R1 R3 S5", "S1 S3 P9", "P1 P3 R12")]


def digest(text):
    return sha256(text.encode()).hexdigest()[:12]


def pick(options, rng):
    return options[int(rng.random() * len(options))]


def states_from(state):
    rng = Random(1)
    yield state
    while moves := jt.legal_moves(state):
        state = jt.apply(state, pick(moves, rng))
        yield state


def is_a_seats(move, state):
    return isinstance(move, jt.Pass | jt.Play) and move.seat < state.rules.players


def refusing_clauses(state):
    seats, refused = range(state.rules.players + 1), {}
    first, second, *_ = jt.DECK
    tries = [jt.Score(), *map(jt.ChooseLeader, seats)]
    tries += [jt.Play(seat, card) for seat in seats for card in jt.DECK]
    tries += [jt.Pass(seat, first, card) for seat in seats for card in (first, second)]
    for move in tries:
        sender = {"by": move.seat} if is_a_seats(move, state) else {}
        if refusal := jt.check(state, move, **sender):
            refused.setdefault(refusal.clause, []).append((move, refusal))
    return " ".join(f"{k}:{len(v)}:{digest(jt.dumps(v))[:6]}" for k, v in refused.items())


def playthrough(start):
    """Every view has its digest, and every twelfth move's are written out."""
    viewers = [*range(start.rules.players), None]
    for number, state in enumerate(states_from(start)):
        moves = jt.legal_moves(state)
        yield f"{number} {state!r} {digest(jt.dumps(state))}"
        shown = moves if len(moves) <= 12 else f"{len(moves)} moves, {digest(jt.dumps(moves))}"
        if isinstance(state, jt.Dealing):  # a Deal's repr no longer shows its hands
            shown = f"(Deal(hands={moves[0].hands}),)"
        yield f"  legal {shown}"
        yield f"  refused {refusing_clauses(state)}"
        for seat in viewers:
            view = jt.view(state, seat)
            text = jt.dumps(view)
            yield f"  seat {seat} turn {view.turn} cursor {view.cursor} view {digest(text)}"
            if number % 12 == 7 and seat == viewers[number // 12 % len(viewers)]:
                yield f"    {text}"
    for seat in viewers:
        yield f"events of seat {seat}"
        yield from (f"  {jt.dumps(event)}" for event in jt.events(state, seat))
    yield jt.dumps(state)
    yield jt.write_record(state)


def lowest_wins(trick):
    return min(range(len(trick)), key=lambda place: trick[place].rank)


def any_card(hand, trick, broken):
    return hand


def seeded_results():
    for rules in MATCHES.values():
        found = simulation.simulate(rules, 300, seed=5)
        yield f"simulate {rules} 300"
        spreads = *found.scores, *found.scores_by_position, *found.trick_kinds.values()
        yield from (f"  {each.counts}" for each in (*spreads, found.break_trick))
        yield f"  {[(cause, each.count) for cause, each in found.break_causes.items()]}"
        state = list(states_from(jt.new_match(rules, seed=2)))[20]
        yield f"sample_state {digest(jt.dumps(jt.sample_state(jt.view(state, 1), Random(3))))}"
    for players in 3, 4:
        usual = jt.Rules(players)
        own = verify.Reading(usual, judge=lowest_wins), verify.Reading(usual, legal=any_card)
        for other in (*usual.readings()[1::4], *own):
            yield f"{usual} against {other}"
            yield f"  impact {verify.impact(usual, other, deals=100, seed=9).affected}"


def nonzero(numbers):
    return " ".join(f"{at}" if n == 1 else f"{at}={n:g}" for at, n in enumerate(numbers) if n)


def observations():
    from jantrick.adapters import openspiel, pettingzoo

    for name in "default-4", "default-3", "no-pass-void-next-trick-3":
        table, rng = pettingzoo.env(MATCHES[name]), Random(4)
        table.reset(seed=4)
        for agent in table.agent_iter():
            seen, reward, over, _, _ = table.last()
            mask = seen["action_mask"]
            yield f"{name} {agent} {reward} [{nonzero(mask)}] {nonzero(seen['observation'])}"
            table.step(None if over else pick(mask.nonzero()[0], rng))
        state = openspiel.load_game(MATCHES[name]).new_initial_state()
        while not state.is_terminal():
            if not state.is_chance_node():
                texts = state.observation_string() + state.information_state_string()
                numbers = nonzero(state.observation_tensor())
                yield f"{name} {state.legal_actions()} {digest(texts)} {digest(numbers)}"
            state.apply_action(pick(state.legal_actions(), rng))
        yield f"{name} returns {state.returns()}"


RECORDS = ROOT / "tests" / "records" / "samples" / "records"
COMMANDS = [
    ["why", "S6", "--hand", "S6 S8 R1", "--trick", "S7"],
    ["why", "--hand", "R3 R4 P1", "--trick", "S7", "--void-bomb", "forced"],
    ["why", "R12", "S12", "P12"],
    ["why", "S13"],
    ["rules"],
    ["rules", "break_on", "trick.tie"],
    ["check", "match-4-players.txt"],
    ["check", "match-3-players.txt", "--void-bomb", "forced", "--first-leader", "rotate"],
    ["check", "table-without-hands.txt"],
    ["check", "mid-deal-shift-jis.txt"],
    ["check", "position.txt"],
    ["check", "missing.txt"],
    ["compare", "void,next-trick", "--players", "3", "--deals", "200"],
    ["compare", "--first-leader", "rotate", "--deals", "10"],
    ["simulate", "--deals", "200", "--seed", "3", "--players", "3"],
    ["audit", "--players", "3", "--", "node", "engine.js"],
    ["audit", "--players", "3", "--void-bomb", "forced", "--", "node", "engine.js"],
]


def command_output(words):
    """The exit status, and the JSON if any is printed."""
    files = {path.name: str(path) for path in (*RECORDS.iterdir(), ROOT / "examples/engine.js")}
    name, *rest = [files.get(word, word) for word in words]
    with tempfile.TemporaryDirectory() as folder:
        done = subprocess.run(
            [sys.executable, "-m", "jantrick", name, "--json", *rest],
            capture_output=True,
            encoding="utf-8",
            cwd=folder,
            env=os.environ | {"PYTHONUTF8": "1"},
        )
    return [done.returncode, *([json.loads(done.stdout)] if done.stdout else [])]


def kept_values():
    """One of each kind of value that a user might have pickled."""
    states = list(states_from(jt.new_match(MATCHES["default-3"], seed=11)))
    middle, end, forced = states[60], states[-1], jt.Rules(void_bomb="forced")
    return {
        "states": [*{type(each): each for each in states}.values(), middle],
        "position": list(states_from(jt.position(HANDS, leader=1, broken=True)))[4],
        "seedless": jt.read_record(jt.write_record(middle)),
        "views": [jt.view(middle, 0), jt.view(end, None)],
        "events": list(jt.events(end, 1)),
        "moves": jt.history(middle),
        "reasons": [jt.check(middle, jt.Score()), jt.judge_trick(HANDS[0])],
        "names": [jt.Suit.ROCK, jt.apply, jt.legal_moves, jt.view, jt.dumps, jt.read_record],
        "bots": [bots.random_bot, bots.careful_bot, bots.search_bot],
        "reading": verify.Reading(forced),
        "difference": verify.difference(jt.Rules(), forced),
        "impact": verify.impact(jt.Rules(), forced, deals=20, seed=1),
        "statistics": simulation.simulate(forced, 20, seed=1),
        "proportion": simulation.Proportion(1, 3),
    }


def kept_errors():
    errors = []
    for fail in (
        lambda: jt.read_record("jantrick 1\ndeal 1\nleader: 7"),
        lambda: jt.parse_card("S13"),
        lambda: jt.apply(jt.new_match(seed=1), jt.Score()),
        lambda: bots.play_match([lambda view, rng: jt.Score()] * 3, seed=1),
    ):
        try:
            fail()
        except jt.JantrickError as error:
            errors.append(error)
    return errors


def kept_environments():
    """Each stopped in the middle of a pass."""
    from jantrick.adapters import openspiel, pettingzoo

    table, state = pettingzoo.raw_env(), openspiel.load_game().new_initial_state()
    table.reset(seed=1)
    table.step(table.observe("player_0")["action_mask"].argmax())
    for _ in range(37):
        state.apply_action(state.legal_actions()[0])
    return table, state


TEXTS = {
    **{name: partial(playthrough, jt.new_match(rules, seed=7)) for name, rules in MATCHES.items()},
    "position": partial(playthrough, jt.position(HANDS, leader=2, broken=True)),
    "seeded": seeded_results,
    "observations": observations,
}
