"""How long `prove`, `find` and `bounds` take over questions that players might ask."""

import sys
from random import Random
from statistics import median
from time import process_time

import jantrick as jt
from jantrick import CardSet, Rules, State, View, verify

LIMIT = 30  # seconds for each claim
THREE, FOUR = Rules(3), Rules(4)
FORCED, LAST_RESORT = Rules(3, void_bomb="forced"), Rules(4, void_bomb="last-resort")
VOID, NEXT_TRICK = Rules(4, break_on="void"), Rules(3, break_timing="next-trick")
SUITS = "(ROCK, SCISSORS, PAPER)"
# True, as the tests prove in smaller steps, but the solver runs out of time.
OUT_OF_REACH = "all(scores[s] == sum(t.points for t in tricks if t.winner == s) for s in seats)"
LEGALITY = """all(
    (c in p.legal) == (
        (c.suit == p.led or not any(d.suit == p.led for d in p.hand))
        and (p.broken or not c.is_bomb or c.suit != p.led
             or all(d.is_bomb for d in p.hand if d.suit == p.led))
    )
    for p in plays if p.place > 0 for c in p.hand
)"""

Outcome = str | tuple[int | None, int | None]
About = Rules | View | State | CardSet
# The outcome, which also says which function is asked; the rules or what is given; and the claim.
Question = tuple[Outcome, About, str]

OF_EVERY_DEAL: list[Question] = [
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
    ("proved", THREE, OUT_OF_REACH),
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


def after(rules: Rules, moves: int) -> State:
    """A match after that many random passes and plays."""
    state, rng = jt.advance(jt.new_match(rules, seed=1)), Random(1)
    for _ in range(moves):
        state = jt.advance(jt.apply(state, rng.choice(jt.legal_moves(state))))
    return state


HOUSE = Rules(4, bomb_points=-3, all_bombs=50, tie="last", breaking=False)
HAND_OF_FOUR = CardSet(jt.parse_cards("R1 R3 R7 S2 S6 S12 P4 P5 P9"))
HAND_OF_THREE = CardSet(jt.parse_cards("R2 R6 R10 R11 R12 S1 S3 S9 S10 P3 P8 P12"))
AHEAD = "all(scores[0] > scores[s] for s in seats[1:])"

FROM_A_SEAT: list[Question] = [
    ((-33, 24), FOUR, "scores[0]"),
    ((-36, 27), THREE, "scores[0]"),
    ((1, 7), FOUR, "break_trick"),
    ("proved", FOUR, "sum(c.is_bomb for c in hands[0]) <= sum(c.is_bomb for c in dealt[0]) + 2"),
    ("impossible", THREE, "any(passes[s][0] in hands[s] for s in seats)"),
    ((-33, 24), HAND_OF_FOUR, "scores[0]"),
    ("found", HAND_OF_THREE, "bombs[0] == 0 and not any(c.is_bomb for c in passes[0])"),
    ((0, 12), HAND_OF_THREE, "tricks_won[0]"),
    ("found", jt.view(after(FOUR, 4 + 14), 0), AHEAD),
    ((-24, 16), jt.view(after(FOUR, 4 + 14), 0), "scores[0]"),
    ("proved", jt.view(after(FOUR, 4 + 24), 0), "scores[0] >= -20"),
    ((-33, 45), jt.view(after(THREE, 3 + 16), 1), "scores[1] - scores[0]"),
    ("found", jt.view(after(THREE, 3 + 22), 0), "all(c.is_bomb for c in plays[-1].hand)"),
    ((-30, 12), after(THREE, 3 + 12), "scores[2]"),
    ((-20, 20), jt.view(after(HOUSE, 4 + 6), 3), "scores[3]"),
]
SUITE = OF_EVERY_DEAL + FROM_A_SEAT


def outcome_of(question: Question, timeout: float) -> Outcome:
    expected, about, claim = question
    rules, given = (about, None) if isinstance(about, Rules) else (None, about)
    if isinstance(expected, tuple):
        found = verify.bounds(claim, rules, given=given, timeout=timeout)
        return "unknown" if None in (found.low, found.high) else (found.low, found.high)
    ask = verify.prove if expected in ("proved", "refuted") else verify.find
    return ask(claim, rules, given=given, timeout=timeout).outcome


def measure(title: str, questions: list[Question]) -> None:
    seconds, undecided = [], 0
    for question in questions:
        expected, about, claim = question
        start = process_time()
        outcome = outcome_of(question, LIMIT)
        seconds.append(process_time() - start)
        print(f"{seconds[-1]:5.1f} s  {outcome!s:10}  {about!r}  {' '.join(claim.split())}")
        undecided += outcome == "unknown"
        if outcome not in (expected, "unknown"):
            sys.exit(f"That should be {expected}.")
    decided = len(questions) - undecided
    print(f"\n{len(questions)} questions {title}")
    print(
        f"Decided within {LIMIT} s: {decided} ({decided / len(questions):.0%}; the target is 90%)"
    )
    print(f"Median: {median(seconds):.1f} s of CPU time (the target is under 3 s)")
    print(f"Slowest: {max(seconds):.1f} s\n", flush=True)


if __name__ == "__main__":
    measure("about every deal", OF_EVERY_DEAL)
    measure("about a hand, a position, the pass or bounds", FROM_A_SEAT)
