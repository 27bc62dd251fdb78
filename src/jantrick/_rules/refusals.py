"""Why a move was refused, in a form for programs and in words for people."""

from collections.abc import Iterable, Mapping, Sequence
from typing import SupportsIndex, final

from attrs import field, frozen

from .._words import JantrickError, Language, Phrase
from .cards import NO_CARDS, Card, CardSet, as_card, as_hand
from .clauses import Clause
from .closed import Reopened
from .inputs import tell, wrong_type
from .moves import Phase, as_any_seat


def _as_clause(clause: Clause) -> Clause:
    if not isinstance(clause, Clause):
        raise wrong_type("clause", "a Clause", clause)
    return clause


def _as_optional_card(card: Card | None) -> Card | None:
    return None if card is None else as_card(card)


def _as_allowed(cards: Iterable[Card]) -> CardSet:
    return as_hand(cards, "allowed")


def _as_optional_seat(seat: SupportsIndex | None) -> int | None:
    return None if seat is None else as_any_seat(seat)


def _as_optional_phase(phase: Phase | None) -> Phase | None:
    if not isinstance(phase, Phase | None):
        raise wrong_type("phase", "a Phase or None", phase)
    return phase


@final
@frozen(getstate_setstate=False)
class Refusal(Reopened):
    """Why a move or a card isn't allowed.

    Attributes:
        clause: The first clause that it breaks.
        card: The card at fault, if there is one.
        allowed: The cards that would do. Empty when no card would. For a card that isn't held or
            is picked twice, it is empty too unless the move's sender is known (`by=`).
        seat: The seat whose turn it is (`turn.order`), that must lead (`lead.first`), or that
            doesn't exist (`deal.players`).
        phase: The phase that the match is in (`turn.phase`).
    """

    clause: Clause = field(converter=_as_clause)
    card: Card | None = field(default=None, converter=_as_optional_card)
    allowed: CardSet = field(default=NO_CARDS, converter=_as_allowed)
    seat: int | None = field(default=None, kw_only=True, converter=_as_optional_seat)
    phase: Phase | None = field(default=None, kw_only=True, converter=_as_optional_phase)
    # Whether the break waits for this trick's end. It changes only the words, and JSON omits it.
    _pending: bool = field(default=False, init=False, eq=False)

    def message(self, lang: str | Language = "en", *, names: Sequence[str] | None = None) -> str:
        """The reason, addressed to the player.

        Args:
            lang: The language.
            names: A name for each seat, in place of "seat 2".
        """
        reason = _about_choice(self) or _about_move(self)
        return tell(lang, names, reason.key, **reason.facts) if reason else self.clause.text(lang)

    def __repr__(self) -> str:
        return f"<Refusal {self.clause}: {self.message()}>"


def _about_move(refusal: Refusal) -> Phrase | None:
    """The words for a move that is wrong whatever the trick holds, or whose cards are hidden."""
    match refusal:
        case Refusal(Clause.TURN_OWN_MOVE):
            return Phrase("refusal.own-move")
        case Refusal(Clause.TURN_PHASE, phase=Phase() as phase):
            return Phrase("refusal.phase", phase=phase)
        case Refusal(Clause.TURN_STALE):
            return Phrase("refusal.stale")
        case Refusal(Clause.DEAL_PLAYERS, seat=int(seat)):
            return Phrase("refusal.no-seat", seat=seat)
        case Refusal(Clause.LEAD_FIRST, seat=int(seat)):
            return Phrase("refusal.leader", seat=seat)
        case Refusal(Clause.TURN_ORDER, seat=int(seat)):
            return Phrase("refusal.turn", seat=seat)
        case Refusal(Clause.PASS_EXCHANGE, None):
            return Phrase("refusal.passed")
        case Refusal(Clause.PASS_EXCHANGE, card):
            return Phrase("refusal.same-card", card=card)
        case Refusal(Clause.PLAY_FROM_HAND, Card() as card):
            return Phrase("refusal.not-held", card=card)
        case Refusal(Clause.PLAY_VOID_BOMB):  # the clause's default text allows any card
            return Phrase("refusal.void-bomb")
    return None


def _about_choice(refusal: Refusal) -> Phrase | None:
    """The words for a card that is held, but has to give way to others."""
    card, allowed = refusal.card, list(refusal.allowed)
    if card is None or not allowed:
        return None
    when = "/pending" if refusal._pending else ""
    match refusal.clause:
        case Clause.PLAY_FOLLOW_SUIT:
            return Phrase("refusal.follow", suit=allowed[0].suit, allowed=allowed)
        case Clause.PLAY_NO_BOMB_LEAD:
            return Phrase("refusal.bomb-lead", card=card, allowed=allowed)
        case Clause.PLAY_NO_BOMB_FOLLOW:
            return Phrase(f"refusal.bomb-follow{when}", card=card, allowed=allowed)
        case Clause.PLAY_VOID_BOMB if card.is_bomb:
            return Phrase(f"refusal.last-resort{when}", card=card, allowed=allowed)
        case Clause.PLAY_VOID_BOMB:
            return Phrase(f"refusal.forced{when}", card=card, allowed=allowed)
    return None


class IllegalMove(JantrickError):
    """A move that the rules refuse.

    Attributes:
        refusal: The clause that the move broke, and the cards that would have done.
    """

    _preface = ""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.refusal = refusal

    def message(self, lang: str | Language = "en", *, names: Sequence[str] | None = None) -> str:
        """The refusal's message, or a fuller one where the hand that it concerns is unseen."""
        if self._sentence:
            key, facts = self._sentence
            return tell(lang, names, key, **facts)
        return self.refusal.message(lang, names=names)

    def __str__(self) -> str:
        return f"{self._preface}{self.message()} [{self.refusal.clause}]"


def illegal_move(
    refusal: Refusal, preface: str, sentence: tuple[str, Mapping[str, object]] | None = None
) -> IllegalMove:
    """An error that first says who made the move, or where."""
    error = IllegalMove(refusal)
    error._preface, error._sentence = f"{preface}: ", sentence
    return error
