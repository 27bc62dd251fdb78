"""Keeps the score beside a real table, and sees no hand.

    python examples/scorekeeper.py Aki Ben Cho

Type who leads a deal, then its cards as they are played, any number to a line, or `undo`.
A card that breaks a rule is named as soon as the play proves it, and the game goes on.
"""

import sys
from functools import lru_cache

import jantrick as jt
from jantrick.verify import Report, judge_record

names = sys.argv[1:] if len(sys.argv[1:]) in (3, 4) else sys.exit(__doc__)
players = len(names)
deals: list[tuple[int, list[jt.Card]]] = []  # the first leader and the cards of each
judge = lru_cache(maxsize=1)(judge_record)  # the same notes are often judged twice running


def judged() -> Report:
    lines = ["jantrick 1", f"players: {players}", "order: played"]
    for number, (leader, cards) in enumerate(deals, 1):
        lines += [f"deal {number}", f"leader: {leader}"]
        for at in range(0, len(cards), players):
            lines.append(f"trick: {' '.join(map(str, cards[at : at + players]))}")
    return judge("\n".join(lines))


def tricks_of(leader: int, cards: list[jt.Card]) -> list[jt.Trick]:
    tricks: list[jt.Trick] = []
    for end in range(players, len(cards) + 1, players):
        tricks.append(jt.Trick(tricks[-1].winner if tricks else leader, cards[end - players : end]))
    return tricks


def is_under_way() -> bool:
    return bool(deals) and len(deals[-1][1]) < len(jt.DECK)


def prompt() -> str:
    if not is_under_way():
        return f"Who leads deal {len(deals) + 1}? "
    leader, cards = deals[-1]
    tricks = tricks_of(leader, cards)
    return f"{names[((tricks[-1].winner if tricks else leader) + len(cards)) % players]}: "


def play(card: jt.Card) -> None:
    (leader, cards), known = deals[-1], {(each.deal, each.card) for each in judged().conflicts}
    if card in cards:
        raise jt.InvalidValue(f"{card} has already been played in this deal.")
    cards.append(card)
    report, tricks = judged(), tricks_of(leader, cards)
    for each in report.conflicts:
        if each.clause and (each.deal, each.card) not in known:
            who = f"{names[each.seat]}'s {each.card} in trick {each.trick}"
            print(f"{who} breaks a rule. {each.clause.text()}")
    if [each for each in cards if each.is_bomb] == [card]:
        print("Bombs are free from here on.")
    if len(cards) % players == 0:
        print(jt.TrickWon(len(tricks), tricks[-1]).message(names=names))
    if not is_under_way():
        print(jt.DealScored(len(deals), jt.DealResult(tricks), report.totals).message(names=names))


while not (report := judged()).winners:
    try:
        line = input(prompt()).strip()
        if line == "undo" and deals:
            (deals[-1][1] or deals).pop()
        elif is_under_way():
            for card in jt.parse_cards(line):
                play(card)
        elif line in names:
            deals.append((names.index(line), []))
    except jt.JantrickError as error:
        print(error.message(names=names))
    except EOFError:
        sys.exit()

print(jt.MatchEnded(report.totals, report.winners).message(names=names))
