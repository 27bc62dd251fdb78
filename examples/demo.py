"""Plays a whole match between bots, with the cards on the table: `make demo`."""

import random
from collections.abc import Iterable

import jantrick as jt
from jantrick.bots import careful_bot


def row(cards: Iterable[jt.Card]) -> str:
    return "".join(f"{card}{'*' if card.is_bomb else ''}".ljust(5) for card in cards)


def tell(event: jt.Event, state: jt.State) -> None:
    match event:
        case jt.Dealt() if isinstance(state, jt.Passing):
            print(f"\nDeal {event.deal_number} of {state.rules.deal_count}")
            for seat, hand in enumerate(state.hands):
                print(f"  Seat {seat} holds   {row(hand).rstrip()}")
        case jt.Exchanged():
            for seat in range(state.rules.players):
                if passed := jt.view(state, seat).passed:
                    print(f"  Seat {seat} passes {passed.to_next} on, {passed.to_previous} back")
        case jt.Played():
            leads = isinstance(state, jt.Playing) and len(state.current_trick) == 1
            print(f"  Seat {event.seat} leads   " * leads + row([event.card]), end="")
        case jt.Broke():
            print("(the break: bombs are free) ", end="")
        case jt.TrickWon(trick=trick):
            print(f" seat {trick.winner} takes {trick.points:+}\n      {trick.verdict.message()}")
        case jt.DealScored():
            print(f"  Scores {event.result.scores}, totals {event.totals}")
        case jt.MatchEnded():
            winners = " and ".join(f"seat {seat}" for seat in event.winners)
            print(f"\nThe match goes to {winners}, with {max(event.totals)} points.")


def main() -> None:
    print("Jantrick for three. R is rock, S scissors and P paper. A * marks a bomb.")
    rng, state = random.Random(), jt.new_match(jt.Rules(players=3))
    while not isinstance(state, jt.Finished):
        seats, told = jt.to_act(state), jt.view(state, None).cursor
        move = careful_bot(jt.view(state, seats[0]), rng) if seats else jt.legal_moves(state)[0]
        state = jt.apply(state, move)
        for event in jt.events(state, None, since=told):
            tell(event, state)


if __name__ == "__main__":
    main()
