"""Why a move was refused, in a form for programs and in words for people."""

from collections.abc import Iterable
from typing import SupportsIndex, final

from attrs import field, frozen

from .cards import NO_CARDS, Card, CardSet, as_card, as_hand
from .clauses import Clause
from .inputs import in_language, wrong_type
from .moves import as_any_seat
from .phases import Phase
from .wording import JAPANESE_SUITS, english_list, japanese_list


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
@frozen
class Refusal:
    """Why a move or a card isn't allowed.

    Attributes:
        clause: The first clause that it breaks.
        card: The card at fault, if there is one.
        allowed: The cards that would do. Empty when no card would.
        seat: The seat whose turn it is (`turn.order`), that must lead (`lead.first`), or that
            doesn't exist (`deal.players`).
        phase: The phase that the match is in (`turn.phase`).
    """

    clause: Clause = field(converter=_as_clause)
    card: Card | None = field(default=None, converter=_as_optional_card)
    allowed: CardSet = field(default=NO_CARDS, converter=_as_allowed)
    seat: int | None = field(default=None, kw_only=True, converter=_as_optional_seat)
    phase: Phase | None = field(default=None, kw_only=True, converter=_as_optional_phase)

    def message(self, lang: str = "en") -> str:
        """The reason, addressed to the player, in English (`"en"`) or Japanese (`"ja"`)."""
        words = _about_choice(self) or _about_move(self)
        return in_language(lang, *words) if words else self.clause.text(lang)

    def __repr__(self) -> str:
        return f"<Refusal {self.clause}: {self.message()}>"


_NOW = {
    Phase.DEALING: ("the cards have yet to be dealt", "まだ札が配られていない"),
    Phase.PASSING: ("the seats are passing cards", "いまは札の交換中な"),
    Phase.CHOOSING_LEADER: (
        "the first leader has yet to be chosen",
        "最初のリードがまだ決まっていない",
    ),
    Phase.PLAYING: ("tricks are being played", "いまはトリックのプレイ中な"),
    Phase.SCORING: ("the deal is waiting to be scored", "いまは得点の計算待ちな"),
    Phase.FINISHED: ("the match is over", "試合はもう終わっている"),
}


def _about_move(refusal: Refusal) -> tuple[str, str] | None:
    """The words for a move that is wrong whatever the trick holds."""
    match refusal:
        case Refusal(Clause.TURN_OWN_MOVE):
            return "That move isn't yours to make.", "その操作をするのは、あなたではありません。"
        case Refusal(Clause.TURN_PHASE, phase=Phase() as phase):
            english, japanese = _NOW[phase]
            return (
                f"That move can't be made now: {english}.",
                f"{japanese}ので、その操作はできません。",
            )
        case Refusal(Clause.TURN_STALE):
            return (
                "The game has moved on since you chose that move.",
                "その操作を選んだ後に、局面が変わりました。",
            )
        case Refusal(Clause.DEAL_PLAYERS, seat=int(seat)):
            return (
                f"There is no seat {seat} at this table. Seats are counted from 0.",
                f"この卓に席{seat}はありません。席は0から数えます。",
            )
        case Refusal(Clause.LEAD_FIRST, seat=int(seat)):
            return (
                f"Seat {seat} must lead first in this deal.",
                f"このディールは席{seat}からリードします。",
            )
        case Refusal(Clause.TURN_ORDER, seat=int(seat)):
            return f"It is seat {seat}'s turn.", f"いまは席{seat}の番です。"
        case Refusal(Clause.PASS_EXCHANGE, None):
            return "You have already picked your cards to pass.", "渡す札はもう選んであります。"
        case Refusal(Clause.PASS_EXCHANGE, card):
            return (
                f"You can't pass {card} to both sides. Pick two different cards.",
                f"{card}を両隣に渡すことはできません。別々の2枚を選んでください。",
            )
        case Refusal(Clause.PLAY_FROM_HAND, Card() as card):
            return f"You don't hold {card}.", f"{card}は手札にありません。"
    return None


def _about_choice(refusal: Refusal) -> tuple[str, str] | None:
    """The words for a card that is held, but has to give way to others."""
    card, allowed = refusal.card, refusal.allowed
    if card is None or not allowed:
        return None
    suit, any_of = min(allowed).suit, english_list(allowed, "or")
    play_one = f"{japanese_list(allowed)}{'のどれか' if len(allowed) > 1 else ''}を出してください。"
    match refusal.clause:
        case Clause.PLAY_FOLLOW_SUIT:
            return (
                f"You hold {suit}, so you must play {any_of}.",
                f"手札に{JAPANESE_SUITS[suit]}があるので、{play_one}",
            )
        case Clause.PLAY_NO_BOMB_LEAD:
            return (
                f"{card} is a bomb and the break hasn't come, so you must lead {any_of}.",
                f"{card}は爆弾なので、ブレイク前にはリードできません。{play_one}",
            )
        case Clause.PLAY_NO_BOMB_FOLLOW:
            return (
                f"{card} is a bomb and the break hasn't come, so you must follow with {any_of}.",
                f"{card}は爆弾です。ブレイク前で、同じスートに爆弾以外の札があるので、{play_one}",
            )
        case Clause.PLAY_VOID_BOMB if card.is_bomb:
            return (
                f"Under these rules a bomb is a last resort before the break, so you must keep "
                f"{card} and play {any_of}.",
                f"このルールでは、ほかの札があるうちはブレイク前に爆弾の{card}を出せません。{play_one}",
            )
        case Clause.PLAY_VOID_BOMB:
            return (
                f"Under these rules a seat that can't follow before the break must play a bomb, "
                f"so you must keep {card} and play {any_of}.",
                f"このルールでは、ブレイク前にフォローできないときは爆弾を出します。"
                f"{card}ではなく、{play_one}",
            )
    return None
