"""The model behind a player's screen, and a machine that checks it through whole matches.

Run it with `python examples/frontend_model.py`, or under pytest. It needs the `testing` extra.
"""

from typing import assert_never

from hypothesis.stateful import run_state_machine_as_test

import jantrick as jt
from jantrick.testing import MatchMachine


class Screen:
    """What one seat's client would draw, kept up to date from events alone."""

    def __init__(self, rules: jt.Rules) -> None:
        self.rules = rules
        self.hand: set[jt.Card] = set()
        self.table: list[jt.Card] = []
        self.broken = False
        self.totals = (0,) * rules.players
        self.winners: tuple[int, ...] = ()
        self.cursor = 0

    def show(self, event: jt.Event) -> None:
        self.cursor += 1
        match event:
            case jt.Dealt(hand=hand):
                self.hand, self.broken = set(hand), False
            case jt.Passed():
                pass  # picked cards stay in hand until the exchange
            case jt.Exchanged(hand=hand):
                self.hand = set(hand)
            case jt.LeaderChosen() | jt.TrickWon():
                self.table = []
            case jt.Played(card=card):
                self.hand.discard(card)
                self.table.append(card)
            case jt.Broke():
                self.broken = True
            case jt.DealScored(totals=totals):
                self.totals = totals
            case jt.MatchEnded(winners=winners):
                self.winners = winners
            case _:
                assert_never(event)

    def tooltip(self, card: jt.Card) -> str | None:
        """Why a card is greyed out on this seat's turn, or `None` if it isn't."""
        refusal = jt.check_card(card, self.hand, self.table, broken=self.broken, rules=self.rules)
        return refusal.message() if refusal else None


class ScreenMachine(MatchMachine):
    """Gives every seat a screen, and holds it to that seat's view."""

    def on_start(self) -> None:
        self.screens = [Screen(self.state.rules) for _ in range(self.state.rules.players)]

    def on_move(self, move: jt.Move, before: jt.State) -> None:
        for seat, screen in enumerate(self.screens):
            for event in jt.events(self.state, seat, since=screen.cursor):
                screen.show(event)
            view = jt.view(self.state, seat)
            assert screen.hand == set(view.hand)
            assert screen.table == list(view.current_trick)
            assert (screen.totals, screen.winners) == (view.totals, view.winners)
            if view.phase is jt.Phase.PLAYING and seat in view.to_act:
                lit = {card for card in screen.hand if screen.tooltip(card) is None}
                assert lit == set(view.playable), f"seat {seat} is offered {sorted(lit)}"

    def on_refusal(self, move: jt.Pass | jt.Play, refusal: jt.Refusal) -> None:
        in_turn = isinstance(self.state, jt.Playing) and move.seat in jt.to_act(self.state)
        if in_turn and isinstance(move, jt.Play):
            assert self.screens[move.seat].tooltip(move.card) == refusal.message()


TestScreen = ScreenMachine.TestCase

if __name__ == "__main__":
    run_state_machine_as_test(ScreenMachine)
    print("Every screen agreed with the engine at every move.")
