"""One written deal, followed card by card: who holds what, who plays it and who takes it."""

from collections.abc import Iterable, Sequence
from functools import reduce
from typing import Any

from attrs import evolve

from .. import (
    Card,
    ChooseLeader,
    Clause,
    Deal,
    FormatError,
    IllegalMove,
    Move,
    Pass,
    Phase,
    Play,
    Refusal,
    Rules,
    Score,
    apply,
)
from .._reading import Reading, Table, points_under
from .._support import bit_of, card_set, dealing, kernel, mask_of, options_of, winners_of
from .faults import Word
from .names import TABLE_SIZES
from .scores import deal_sums, differences, is_possible, slips
from .written import Entry, Record


class FollowedDeal:
    """Whether a card is legal isn't asked here. `follow` raises a slip, and keeps all above it."""

    def __init__(self, record: Record, reading: Reading, number: int, totals: Sequence[int]):
        self.record, self.reading, self.number, self.totals = record, reading, number, totals
        self.written, self.players = record.deals[number - 1], reading.rules.players
        self.entries, self.size = self.written.entries, record.trick_count(self.players)
        self.is_last = number == len(record.deals)
        self.steps: list[tuple[Move, Word]] = []  # with a `Deal` first, if every hand is known
        self.hands = [0] * self.players  # what each seat is known to have held at the first lead
        self.unseen = kernel.DECK  # the cards in none of those
        self.lead: tuple[int, Word] | None = None
        self.plays: list[tuple[int, Card, Word]] = []
        self.winners: list[int] = []
        self.scores = (0,) * self.players

    @property
    def moves(self) -> list[Move]:
        return [move for move, _ in self.steps]

    @property
    def is_dealt(self) -> bool:
        return bool(self.steps) and isinstance(self.steps[0][0], Deal)

    @property
    def is_complete(self) -> bool:
        return self.written.only_scored or len(self.winners) == self.size

    def follow(self) -> None:
        entries = self.entries
        if self.number > self.reading.rules.deal_count:
            over = Refusal(Clause.TURN_PHASE, phase=Phase.FINISHED)
            raise self.written.start.fault("too-many-deals", over, deals=len(self.record.deals))
        self._hands()
        self._passes()
        if entries["leader"]:
            self.lead = self._seat(entries["leader"][0]), self._at(entries["leader"][0].value)
        elif entries["trick"]:
            raise self.fault(entries["trick"][0].value, "no-leader")
        elif self.record.opening is not None:
            self.lead = 0, self.written.start
        if self.lead:
            self.steps.append((ChooseLeader(self.lead[0]), self.lead[1]))
        self._play()

    def _hands(self) -> None:
        entries, hands = self.entries["hand"], self.written.hands
        missing = set(range(self.players)) - {self._seat(entry) for entry in entries}
        self._each_card_once(entries)
        if missing and (self._needs_all_hands() if entries else self.record.opening is not None):
            start = evolve(self.written.start, names=self.record.names)
            fault = start.fault("hand-missing", seat=min(missing), players=self.players)
            raise (self.record.fault if self.is_last else None) or fault
        for entry in entries:
            if (count := len(entry.cards)) != self.size:
                uneven = Refusal(Clause.DEAL_HANDS)
                raise self.fault(entry.head, "hand-size", uneven, size=self.size, count=count)
        self.hands = [sum(map(bit_of, hands.get(seat, []))) for seat in range(self.players)]
        self.unseen -= sum(self.hands)
        if not missing:
            self._deal()
        elif self.entries["pass"]:
            raise self.fault(self.entries["pass"][0].head, "pass-without-hands")
        else:
            self._each_card_once(self.entries["trick"])

    def _needs_all_hands(self) -> bool:
        """Passes do. And hands that look like all of a table's are no part of a larger one."""
        record, count = self.record, len(self.entries["hand"])
        if self.entries["pass"] or count == record.rules.players:
            return True
        if record.opening is not None and not record.stated.keys() & {"players", "names"}:
            return count in TABLE_SIZES
        return sum(map(len, self.written.hands.values())) == kernel.DECK.bit_count()

    def _deal(self) -> None:
        self.steps.insert(0, (Deal(map(card_set, self.hands)), self.written.start))
        self.unseen = 0

    def _passes(self) -> None:
        entries, rules = self.entries["pass"], self.reading.rules
        if entries and not rules.passing:
            raise self.fault(entries[0].head, "pass-unwanted", Refusal(Clause.TURN_PHASE))
        for entry in entries:
            (first, to_next), (second, to_previous) = entry.cards
            move = Pass(self._seat(entry), to_next, to_previous)
            try:
                state: Any = reduce(apply, [*self.moves, move], dealing(rules, None))
            except IllegalMove as error:
                word = second if error.refusal.card == to_previous else first
                raise self.fault(word, "pass", error.refusal, seat=move.seat) from None
            self.hands = list(map(mask_of, state.hands))
            self.steps.append((move, first))
        waiting = set(range(self.players)) - {entry.numbers[0] for entry in entries}
        if rules.passing and waiting and self.entries["leader"] and not self.written.only_scored:
            early = Refusal(Clause.TURN_PHASE, phase=Phase.PASSING)
            word = self.entries["leader"][0].head
            raise self.fault(word, "pass-missing", early, seat=min(waiting))

    def _play(self) -> None:
        tricks, written = self.entries["trick"], self.entries["score"]
        table = Table(self.reading, self.lead[0] if self.lead else 0)
        end = None if self.is_last else self.record.deals[self.number].start
        end = written[0].head if written else end
        for trick, entry in enumerate(tricks, 1):
            if trick > self.size:
                raise self.fault(entry.head, "too-many-tricks")
            self._check_claim(entry, "trick-leader", [table.seat])
            cards = self._by_seat(entry, table.seat, trick == len(tricks) and not end)
            for seat, (word, card) in cards.items():
                self._play_card(table, seat, card, self._at(word, trick))
            if not table.trick:
                self.winners.append(table.seat)
                self._check_claim(entry, "trick-winner", [table.seat], card=cards[table.seat][1])
                if entry.cells and trick == self.size:  # a spreadsheet needs no row of scores
                    end = end or entry.value
        self.scores = table.scores()
        if end and not self.is_complete:
            early = Refusal(Clause.TURN_PHASE)
            raise self.fault(end, "unfinished", early, count=len(self.winners), size=self.size)
        if written:
            self._check_scores(written[0], table)
            self._check_claim(written[0], "deal-winner", winners_of(self.scores))
        if end and self.plays:
            self.steps.append((Score(), end))
        # Without hands, only a score or a stated order shows that the order was taken rightly.
        is_vouched_for = written or self.record.by_seat is not None
        if self.plays and self.is_complete and is_vouched_for and not self.is_dealt:
            self._deal()

    def _by_seat(self, entry: Entry, leader: int, may_stop: bool) -> dict[int, tuple[Word, Card]]:
        """A trick's cards, the leader's first."""
        count, trick, options = len(entry.cards), entry.head.trick, options_of(self.reading.rules)
        seats = [kernel.seat_after(options, leader, place) for place in range(self.players)]
        for seat in seats[:count] if may_stop else seats:
            if entry.cells and not entry.cells[seat].typed:
                raise self.fault(evolve(entry.cells[seat], trick=trick), "blank-card", seat=seat)
        if count > self.players or (count < self.players and not may_stop):
            raise self.fault(entry.head, "trick-size", count=count)
        seats = seats[:count]
        cards = dict(zip(sorted(seats) if self.record.by_seat else seats, entry.cards, strict=True))
        return {seat: cards[seat] for seat in seats}

    def _play_card(self, table: Table, seat: int, card: Card, word: Word) -> None:
        if self.hands[seat].bit_count() < self.size:
            self.hands[seat] |= bit_of(card) & self.unseen
            self.unseen &= ~bit_of(card)
        if not bit_of(card) & self.hands[seat] & ~sum(table.taken) or card in table.trick:
            raise word.fault("not-held", Refusal(Clause.PLAY_FROM_HAND, card), seat=seat)
        self.plays.append((seat, card, word))
        self.steps.append((Play(seat, card), word))
        table.play(card)

    def _check_claim(self, entry: Entry, role: str, seats: Sequence[int], **facts: Any) -> None:
        word, seat = entry.claims.get(role, (entry.head, seats[0]))
        if seat not in seats:
            raise self.fault(evolve(word, trick=entry.head.trick), role, seat=seats[0], **facts)

    def _check_scores(self, entry: Entry, table: Table) -> None:
        """Holds written scores to those of the tricks, or else to what the deck can give."""
        reading, record, running = self.reading, self.record, bool(self.record.running)
        written, sums = self._one_each(entry), deal_sums(reading.rules)
        written = differences([self.totals, written])[1] if running else written
        self.scores = scores = self.scores if self.plays else tuple(written)
        if tuple(written) == scores and (self.plays or reading.score):
            return
        if self.plays and written == [points_under(Rules(), card_set(p)) for p in table.taken]:
            kind = "usual-score"
        elif not (self.plays or any(written) or 0 in sums):
            kind = "no-points"
        elif self.plays and sum(written) == sum(scores):
            kind = "score"
        elif self.plays or sum(written) not in sums:
            rows = [each.numbers for deal in record.deals for each in deal.entries["score"]]
            rows = differences(rows) if running else rows
            if slips(rows, reading, running) > 1:  # no slip: the scores were kept in another way
                raise entry.value.fault("sums", found=list(map(sum, rows[:8])), sums=sums)
            kind = "score-sum" if self.plays else "sum"
        elif is_possible(written, reading.rules):
            return
        else:
            kind = "impossible-score"
        facts = {"scores": scores, "total": sum(scores), "written": written, "sum": sum(written)}
        raise self.fault(entry.first_off(written, scores), kind, sums=sums, **facts)

    def _one_each(self, entry: Entry) -> list[int]:
        if len(entry.numbers) != self.players:
            raise self.fault(entry.value, "score-count", count=len(entry.numbers))
        return entry.numbers

    def check_total(self, totals: Sequence[int]) -> None:
        for entry in self.entries["total"]:
            if (given := self._one_each(entry)) != list(totals):
                raise entry.first_off(given, totals).fault("total", scores=totals, written=given)

    def _seat(self, entry: Entry) -> int:
        [seat] = entry.numbers
        if seat not in range(self.players):
            refusal = Refusal(Clause.DEAL_PLAYERS, seat=seat if seat >= 0 else None)
            raise entry.value.fault("no-such-seat", refusal, players=self.players)
        return seat

    def _each_card_once(self, entries: Iterable[Entry]) -> None:
        seen: dict[Card, Word] = {}
        for entry in entries:
            for word, card in entry.cards:
                if card in seen:
                    raise self.fault(word, "twice", line=seen[card].line)
                seen[card] = word

    def _at(self, word: Word, trick: int | None = None) -> Word:
        return evolve(word, deal=self.number, trick=trick or word.trick, names=self.record.names)

    def fault(self, word: Word, *args: Any, **facts: Any) -> FormatError:
        return self._at(word).fault(*args, players=self.players, **facts)
