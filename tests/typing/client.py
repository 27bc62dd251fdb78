"""Code as a user would write it. Both type checkers must fault just the lines marked wrong."""

import random
from typing import assert_never, assert_type

import jantrick as jt
from jantrick import bots, simulation, verify

state = jt.new_match(jt.Rules(players=3, void_bomb="forced"), seed=7)
while not isinstance(state, jt.Finished):
    state = jt.apply(state, random.choice(jt.legal_moves(state)))
assert_type(state.winners, tuple[int, ...])
assert_type(jt.loads(jt.dumps(state), jt.State), jt.State)
assert_type(jt.from_data({}, jt.Move), jt.Move)
assert_type(jt.loads("", jt.View), jt.View)
assert_type(jt.read_record(b""), jt.State)

hand = jt.parse_cards("S5 S8")
assert_type(jt.legal_cards(hand) & jt.DECK, jt.CardSet)
assert_type(jt.check(state, jt.Deal([hand]), by=None, turn=""), jt.Refusal | None)
assert_type(verify.impact(jt.Rules(), jt.Rules(), deals=1, seed=1).share, float)
assert_type(simulation.simulate(jt.Rules(), 1, seed=1).mean_scores, tuple[float, ...])
assert_type(bots.play_match([bots.search_bot, lambda view, _: view.legal_moves()[0]]), jt.Finished)


def every_state(state: jt.State) -> object:
    match state:
        case jt.Passing() | jt.ChoosingLeader() | jt.Playing():
            return state.hands
        case jt.Scoring():
            return state.result.scores
        case jt.Dealing() | jt.Finished():
            return state.totals
        case _:
            assert_never(state)


def a_move_forgotten(move: jt.Move) -> None:
    match move:
        case jt.Play(seat, card) | jt.Pass(seat, card, _):
            assert_type((seat, card), tuple[int, jt.Card])
        case jt.Deal() | jt.ChooseLeader():
            pass
        case _:
            assert_never(move)  # wrong


def narrate(screen: jt.Screen) -> None:
    assert_type(screen["rules"]["passing"], bool)
    for event in screen["events"]:
        if event["type"] == "TrickWon":
            assert_type(event["trick"]["verdict"]["index"], int)
        print(event["mesage"])  # wrong
        print(event["trick"])  # wrong
    print(screen["last_trick"]["number"])  # wrong
    screen["phase"] = "resting"  # wrong


jt.submit(state, "S8", by=0)  # wrong
print(jt.new_match().hands)  # wrong
jt.Rules(void_bomb="never")  # wrong
jt.Rules(4, "void")  # wrong
jt.Play(0, "S8")  # wrong
jt.apply(state, hand[0])  # wrong
jt.apply(state, jt.Score(), turn=None)  # wrong
jt.view(state, 0).seat = 1  # wrong
jt.check_card(hand[0], hand).message()  # wrong
jt.Playing(())  # wrong
jt.no_such_name()  # wrong
