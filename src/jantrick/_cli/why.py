"""`jantrick why`: may this card be played, and who takes this trick?"""

from collections import Counter
from collections.abc import Iterator
from typing import Annotated

import typer
from rich.text import Text

from .. import Card, CardSet, Refusal, Rules, Trick, check_card, legal_cards, parse_cards
from .._support import OPEN_POINTS, Phrase
from .options import Json, Lang, RuleOptions, flag_of, rule_options, rules_from
from .output import NO, cards_text, fail, print_json, print_text
from .reading_files import RulesFile, playable_rules
from .sentences import words


@rule_options(without=("deals", "passing", "first_leader"))
def why(
    cards: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="CARDS", help="With --hand, the card to play. Without, a finished trick."
        ),
    ] = None,
    hand: Annotated[
        list[str] | None, typer.Option(metavar="CARDS", help="The cards that you hold.")
    ] = None,
    trick: Annotated[
        list[str] | None,
        typer.Option(metavar="CARDS", help="The trick so far, in the order played."),
    ] = None,
    broken: Annotated[
        bool, typer.Option("--broken", help="The break came in an earlier trick.")
    ] = False,
    *,
    options: RuleOptions,
    source: RulesFile = None,
    lang: Lang = "en",
    as_json: Json = False,
) -> None:
    """Say whether a card may be played, or who takes a trick.

    Exits with 1 if the card may not be played.

    \b
    Examples:
      jantrick why S6 --hand "S6 S8 R1" --trick S7    may I play S6?
      jantrick why --hand "S6 S8 R1" --trick S7       what may I play?
      jantrick why S5 S8 R1                           who takes this trick?
    """
    asked, held, played = (parse_cards(" ".join(typed or ())) for typed in (cards, hand, trick))
    rules = playable_rules(source, lang, options)
    players = options.get("players") or (
        rules.players if rules.players != Rules().players else None
    )
    if problem := _misuse(asked, held if hand else None, played, players):
        fail(problem.text(lang), lang)
    if not hand:
        _judge(Trick(0, asked or played, rules=rules), lang, as_json)
        return

    allowed = legal_cards(held, played, broken=broken, rules=rules)
    checks = [check_card(card, held, played, broken=broken, rules=rules) for card in asked or held]
    refusals = [refusal for refusal in checks if refusal]
    others = {
        option: theirs
        for option, other in _neighbours(rules)
        if ((theirs := legal_cards(held, played, broken=broken, rules=other)) ^ allowed)
        & CardSet(asked or held)
    }
    if as_json:
        print_json(_as_data(asked, allowed, refusals, others, lang))
    else:
        _tell(asked, allowed, refusals, others, lang)
    if asked and refusals:
        raise typer.Exit(NO)


def _misuse(
    asked: tuple[Card, ...],
    held: tuple[Card, ...] | None,
    played: tuple[Card, ...],
    players: int | None,
) -> Phrase | None:
    """What keeps these cards from being a question."""
    if (held is None and asked and played) or (held is not None and len(asked) > 1):
        return words.phrase("why.one-card")
    in_play = (asked or played) if held is None else held + played
    for card, times in Counter(in_play).items():
        if times > 1:
            return words.phrase("why.repeated", card=card)
    sizes = (players,) if players else (3, 4)
    if held is None and len(in_play) not in sizes:
        return words.phrase(
            "why.no-question", sizes=[words.phrase("why.size", size=size) for size in sizes]
        )
    if held == ():
        return words.phrase("why.empty-hand")
    if held and len(played) >= max(sizes):
        return words.phrase("why.finished")
    return None


def _neighbours(rules: Rules) -> Iterator[tuple[str, Rules]]:
    """The readings that differ from these rules in one point, each with its option."""
    for point, readings in OPEN_POINTS.items():
        for reading in readings:
            yield f"{flag_of(point)} {reading}", rules_from({point: reading}, rules)


def _judge(trick: Trick, lang: str, as_json: bool) -> None:
    verdict, points = trick.verdict, trick.points
    if as_json:
        print_json(
            {
                "index": verdict.index,
                "card": str(verdict.card),
                "clause": verdict.clause,
                "message": verdict.message(lang),
                "points": points,
            }
        )
        return
    print_text(verdict.message(lang), Text(f" [{verdict.clause}]", "dim"))
    print_text(words.say(lang, "why.points", points=points))


def _tell(
    asked: tuple[Card, ...],
    allowed: CardSet,
    refusals: list[Refusal],
    others: dict[str, CardSet],
    lang: str,
) -> None:
    if not asked:
        print_text(Text(words.say(lang, "why.allowed"), "bold"), cards_text(allowed, lang))
    elif not refusals:
        print_text(words.say(lang, "why.yes", card=asked[0]), style="bold green")
    by_reason: dict[tuple[str, str], list[Card]] = {}
    for each in refusals:
        by_reason.setdefault((each.message(lang), each.clause), []).extend(
            filter(None, [each.card])
        )
    for (message, clause), refused in by_reason.items():
        no = words.say(lang, "why.no" if asked else "why.not", cards=refused)
        print_text(Text(no, "bold red"), message, Text(f" [{clause}]", "dim"))
    for option, cards in others.items():
        print_text(words.say(lang, "why.open", option=option), cards_text(cards, lang))


def _as_data(
    asked: tuple[Card, ...],
    allowed: CardSet,
    refusals: list[Refusal],
    others: dict[str, CardSet],
    lang: str,
) -> dict[str, object]:
    return {
        **({"card": str(asked[0]), "legal": not refusals} if asked else {}),
        "allowed": list(map(str, allowed)),
        "refusals": [
            {"card": str(each.card), "clause": each.clause, "message": each.message(lang)}
            for each in refusals
        ],
        "other_readings": {option: list(map(str, cards)) for option, cards in others.items()},
    }
