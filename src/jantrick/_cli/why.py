"""`jantrick why`: may this card be played, and who takes this trick?"""

from collections import Counter
from collections.abc import Iterator
from typing import Annotated

import typer
from rich.text import Text

from .._rules import (
    OPEN_POINTS,
    Card,
    CardSet,
    InvalidValue,
    Refusal,
    Rules,
    Trick,
    check_card,
    english_list,
    in_language,
    japanese_list,
    legal_cards,
    parse_cards,
)
from .options import BreakOn, BreakTiming, Json, Lang, Players, VoidBomb, rules_from
from .output import NO, cards_text, fail, print_json, say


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
    players: Players = None,
    break_on: BreakOn = None,
    void_bomb: VoidBomb = None,
    break_timing: BreakTiming = None,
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
    asked, held, played = (_parse(" ".join(words or ()), lang) for words in (cards, hand, trick))
    rules = rules_from(
        players=players, break_on=break_on, void_bomb=void_bomb, break_timing=break_timing
    )
    if problem := _misuse(asked, held if hand else None, played, players):
        fail(in_language(lang, *problem), lang)
    if not hand:
        _judge(Trick(0, asked or played), lang, as_json)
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


def _parse(text: str, lang: str) -> tuple[Card, ...]:
    try:
        return parse_cards(text)
    except InvalidValue as error:
        fail(error.message(lang), lang)


def _misuse(
    asked: tuple[Card, ...],
    held: tuple[Card, ...] | None,
    played: tuple[Card, ...],
    players: int | None,
) -> tuple[str, str] | None:
    """What keeps these cards from being a question, in English and Japanese."""
    if (held is None and asked and played) or (held is not None and len(asked) > 1):
        return (
            'ask about one card and a --hand, and quote several cards: --hand "S6 S8 R1"',
            "調べる札は1枚にして、--hand で手札を指定してください。"
            '複数の札は --hand "S6 S8 R1" のように引用符で囲みます。',
        )
    in_play = (asked or played) if held is None else held + played
    for card, times in Counter(in_play).items():
        if times > 1:
            return (
                f"{card} is given more than once, but the deck has one of each card",
                f"{card}が重複しています。同じ札は1枚しかありません。",
            )
    if held is None and len(in_play) not in ((players,) if players else (3, 4)):
        return (
            f"give a --hand to ask what may be played, or a finished trick of "
            f"{players or '3 or 4'} cards to ask who takes it",
            f"出せる札を調べるには --hand で手札を、トリックの勝者を調べるには"
            f"出た札を{players or '3枚か4'}枚、指定してください。",
        )
    if held == ():
        return "--hand has no cards", "--hand に札がありません。"
    if held and len(played) >= (players or 4):
        return (
            "the trick is already finished: leave out --hand to ask who takes it",
            "このトリックはもう全員が出しています。勝者を調べるには --hand を外してください。",
        )
    return None


def _neighbours(rules: Rules) -> Iterator[tuple[str, Rules]]:
    """The readings that differ from these rules in one point, each with its option."""
    for point, readings in OPEN_POINTS.items():
        for reading in readings:
            yield f"--{point.replace('_', '-')} {reading}", rules_from(rules, **{point: reading})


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
    say(verdict.message(lang), Text(f" [{verdict.clause}]", "dim"))
    say(in_language(lang, f"The trick scores {points:+}.", f"このトリックは{points:+}点です。"))


def _tell(
    asked: tuple[Card, ...],
    allowed: CardSet,
    refusals: list[Refusal],
    others: dict[str, CardSet],
    lang: str,
) -> None:
    if not asked:
        say(Text(in_language(lang, "You may play: ", "出せる札: "), "bold"), cards_text(allowed))
    elif not refusals:
        yes = in_language(lang, f"Yes, you may play {asked[0]}.", f"{asked[0]}は出せます。")
        say(yes, style="bold green")
    by_reason: dict[tuple[str, str], list[Card]] = {}
    for each in refusals:
        by_reason.setdefault((each.message(lang), each.clause), []).extend(
            filter(None, [each.card])
        )
    for (message, clause), refused in by_reason.items():
        english = "No. " if asked else f"Not {english_list(refused, 'or')}. "
        no = in_language(lang, english, f"{japanese_list(refused)}は出せません。")
        say(Text(no, "bold red"), message, Text(f" [{clause}]", "dim"))
    for option, cards in others.items():
        english = f"The rules are open here. With {option} you may play: "
        japanese = f"ここは解釈が分かれます。{option} の場合に出せる札: "
        say(in_language(lang, english, japanese), cards_text(cards))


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
