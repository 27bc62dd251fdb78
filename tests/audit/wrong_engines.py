"""An engine in small overridable parts, and subtly wrong ones made by changing one part.

Run as a script it speaks the audit's protocol: `wrong_engines.py NAME RULES-AS-JSON`.
"""

import json
import sys
from dataclasses import dataclass

BEATS = {"R": "S", "S": "P", "P": "R"}


def rank(card):
    return int(card[1:])


def suits(cards):
    return {card[0] for card in cards}


@dataclass
class Engine:
    break_on: str = "bomb"
    void_bomb: str = "optional"
    break_timing: str = "immediate"
    first_leader: str = "draw"
    bomb_points: int = -4
    all_bombs: int = 0
    tie: str = "first"
    breaking: bool = True

    def bomb(self, card):
        return rank(card) in (3, 6, 9)

    def breaks(self, trick):
        return any(map(self.bomb, trick)) or (self.break_on == "void" and len(suits(trick)) > 1)

    def broken(self, tricks, trick):
        seen = [*tricks, trick] if self.break_timing == "immediate" else tricks
        return any(map(self.breaks, seen)) or not self.breaking

    def led(self, trick):
        return trick[0][0]

    def spare_bombs(self, cards):
        return [card for card in cards if not self.bomb(card)] or cards

    def lead(self, hand, broken):
        return hand if broken else self.spare_bombs(hand)

    def follow(self, following, hand, broken):
        return following if broken else self.spare_bombs(following)

    def discard(self, hand, broken):
        if broken or self.void_bomb == "optional":
            return hand
        if self.void_bomb == "forced":
            return list(filter(self.bomb, hand)) or hand
        return self.spare_bombs(hand)

    def legal(self, players, hand, tricks, trick):
        broken = self.broken(tricks, trick)
        if not trick:
            return self.lead(hand, broken)
        following = [card for card in hand if card[0] == self.led(trick)]
        return self.follow(following, hand, broken) if following else self.discard(hand, broken)

    def highest(self, cards):
        return max(cards, key=rank)

    def of_two_suits(self, trick):
        return self.highest([card for card in trick if BEATS[card[0]] in suits(trick)])

    def of_three_suits(self, trick):
        return min(trick if self.tie == "first" else reversed(trick), key=rank)

    def winner(self, trick):
        decide = [self.highest, self.of_two_suits, self.of_three_suits][len(suits(trick)) - 1]
        return trick.index(decide(trick))

    def points(self, cards):
        bonus = self.all_bombs if sum(map(self.bomb, cards)) == 9 else 0
        return sum(self.bomb_points if self.bomb(card) else 1 for card in cards) + bonus

    def next_leader(self, last_first_leader, last_winner):
        return last_first_leader + 1 if self.first_leader == "rotate" else last_winner

    def scores(self, piles):
        return list(map(self.points, piles))

    def deal(self, hands, leader, plays, passes=()):
        players, hands = len(hands), list(map(set, hands))
        for seat, cards in enumerate(passes):
            hands[seat] -= set(cards)
            hands[(seat + 1) % players].add(cards[0])
            hands[seat - 1].add(cards[1])
        tricks, legal, winners, piles = [], [], [], [[] for _ in hands]
        for start in range(0, len(plays), players):
            trick = plays[start : start + players]
            for place in range(players):
                hand = hands[(leader + place) % players] - set(plays[:start])
                legal.append(self.legal(players, list(hand), tricks, trick[:place]))
            leader = (leader + self.winner(trick)) % players
            winners.append(leader)
            piles[leader] += trick
            tricks.append(trick)
        hands = list(map(list, hands))
        return {"hands": hands, "legal": legal, "winners": winners, "scores": self.scores(piles)}

    def match(self, players, deals):
        played, leader = [], None
        for deal in deals:
            if deal["leader"] is None:
                leader = self.next_leader(leader, played[-1]["winners"][-1]) % players
            else:
                leader = deal["leader"]
            played.append(self.deal(**deal | {"leader": leader}))
        totals = [sum(deal["scores"][seat] for deal in played) for seat in range(players)]
        winners = [seat for seat in range(players) if totals[seat] == max(totals)]
        return {"deals": played, "totals": totals, "winners": winners}

    def answer(self, ask, **question):
        if ask == "match":
            return self.match(**question)
        key = {"legal": "cards", "winner": "index", "points": "points"}[ask]
        return {key: getattr(self, ask)(**question)}


