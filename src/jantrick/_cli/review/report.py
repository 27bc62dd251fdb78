"""A review as text with a chart of each deal, or as JSON."""

from collections.abc import Sequence
from functools import partial

from attrs import asdict
from rich.table import Table
from rich.text import Text

import jantrick as jt

from ..._support import Phrase
from ...analysis import Choice
from ..output import cards_text, console, print_text
from ..sentences import words

_SHOWN = 3  # mistakes told in full
_BESIDE_THE_BARS, _WIDEST_BARS = 50, 30  # columns
_Names = Sequence[str] | None


def show(state: jt.State, seat: int, choices: Sequence[Choice], lang: str, names: _Names) -> None:
    mistakes = [each for each in choices if each.is_mistake]
    if not choices:
        print_text(words.say(lang, "review.no-choices", names=names, seat=seat), indent=0)
        return
    counts = {"choices": len(choices), "mistakes": len(mistakes)}
    print_text(
        words.say(lang, "review.heading", names=names, seat=seat, **counts), style="bold", indent=0
    )
    print_text(words.say(lang, "review.meaning"), style="dim", indent=0)
    for choice in sorted(mistakes, key=lambda each: -each.loss.mean)[:_SHOWN]:
        _show_mistake(choice, lang, names)
    outlooks = [0.0, *(_outlook(each, seat) for each in choices)]
    for deal, own in _by_deal(choices).items():
        result = _result(state, deal)
        print_text()
        if result is None:
            print_text(words.say(lang, "review.deal/unfinished", deal=deal), style="bold", indent=0)
        else:
            score = result.scores[seat]
            print_text(
                words.say(lang, "review.deal", deal=deal, score=score), style="bold", indent=0
            )
        console().print(_chart(own, seat, min(outlooks), max(outlooks), lang))
        if turning := _turning_point(own, result, seat):
            print_text(_bomb_phrase(turning, own[0]).text(lang), indent=0)


def _by_deal(choices: Sequence[Choice]) -> dict[int, list[Choice]]:
    deals: dict[int, list[Choice]] = {}
    for choice in choices:
        deals.setdefault(choice.deal, []).append(choice)
    return deals


def _result(state: jt.State, deal: int) -> jt.DealResult | None:
    results = jt.advance(state).results  # scores a deal whose last card has been played
    return results[deal - 1] if deal <= len(results) else None


def _show_mistake(choice: Choice, lang: str, names: _Names) -> None:
    seen = choice.view
    print_text()
    facts = {"card": choice.card, "best": choice.best, **asdict(choice.loss)}
    print_text(words.say(lang, "review.where", deal=choice.deal, trick=choice.trick), style="bold")
    print_text(words.say(lang, "review.hand"), cards_text(seen.hand, lang), indent=2, hang=7)
    if seen.current_trick:
        led = words.say(lang, "review.led-by", names=names, seat=seen.leader)
        print_text(
            words.say(lang, "review.trick"),
            cards_text(seen.current_trick, lang),
            led,
            indent=2,
            hang=7,
        )
    else:
        print_text(words.say(lang, "review.trick"), words.say(lang, "review.to-lead"), indent=2)
    print_text(words.say(lang, "review.loss", **facts), indent=2)


def _outlook(choice: Choice, seat: int) -> float:
    """The score that the deal was heading for after the card."""
    return choice.view.deal_scores[seat] + choice.estimates[choice.card].mean


def _chart(choices: Sequence[Choice], seat: int, low: float, high: float, lang: str) -> Table:
    """Each card's outlook, with a bar on a scale from `low` to `high` if there is room."""
    room = min(console().width - _BESIDE_THE_BARS, _WIDEST_BARS)
    cells = min(room / max(high - low, 1), 2)  # for a point
    table = Table(box=None, pad_edge=False, header_style="dim")
    column = partial(table.add_column, overflow="fold")
    column(words.say(lang, "review.column.trick"), justify="right")
    column(words.say(lang, "review.column.card"))
    column(words.say(lang, "review.column.outlook"), justify="right")
    if room > 0:
        column()
    column(words.say(lang, "review.column.better") if any(c.is_mistake for c in choices) else "")
    for choice in choices:
        outlook = _outlook(choice, seat)
        row: list[str | Text] = [str(choice.trick), cards_text([choice.card], lang)]
        row.append(f"{outlook:+z.1f}")
        if room > 0:
            row.append(_bar(round(outlook * cells), round(low * cells), round(high * cells)))
        if choice.is_mistake:
            row.append(cards_text([choice.best], lang) + f" {choice.loss.mean:+.1f}")
        table.add_row(*row)
    return table


def _bar(length: int, lowest: int, highest: int) -> Text:
    block, axis = "#|" if console().options.ascii_only else "█│"
    below, above = (block * -length).rjust(-lowest), (block * length).ljust(highest)
    return Text.assemble((below, "red"), (axis, "dim"), (above, "green"))


def _turning_point(
    choices: Sequence[Choice], result: jt.DealResult | None, seat: int
) -> Choice | None:
    """The last choice that could have kept off the seat's last bomb, or else the first solved."""
    bombed = [
        number
        for number, trick in enumerate(result.tricks if result else (), 1)
        if trick.winner == seat and any(card.is_bomb for card in trick.cards)
    ]
    before = [each for each in choices if each.trick <= max(bombed, default=0)]
    solved = [each for each in before if each.escapes is not None]
    chances = [each for each in solved if each.escapes]
    return chances[-1] if chances else next(iter(solved), None)


def _bomb_phrase(turning: Choice, first: Choice) -> Phrase:
    if turning.escapes:
        cards = list(turning.escapes)
        return words.phrase(
            "review.bomb/missed", trick=turning.trick, card=turning.card, cards=cards
        )
    if turning is first:
        return words.phrase("review.bomb/from-the-start")
    return words.phrase("review.bomb/by-then", trick=turning.trick)


def to_data(
    state: jt.State, seat: int, choices: Sequence[Choice], names: _Names
) -> dict[str, object]:
    return {
        "seat": seat,
        "name": names[seat] if names else None,
        "choices": list(map(_choice_data, choices)),
        "deals": [
            _deal_data(own, _result(state, deal), seat) for deal, own in _by_deal(choices).items()
        ],
    }


def _deal_data(
    choices: Sequence[Choice], result: jt.DealResult | None, seat: int
) -> dict[str, object]:
    turning = _turning_point(choices, result, seat)
    return {
        "deal": choices[0].deal,
        "score": result.scores[seat] if result else None,
        "bomb": turning and {"trick": turning.trick, "escapes": _texts(turning.escapes or ())},
    }


def _choice_data(choice: Choice) -> dict[str, object]:
    exact = choice.exact
    return {
        "deal": choice.deal,
        "trick": choice.trick,
        "hand": _texts(choice.view.hand),
        "current_trick": _texts(choice.view.current_trick),
        "card": str(choice.card),
        "best": str(choice.best),
        "loss": asdict(choice.loss),
        "is_mistake": choice.is_mistake,
        "estimates": {str(card): asdict(each) for card, each in choice.estimates.items()},
        "exact": None if exact is None else {str(card): each for card, each in exact.items()},
        "escapes": None if choice.escapes is None else _texts(choice.escapes),
    }


def _texts(cards: Sequence[jt.Card] | jt.CardSet) -> list[str]:
    return list(map(str, cards))
