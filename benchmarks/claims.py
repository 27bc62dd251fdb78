"""How long `prove` and `find` take over claims that players might ask about."""

import sys
from statistics import median
from time import process_time

from jantrick import Rules, verify

LIMIT = 30  # seconds for each claim
THREE, FOUR = Rules(3), Rules(4)
FORCED, LAST_RESORT = Rules(3, void_bomb="forced"), Rules(4, void_bomb="last-resort")
VOID, NEXT_TRICK = Rules(4, break_on="void"), Rules(3, break_timing="next-trick")
SUITS = "(ROCK, SCISSORS, PAPER)"
LEGALITY = """all(
    (c in p.legal) == (
        (c.suit == p.led or not any(d.suit == p.led for d in p.hand))
        and (p.broken or not c.is_bomb or c.suit != p.led
             or all(d.is_bomb for d in p.hand if d.suit == p.led))
    )
    for p in plays if p.place > 0 for c in p.hand
)"""

# The outcome, which also says whether `prove` or `find` is asked; the rules; and the claim.
SUITE = [
    ("proved", FOUR, "break_trick <= 7"),
    ("refuted", FOUR, "break_trick <= 6"),
    ("proved", THREE, "break_trick <= 10"),
    ("found", THREE, "break_trick == 10"),
    ("found", FORCED, "bombs[0] == 9"),
    ("impossible", FOUR, "min(scores) == max(scores)"),
    ("found", THREE, "min(scores) == max(scores)"),
    ("proved", FOUR, "sum(t.points for t in tricks) == -9"),
    ("proved", FOUR, "all(-33 <= score <= 24 for score in scores)"),
    ("found", THREE, "scores[0] == 27"),
    ("found", FOUR, "scores[0] == -33"),
    ("found", VOID, "all(score < 0 for score in scores)"),
    ("found", FOUR, "tricks_won[0] == 9"),
    ("proved", THREE, "all(t.broken or not t.cards[0].is_bomb for t in tricks[:3])"),
    ("refuted", THREE, "all(t.broken or not t.cards[0].is_bomb for t in tricks[:4])"),
    ("refuted", FOUR, "tricks_won[0] > 0 or not all(c in hands[0] for c in (R12, S12, P12))"),
    (
        "proved",
        FOUR,
        "all(t.winner == t.leader for t in tricks if t.suits == 3 and t.cards[0].rank == 1)",
    ),
    ("found", FOUR, "all(t.suits == 1 for t in tricks)"),
    ("found", THREE, "all(t.suits == 3 for t in tricks)"),
    ("found", FOUR, "sum(t.clause == 'trick.tie' for t in tricks) >= 5"),
    ("found", FOUR, "bombs[0] == 0 and sum(c.is_bomb for c in hands[0]) == 9"),
    ("proved", FOUR, "any(sum(c.is_bomb for c in hand) >= 3 for hand in hands)"),
    (
        "proved",
        THREE,
        f"all(any(sum(c.suit == s for c in h) >= 4 for s in {SUITS}) for h in hands)",
    ),
    ("impossible", FOUR, "sum(t.suits == 1 and t.cards[0].suit == ROCK for t in tricks) > 3"),
    ("impossible", FOUR, "sum(t.suits == 1 for t in tricks) == 8"),
    (
        "proved",
        THREE,
        "all(scores[s] == sum(t.points for t in tricks if t.winner == s) for s in seats)",
    ),
    ("proved", FOUR, LEGALITY),
    ("refuted", FORCED, LEGALITY),
    ("proved", FOUR, "all(p.card in p.legal and p.legal <= p.hand for p in plays)"),
    ("proved", FOUR, "all(p.legal == p.hand for p in plays if p.broken and p.place == 0)"),
    (
        "proved",
        LAST_RESORT,
        "all(c.is_bomb for p in plays if p.card.is_bomb and not p.broken for c in p.legal)",
    ),
    (
        "proved",
        THREE,
        "all(q.card.suit != p.led for p in plays if p.card.suit != p.led "
        "for q in plays if q.trick > p.trick and q.seat == p.seat)",
    ),
    ("proved", VOID, "all(p.card.suit == p.led for p in plays if p.trick < break_trick)"),
    ("found", NEXT_TRICK, "sum(p.card.is_bomb and not p.broken for p in plays) == 3"),
    ("impossible", THREE, "sum(p.card.is_bomb and not p.broken for p in plays) > 1"),
    ("impossible", FOUR, "all(len(p.legal) == 1 for p in plays if p.seat == 0)"),
    ("found", FOUR, "any(p.trick == 1 and p.legal == p.hand and p.card.is_bomb for p in plays)"),
    ("proved", FOUR, "sum(p.card.is_bomb for p in plays) == 9"),
    ("proved", THREE, "all(len(p.hand) == 13 - p.trick for p in plays)"),
    ("proved", FOUR, "all(len(p.legal) == 1 for p in plays if p.trick == 9)"),
    (
        "refuted",
        FOUR,
        "all(tricks[p.trick - 1].winner != p.seat "
        "for p in plays if p.card.rank == 2 and p.card.suit == p.led)",
    ),
    ("proved", FOUR, "sum(p.card.suit != p.led for p in plays) != 1"),
]


def main() -> None:
    seconds, undecided = [], []
    for expected, rules, claim in SUITE:
        ask = verify.prove if expected in ("proved", "refuted") else verify.find
        start = process_time()
        outcome = ask(claim, rules, timeout=LIMIT).outcome
        seconds.append(process_time() - start)
        line = f"{rules}  {' '.join(claim.split())}"
        print(f"{seconds[-1]:5.1f} s  {outcome:10}  {line}", flush=True)
        if outcome == "unknown":
            undecided.append(line)
        elif outcome != expected:
            sys.exit(f"That claim should be {expected}.")
    decided, about_plays = len(SUITE) - len(undecided), sum("plays" in row[2] for row in SUITE)
    print(f"\n{len(SUITE)} claims, {about_plays} of them about plays")
    print(f"Decided within {LIMIT} s: {decided} ({decided / len(SUITE):.0%}; the target is 90%)")
    print(f"Median: {median(seconds):.1f} s of CPU time (the target is under 3 s)")
    for line in undecided:
        print(f"Undecided: {line}")


if __name__ == "__main__":
    main()