def _best_so_far(self, trick):
    best = trick[0]
    for card in trick[1:]:
        stronger = rank(card) > rank(best) if card[0] == best[0] else BEATS[card[0]] == best[0]
        best = card if stronger else best
    return trick.index(best)


def _legal_unless(condition, wrong):
    def legal(self, players, hand, tricks, trick):
        right = Engine.legal(self, players, hand, tricks, trick)
        return wrong(self, hand, right) if condition(self, players, hand, tricks, trick) else right

    return {"legal": legal}


def _breaks_only(counts):
    """Sees a bomb as the break only if `counts(place, card, trick)`."""
    return {
        "breaks": lambda self, trick: any(
            self.bomb(card) and counts(place, card, trick) for place, card in enumerate(trick)
        )
    }


# For each: the clause to be cited (`None` where several would do), and the parts replaced.
WRONG = {
    "leads bombs freely": ("play.no-bomb-lead", {"lead": lambda self, hand, broken: hand}),
    "has no lead from only bombs": (
        "play.no-bomb-lead",
        {"lead": lambda self, hand, broken: [c for c in hand if broken or not self.bomb(c)]},
    ),
    "leads a bomb from a suit of only bombs": (
        "play.no-bomb-lead",
        {
            "lead": lambda self, hand, broken: [
                card
                for suit in "RSP"
                for card in Engine.lead(self, [c for c in hand if c[0] == suit], broken)
            ]
        },
    ),
    "never frees the lead": (
        "break.trigger",
        {"lead": lambda self, hand, broken: self.spare_bombs(hand)},
    ),
    "follows with bombs freely": ("play.no-bomb-follow", {"follow": lambda self, f, hand, b: f}),
    "need not follow with only bombs": (
        "play.follow-suit",
        {
            "follow": lambda self, following, hand, broken: (
                hand
                if not broken and all(map(self.bomb, following))
                else Engine.follow(self, following, hand, broken)
            )
        },
    ),
    "need not follow after the break": (
        "play.follow-suit",
        {"follow": lambda self, f, hand, broken: hand if broken else self.spare_bombs(f)},
    ),
    "offers only one of several forced bombs": (
        "play.no-bomb-follow",
        {
            "follow": lambda self, following, hand, broken: (
                following if broken else [c for c in following if not self.bomb(c)] or following[:1]
            )
        },
    ),
    "follows the last card": ("play.follow-suit", {"led": lambda self, trick: trick[-1][0]}),
    "discards no bomb on the first trick": (
        "play.void-bomb",
        _legal_unless(
            lambda self, players, hand, tricks, trick: (
                trick and not tricks and trick[0][0] not in suits(hand)
            ),
            lambda self, hand, right: self.spare_bombs(hand),
        ),
    ),
    "frees bombs for the last three tricks": (
        None,
        _legal_unless(
            lambda self, players, hand, tricks, trick: not trick and len(hand) <= 3,
            lambda self, hand, right: hand,
        ),
    ),
    "plays nothing to the last trick of four seats": (
        None,
        _legal_unless(
            lambda self, players, hand, tricks, trick: players == 4 and len(hand) == 1,
            lambda self, hand, right: [],
        ),
    ),
    "offers a card that it doesn't hold": (
        "play.from-hand",
        _legal_unless(
            lambda self, players, hand, tricks, trick: "S11" in hand,
            lambda self, hand, right: list({*right, "S1"}),
        ),
    ),
    "a led bomb is no break": ("break.trigger", _breaks_only(lambda place, card, trick: place)),
    "a fourth card is no break": ("break.trigger", _breaks_only(lambda place, *_: place < 3)),
    "P9 is no break": ("break.trigger", _breaks_only(lambda place, card, trick: card != "P9")),
    "a followed bomb is no break": (
        "break.trigger",
        _breaks_only(lambda place, card, trick: not place or card[0] != trick[0][0]),
    ),
    "a discarded bomb is no break": (
        "break.trigger",
        _breaks_only(lambda place, card, trick: card[0] == trick[0][0]),
    ),
    "forgets the break after a trick": (
        "break.trigger",
        {"broken": lambda self, tricks, trick: any(map(self.breaks, [*tricks[-1:], trick]))},
    ),
    "a second bomb undoes the break": (
        "break.trigger",
        {"broken": lambda self, ts, t: sum(self.bomb(c) for each in [*ts, t] for c in each) == 1},
    ),
    "three suits break": (
        "break.trigger",
        {"breaks": lambda self, trick: Engine.breaks(self, trick) or len(suits(trick)) == 3},
    ),
    "12 is a bomb": ("score.cards", {"bomb": lambda self, card: rank(card) % 3 == 0}),
    "ranks compare as text": (
        None,
        {"highest": lambda self, cards: max(cards, key=lambda card: card[1:])},
    ),
    "1 is high": (
        None,
        {"highest": lambda self, cards: max(cards, key=lambda c: rank(c) - 2 & 15)},
    ),
    "P11 beats P12": (
        None,
        {"highest": lambda self, cards: max(cards, key=lambda c: 13 if c == "P11" else rank(c))},
    ),
    "keeps the best card so far": (None, {"winner": _best_so_far}),
    "counts places from 1": (None, {"winner": lambda self, trick: Engine.winner(self, trick) + 1}),
    "ignores a fourth card": (None, {"winner": lambda self, trick: Engine.winner(self, trick[:3])}),
    "the led suit beats the other": (
        "trick.two-suits",
        {"of_two_suits": lambda self, t: self.highest([c for c in t if c[0] == self.led(t)])},
    ),
    "paper loses to rock": (
        "trick.two-suits",
        {
            "of_two_suits": lambda self, trick: self.highest(
                [card for card in trick if card[0] == min(suits(trick), key="RSP".index)]
            )
        },
    ),
    "the last of a tie wins": (
        "trick.tie",
        {"of_three_suits": lambda self, trick: min(reversed(trick), key=rank)},
    ),
    "janken settles a tie": (
        "trick.tie",
        {
            "of_three_suits": lambda self, trick: (
                self.of_two_suits(tied)
                if len(tied := [c for c in trick if rank(c) == min(map(rank, trick))]) == 2
                else tied[0]
            )
        },
    ),
    "the leader wins any three-way tie": (
        "trick.tie",
        {
            "of_three_suits": lambda self, trick: (
                trick[0]
                if sorted(map(rank, trick))[2] == min(map(rank, trick))
                else min(trick, key=rank)
            )
        },
    ),
    "a bomb can't win among three suits": (
        None,
        {"of_three_suits": lambda self, trick: min(self.spare_bombs(trick), key=rank)},
    ),
    "a bomb also counts as a card": (
        "score.cards",
        {"points": lambda self, cards: len(cards) - 4 * sum(map(self.bomb, cards))},
    ),
    "a bomb costs three": (
        "score.cards",
        {"points": lambda self, cards: sum(-3 if self.bomb(card) else 1 for card in cards)},
    ),
    "every bomb shoots the moon": (
        "score.cards",
        {
            "points": lambda self, cards: (
                Engine.points(self, cards) * (sum(map(self.bomb, cards)) < 9)
            )
        },
    ),
    "taking nothing earns a bonus": (
        "score.cards",
        {"points": lambda self, cards: Engine.points(self, cards) if cards else 5},
    ),
}


def engine_named(name, **reading):
    return type("Variant", (Engine,), {} if name == "right" else WRONG[name][1])(**reading)


if __name__ == "__main__":
    engine = engine_named(sys.argv[1], **json.loads(sys.argv[2]))
    for line in sys.stdin:
        print(json.dumps(engine.answer(**json.loads(line))))
