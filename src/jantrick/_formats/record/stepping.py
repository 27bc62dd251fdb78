"""From what a record says to its moves, with every check that needs nobody's hand."""

from collections.abc import Callable, Iterable, Iterator

from attrs import evolve, frozen

from ..._rules import (
    CARDS,
    Card,
    ChooseLeader,
    Clause,
    Deal,
    Move,
    Pass,
    Phase,
    Play,
    Refusal,
    Rules,
    Score,
)
from ..errors import FormatError
from .faults import Word
from .parser import Entry, Record, WrittenDeal, no_such_seat

Judge = Callable[[tuple[Card, ...]], int]


@frozen
class Step:
    """A move, with the words that it was read from: one, or a pass's two cards."""

    move: Move
    words: tuple[Word, ...]
    deal: int
    trick: int | None = None

    def word(self, at: int = 0) -> Word:
        return evolve(self.words[at], deal=self.deal, trick=self.trick)

    def refused(self, refusal: Refusal) -> FormatError:
        match self.move:
            case Pass(seat, _, to_previous):
                return self.word(refusal.card == to_previous).fault("pass", refusal, seat=seat)
            case Play(seat):
                kind = "not-held" if refusal.clause is Clause.PLAY_FROM_HAND else "play"
                return self.word().fault(kind, refusal, seat=seat)
        return self.word().fault("leader", refusal)


def rules_of(record: Record, given: Rules | None) -> Rules:
    """The rules that the record is played under: `given` or its header's, as its deals allow."""
    rules = given or record.rules
    if record.opening is not None:
        fixed = evolve(rules, deals=1, passing=False)
        for name, word in record.stated.items():
            if not given and getattr(rules, name) != getattr(fixed, name):
                raise word.fault("position-rule")
        return fixed
    written = {key for deal in record.deals for key, entries in deal.entries.items() if entries}
    insists = "passing" in record.stated and record.rules.passing
    if "leader" in written and "pass" not in written and not insists:
        return evolve(rules, passing=False)
    return rules


def steps(record: Record, rules: Rules, judge: Judge, *, open_end: bool = False) -> Iterator[Step]:
    """The moves in order, until the first fault is raised. A position starts with a short `Deal`.

    With `open_end`, the last deal may lack both its hands and its score, and then has no `Deal`.
    """
    for number, written in enumerate(record.deals, 1):
        following = record.deals[number].start if number < len(record.deals) else None
        if number > rules.deal_count:
            over = Refusal(Clause.TURN_PHASE, phase=Phase.FINISHED)
            raise written.start.fault("too-many-deals", over, deals=len(record.deals))
        yield from _DealSteps(record, rules, judge, written, number, following).all(open_end)
    if record.fault:
        raise record.fault


@frozen
class _DealSteps:
    record: Record
    rules: Rules
    judge: Judge
    written: WrittenDeal
    number: int
    following: Word | None  # the next deal's first line

    def all(self, open_end: bool) -> Iterator[Step]:
        entries = self.written.entries
        if entries["hand"] or self.record.opening is not None:
            deal = self._dealt()
            yield Step(deal, (self.written.start,), self.number)
            yield from self._play(len(deal.hands[0]))
            return
        if entries["pass"]:
            raise self._fault(entries["pass"][0].head, "pass-without-hands")
        # The hands follow from the tricks, so the score is checked before any card is judged.
        self._each_card_once(entries["trick"])
        moves = list(self._play(len(CARDS) // self.rules.players))
        if entries["score"]:
            hands: list[list[Card]] = [[] for _ in range(self.rules.players)]
            for step in moves:
                if isinstance(step.move, Play):
                    hands[step.move.seat].append(step.move.card)
            yield Step(Deal(hands), (self.written.start,), self.number)
        elif moves and (self.following or not open_end):
            raise self._cut_short() or self.written.start.fault("needs-hands")
        yield from moves

    def _dealt(self) -> Deal:
        players, entries = self.rules.players, self.written.entries["hand"]
        hands = {self._seat(entry): entry for entry in entries}
        self._each_card_once(entries)
        is_position = self.record.opening is not None
        if missing := set(range(players)) - set(hands):
            fault = self.written.start.fault("hand-missing", seat=min(missing), players=players)
            raise self._cut_short() or fault
        size = len(entries[0].cards) if is_position else len(CARDS) // players
        for entry in entries:
            if (count := len(entry.cards)) != size:
                uneven = Refusal(Clause.DEAL_HANDS)
                raise self._fault(entry.head, "hand-size", uneven, size=size, count=count)
        return Deal([[card for _, card in hands[seat].cards] for seat in range(players)])

    def _play(self, size: int) -> Iterator[Step]:
        """All that follows the hands, in a deal of `size` tricks."""
        entries, players = self.written.entries, self.rules.players
        yield from self._passes()
        leader, scores, finished = 0, [0] * players, 0
        if entries["leader"]:
            leader = self._seat(entries["leader"][0])
            yield Step(ChooseLeader(leader), (entries["leader"][0].value,), self.number)
        elif entries["trick"]:
            raise self._fault(entries["trick"][0].value, "no-leader")
        elif self.record.opening is not None:
            yield Step(ChooseLeader(leader), (self.written.start,), self.number)
        end = entries["score"][0].head if entries["score"] else self.following
        for trick, entry in enumerate(entries["trick"], 1):
            if trick > size:
                raise self._fault(entry.head, "too-many-tricks")
            cards = tuple(card for _, card in entry.cards)
            may_stop = trick == len(entries["trick"]) and not end
            if len(cards) > players or (len(cards) < players and not may_stop):
                raise self._fault(evolve(entry.head, trick=trick), "trick-size", count=len(cards))
            for place, (word, card) in enumerate(entry.cards):
                yield Step(Play((leader + place) % players, card), (word,), self.number, trick)
            if len(cards) == players:
                leader, finished = (leader + self.judge(cards)) % players, trick
                scores[leader] += sum(card.points for card in cards)
        if end:
            if finished < size:
                early = Refusal(Clause.TURN_PHASE)
                raise self._fault(end, "unfinished", early, count=finished, size=size)
            self._check_score(scores)
            yield Step(Score(), (end,), self.number)

    def _passes(self) -> Iterator[Step]:
        entries, waiting = self.written.entries, set(range(self.rules.players))
        for entry in entries["pass"]:
            if not self.rules.passing:
                raise self._fault(entry.head, "pass-unwanted", Refusal(Clause.TURN_PHASE))
            (first, to_next), (second, to_previous) = entry.cards
            waiting.discard(seat := self._seat(entry))
            yield Step(Pass(seat, to_next, to_previous), (first, second), self.number)
        if self.rules.passing and waiting and entries["leader"]:
            early = Refusal(Clause.TURN_PHASE, phase=Phase.PASSING)
            raise self._fault(entries["leader"][0].head, "pass-missing", early, seat=min(waiting))

    def _check_score(self, scores: list[int]) -> None:
        for entry in self.written.entries["score"]:
            if entry.numbers != scores:
                raise self._fault(entry.value, "score", scores=" ".join(map(str, scores)))

    def _seat(self, entry: Entry) -> int:
        [seat] = entry.numbers
        if seat not in range(self.rules.players):
            raise no_such_seat(entry.value, seat, self.rules.players)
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

    def _fault(
        self, word: Word, kind: str, refusal: Refusal | None = None, **facts: object
    ) -> FormatError:
        located = evolve(word, deal=self.number)
        return located.fault(kind, refusal, players=self.rules.players, **facts)
