"""Keeps the score beside a real table, and sees no hand.

    python examples/scorekeeper.py Aki Ben Cho

Type who leads a deal, then its cards as they are played, any number to a line.
"""

import sys

import jantrick as jt

names = sys.argv[1:]
rules = jt.Rules(len(names))
events: list[jt.Event] = []
table = jt.view_from(events, rules=rules, seat=None)

while not table.winners:
    if table.phase is jt.Phase.DEALING:
        if (leader := input(f"Who leads deal {table.deal_number}? ").strip()) in names:
            dealt = jt.Dealt(table.deal_number, [], [36 // len(names)] * len(names))
            events += [dealt, jt.Exchanged(None, None, []), jt.LeaderChosen(names.index(leader))]
            table = jt.view_from(events, rules=rules, seat=None)
        continue
    try:
        for card in jt.parse_cards(input(f"{names[table.to_act[0]]}: ")):
            played, before = jt.Played((table.to_act or [0])[0], card), table
            table = jt.view_from([*events, played], rules=rules, seat=None)
            events.append(played)
            if table.broken and not before.broken:
                print("Bombs are free from here on.")
            if not table.current_trick:
                tricks = table.tricks or table.results[-1].tricks
                print(jt.TrickWon(len(tricks), tricks[-1]).message(names=names))
            if table.results != before.results:
                scored = jt.DealScored(before.deal_number, table.results[-1], table.totals)
                print(scored.message(names=names))
    except jt.JantrickError as error:
        print(error.message(names=names))

print(jt.MatchEnded(table.totals, table.winners).message(names=names))
