"""Keeps the score beside a real table, and sees no hand.

    python examples/scorekeeper.py Aki Ben Cho

Type who leads a deal, then its cards as they are played, any number to a line, or `undo`.
"""

import sys

import jantrick as jt

names = sys.argv[1:] if len(sys.argv[1:]) in (3, 4) else sys.exit(__doc__)
rules = jt.Rules(len(names))
events: list[jt.Event] = []

while not (table := jt.view_from(events, rules=rules, seat=None)).winners:
    ask = f"{names[table.to_act[0]]}: " if table.to_act else f"Who leads deal {table.deal_number}? "
    try:
        if (line := input(ask).strip()) == "undo":
            del events[-1 if events and isinstance(events[-1], jt.Played) else -3 :]
        elif table.to_act:
            for card in jt.parse_cards(line):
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
        elif line in names:
            dealt = jt.Dealt(table.deal_number, [], [36 // len(names)] * len(names))
            events += [dealt, jt.Exchanged(None, None, []), jt.LeaderChosen(names.index(line))]
    except jt.JantrickError as error:
        print(error.message(names=names))
    except EOFError:
        sys.exit()

print(jt.MatchEnded(table.totals, table.winners).message(names=names))
