"""One written deal as moves: who holds what, who plays each card, and who takes it."""

from collections.abc import Iterable, Iterator
from typing import Any

from attrs import evolve, frozen

from ..._old import (
    CARDS,
    Card,
    ChooseLeader,
    Clause,
    Deal,
    Move,
    Pass,
    Phase,
    Play,
    Reading,
    Refusal,
    Score,
    as_hand,
    points_under,
    winner_under,
)
from ..errors import FormatError
from .faults import Word
from .names import TABLE_SIZES
from .notes import no_such_seat
from .scores import check_against, check_alone
from .written import Entry, Record


@frozen
class Step:
    """A move, with the words that it was read from: one, or a pass's two cards."""

    move: Move
    words: tuple[Word, ...]
    deal: int
    trick: int | None
    names: tuple[str, ...] | None

    def word(self, at: int = 0) -> Word:
        return evolve(self.words[at], deal=self.deal, trick=self.trick, names=self.names)

    def refused(self, refusal: Refusal) -> FormatError:
        match self.move:
            case Pass(seat, _, to_previous):
                return self.word(refusal.card == to_previous).fault("pass", refusal, seat=seat)
            case Play(seat):
                kind = "not-held" if refusal.clause is Clause.PLAY_FROM_HAND else "play"
                return self.word().fault(kind, refusal, seat=seat)
        return self.word().fault("leader", refusal)


def located_fault(
    record: Record, players: int, deal: int | None, word: Word, *args: Any, **facts: Any
) -> FormatError:
    return evolve(word, deal=deal, names=record.names).fault(*args, players=players, **facts)


class DealSteps:
    def __init__(self, record: Record, reading: Reading, number: int, gaps: bool) -> None:
        self.record, self.reading, self.number, self.gaps = record, reading, number, gaps
        self.written, self.players = record.deals[number - 1], reading.rules.players
        self.entries = self.written.entries
        self.following = record.deals[number].start if number < len(record.deals) else None
        self.size = record.trick_count(self.players)
        self.taken: list[list[Card]] = [[] for _ in range(self.players)]

    def all(self) -> Iterator[Step]:
        hands = self._hands()
        if len(hands) == self.players:
            yield self._step(Deal([hands[seat] for seat in sorted(hands)]), self.written.start)
            yield from self._play()
        elif self.entries["pass"]:
            raise self._fault(self.entries["pass"][0].head, "pass-without-hands")
        elif self.written.only_scored:
            yield from self._only_scored()
        else:
            yield from self._with_hands_unwritten(hands)

    def scores(self) -> list[int]:
        """Each seat's points from the moves so far."""
        if self.written.only_scored:
            return self.entries["score"][0].numbers
        return [points_under(self.reading, as_hand(pile)) for pile in self.taken]

    def _hands(self) -> dict[int, list[Card]]:
        entries, is_position = self.entries["hand"], self.record.opening is not None
        missing = set(range(self.players)) - {self._seat(entry) for entry in entries}
        self._each_card_once(entries)
        is_whole = self.entries["pass"] or self._fill_a_table(entries)  # passes need every hand
        may_miss = (self.gaps or self._vouched_for()) and not is_whole
        if missing and (not may_miss if entries else is_position):
            raise self._cut_short() or self._hand_missing(min(missing))
        for entry in entries:
            if (count := len(entry.cards)) != self.size:
                uneven = Refusal(Clause.DEAL_HANDS)
                raise self._fault(entry.head, "hand-size", uneven, size=self.size, count=count)
        return self.written.hands

    def _fill_a_table(self, hands: list[Entry]) -> bool:
        """Whether they look like all the hands of a table, and so are no part of a larger one."""
        record = self.record
        if record.opening is not None and not record.stated.keys() & {"players", "names"}:
            return len(hands) in TABLE_SIZES
        cards = sum(len(hand.cards) for hand in hands)
        return len(hands) == record.rules.players or cards == len(CARDS)

    def _hand_missing(self, seat: int) -> FormatError:
        start = evolve(self.written.start, names=self.record.names)
        return start.fault("hand-missing", seat=seat, players=self.players)

    def _vouched_for(self) -> bool:
        """Whether a score or a stated order guards against tricks written in the other order."""
        return bool(self.entries["score"]) or self.record.by_seat is not None

    def _only_scored(self) -> Iterator[Step]:
        if not self.gaps:
            raise self._fault(self.entries["score"][0].head, "only-score")
        for entry in self.entries["leader"]:
            yield self._step(ChooseLeader(self._seat(entry)), entry.value)
        [entry] = self.entries["score"]
        check_alone(entry, self.players, self._fault, own_scoring=bool(self.reading.score))
        yield self._step(Score(), entry.head)

    def _with_hands_unwritten(self, written: dict[int, list[Card]]) -> Iterator[Step]:
        """The hands follow from the tricks, so the score is checked before any card is judged."""
        self._each_card_once(self.entries["trick"])
        holders = {card: seat for seat, hand in written.items() for card in hand}
        hands: list[list[Card]] = [[] for _ in range(self.players)]
        moves = []
        for step in self._play():
            moves.append(step)
            if isinstance(step.move, Play):
                seat, card = step.move.seat, step.move.card
                if holders.get(card) != (seat if seat in written else None):
                    raise step.refused(Refusal(Clause.PLAY_FROM_HAND, card))
                hands[seat].append(card)
        if self._vouched_for() and all(len(hand) == self.size for hand in hands):
            yield self._step(Deal(hands), self.written.start)
        elif (moves or written) and not self.gaps:
            raise self._cut_short() or self.written.start.fault("needs-hands")
        yield from moves

    def _play(self) -> Iterator[Step]:
        """All that follows the hands."""
        entries, leader = self.entries, 0
        yield from self._passes()
        if entries["leader"]:
            leader = self._seat(entries["leader"][0])
            yield self._step(ChooseLeader(leader), entries["leader"][0].value)
        elif entries["trick"]:
            raise self._fault(entries["trick"][0].value, "no-leader")
        elif self.record.opening is not None:
            yield self._step(ChooseLeader(leader), self.written.start)
        end = entries["score"][0].head if entries["score"] else self.following
        for trick, entry in enumerate(entries["trick"], 1):
            if trick > self.size:
                raise self._fault(entry.head, "too-many-tricks")
            may_stop = trick == len(entries["trick"]) and not end
            played = self._in_played_order(entry, trick, leader, may_stop)
            for seat, (word, card) in played.items():
                yield self._step(Play(seat, card), word, trick=trick)
            if len(played) == self.players:
                cards = tuple(card for _, card in played.values())
                leader = list(played)[winner_under(self.reading, cards)]
                self.taken[leader] += cards
                self._check_claim(entry, trick, "winner", leader, card=played[leader][1])
                if entry.cells and trick == self.size:  # a spreadsheet needs no row of scores
                    end = end or entry.head
        if end:
            yield self._scored(end)

    def _in_played_order(
        self, entry: Entry, trick: int, leader: int, may_stop: bool
    ) -> dict[int, tuple[Word, Card]]:
        """A trick's cards by seat, the leader's first."""
        self._check_claim(entry, trick, "leader", leader)
        count = len(entry.cards)
        seats = [(leader + place) % self.players for place in range(self.players)]
        for seat in seats[:count] if may_stop else seats:
            if entry.cells and not entry.cells[seat].typed:
                raise self._fault(evolve(entry.cells[seat], trick=trick), "blank-card", seat=seat)
        if count > self.players or (count < self.players and not may_stop):
            raise self._fault(evolve(entry.head, trick=trick), "trick-size", count=count)
        seats = seats[:count]
        cards = dict(zip(sorted(seats) if self.record.by_seat else seats, entry.cards, strict=True))
        return {seat: cards[seat] for seat in seats}

    def _check_claim(self, entry: Entry, trick: int, role: str, seat: int, **facts: Any) -> None:
        if role in entry.claims and entry.claims[role][1] != seat:
            word = evolve(entry.claims[role][0], trick=trick)
            raise self._fault(word, f"trick-{role}", seat=seat, **facts)

    def _scored(self, end: Word) -> Step:
        if (finished := sum(map(len, self.taken)) // self.players) < self.size:
            early = Refusal(Clause.TURN_PHASE)
            raise self._fault(end, "unfinished", early, count=finished, size=self.size)
        for entry in self.entries["score"]:
            usual = [points_under(self.reading.rules, as_hand(pile)) for pile in self.taken]
            if entry.numbers == usual != self.scores():
                raise self._fault(entry.value, "usual-score", scores=self.scores())
            check_against(entry, self.scores(), self._fault)
        return self._step(Score(), end)

    def _passes(self) -> Iterator[Step]:
        entries, waiting, passing = (
            self.entries,
            set(range(self.players)),
            self.reading.rules.passing,
        )
        for entry in entries["pass"]:
            if not passing:
                raise self._fault(entry.head, "pass-unwanted", Refusal(Clause.TURN_PHASE))
            (first, to_next), (second, to_previous) = entry.cards
            waiting.discard(seat := self._seat(entry))
            yield self._step(Pass(seat, to_next, to_previous), first, second)
        if passing and waiting and entries["leader"]:
            early = Refusal(Clause.TURN_PHASE, phase=Phase.PASSING)
            raise self._fault(entries["leader"][0].head, "pass-missing", early, seat=min(waiting))

    def _seat(self, entry: Entry) -> int:
        [seat] = entry.numbers
        if seat not in range(self.players):
            raise no_such_seat(entry.value, seat, self.players)
        return seat

    def _each_card_once(self, entries: Iterable[Entry]) -> None:
        seen: dict[Card, Word] = {}
        for entry in entries:
            for word, card in entry.cards:
                if card in seen:
                    raise self._fault(word, "twice", line=seen[card].line)
                seen[card] = word

    def _cut_short(self) -> FormatError | None:
        """The bad line at which this deal ends, which is then why something is missing."""
        return None if self.following else self.record.fault

    def _step(self, move: Move, *words: Word, trick: int | None = None) -> Step:
        return Step(move, words, self.number, trick, self.record.names)

    def _fault(self, word: Word, *args: Any, **facts: Any) -> FormatError:
        return located_fault(self.record, self.players, self.number, word, *args, **facts)
