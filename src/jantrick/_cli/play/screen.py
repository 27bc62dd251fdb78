"""What `jantrick play` shows. It is given one seat's views and events, so it can't leak a card."""

import shlex
import sys
from collections.abc import Iterable, Sequence

from attrs import frozen
from rich.table import Table
from rich.text import Text

import jantrick as jt

from ..._words import printable
from ..output import cards_text, console, print_json, say
from ..readings import MEANINGS, POINTS, choices_of

YOU = 0
_SUITS = {
    jt.Suit.ROCK: ("Rock", "グー"),
    jt.Suit.SCISSORS: ("Scissors", "チョキ"),
    jt.Suit.PAPER: ("Paper", "パー"),
}
_RULES_OF_PLAY = ("cards.", "play.", "break.", "trick.", "score.", "match.winner")
_COMMANDS = {
    "S8": ("play a card; Enter plays your only choice", "札を出す（1枚しか出せなければEnterだけ）"),
    "R1 P3": (
        "pass two cards: to the next seat, then the previous",
        "次の席、前の席の順に札を渡す",
    ),
    "hint": ("suggest a move", "おすすめの手を見る（ヒント）"),
    "undo": ("take back your last move", "自分の直前の手を取り消す（待った）"),
    "score": ("show the totals", "合計点を見る（得点）"),
    "rules": ("show the rules of play", "ルールを確認する（ルール）"),
    "save [FILE]": ("save, under a new name if you give one", "保存する。名前も付けられる（保存）"),
    "quit": ("save and leave, as Ctrl-C does", "保存して終わる。Ctrl-Cでも同じ（終了）"),
}


def card_text(card: jt.Card, *, playable: bool = True) -> Text:
    """The marks say all that the colours do."""
    face = cards_text([card]) + "*" * card.is_bomb
    return face if playable else Text(f"({face.plain})", "dim")


@frozen
class Screen:
    lang: str

    def pick(self, english: str, japanese: str) -> str:
        return japanese if self.lang == "ja" else english

    def line(self, *parts: str | Text, style: str = "", indent: int = 0) -> None:
        say(*parts, style=style, indent=indent)

    def tell(self, english: str, japanese: str, style: str = "") -> None:
        self.line(self.pick(english, japanese), style=style)

    def name(self, seat: int) -> str:
        return self.pick("You", "あなた") if seat == YOU else self.pick("Seat ", "席") + str(seat)

    def welcome(self) -> None:
        self.tell(
            "Jantrick. A * marks a bomb, and cards in (brackets) can't be played now.\n"
            "Type a card, such as S8, or: hint, undo, score, rules, save, quit, help.",
            "ジャントリック　*は爆弾、(かっこ)付きはいま出せない札です。\n"
            "S8のように札を入力します。コマンド: hint undo score rules save quit help",
        )

    def help(self) -> None:
        for command, words in _COMMANDS.items():
            self.line(Text(f"{command:<13}", "bold"), self.pick(*words), indent=2)

    def rules(self, rules: jt.Rules) -> None:
        chosen, usual = choices_of(rules), choices_of(jt.Rules())
        changed = {POINTS[point].clause for point in POINTS if chosen[point] != usual[point]}
        for clause in jt.Clause:
            if clause in changed:  # its own text is that of the default reading
                for point in [point for point in POINTS if POINTS[point].clause is clause]:
                    question, answer = POINTS[point].question, MEANINGS[chosen[point]]
                    words = f"{question[0]} {answer[0]}", f"{question[1]}: {answer[1]}"
                    self.line(self.pick(*words), indent=2)
            elif clause.startswith(_RULES_OF_PLAY):
                self.line(clause.text(self.lang), indent=2)

    def prompt(self, view: jt.View) -> str:
        typed = input("> ")
        if not sys.stdin.isatty():
            say(typed[:78])  # as a terminal would, so that a transcript reads well
        return typed

    def hint(self, move: jt.Move) -> None:
        match move:
            case jt.Pass(_, first, second):
                self.tell(f"Hint: pass {first} {second}", f"ヒント: {first} {second}")
            case jt.Play(_, card):
                self.tell(f"Hint: play {card}", f"ヒント: {card}")

    def goodbye(self, command: list[str]) -> None:
        self.tell("\nSaved. To go on:", "\n保存しました。続きは次のコマンドで遊べます。")
        console().out(" ", printable(shlex.join(command)))

    def refusal(self, refusal: jt.Refusal) -> None:
        self.line(refusal.message(self.lang), style="red")
        self.line(self.pick("Rule: ", "ルール: "), refusal.clause, style="dim")

    def decision(self, view: jt.View) -> None:
        """The table, the hand and the question."""
        self.line()
        if view.leader is not None:
            number = len(view.tricks) + 1
            state = (
                ("after the break", "ブレイク後") if view.broken else ("no break yet", "ブレイク前")
            )
            title = self.pick(f"Trick {number}, {state[0]}", f"第{number}トリック（{state[1]}）")
            plays = self._plays(view.leader, view.current_trick, view.rules.players)
            self.line(Text(f"{title}:  ", "bold"), plays or self.pick("you lead", "あなたのリード"))
        for suit, names in _SUITS.items():
            label = Text(self.pick(*names))
            label.align("left", 10)
            held = [card for card in view.hand if card.suit is suit]
            faces = [card_text(card, playable=card in view.playable) for card in held]
            self.line(label, Text(" ").join(faces) or "-", indent=2)
        if view.phase is jt.Phase.PASSING:
            last = view.rules.players - 1
            self.tell(
                f"Pass two cards: first for seat 1 (next), then for seat {last} (previous).",
                f"渡す札を2枚入力してください。1枚目は席1（次）へ、2枚目は席{last}（前）へ渡ります。",
            )

    def totals(self, totals: Sequence[int]) -> None:
        listed = "   ".join(f"{self.name(seat)} {total:+}" for seat, total in enumerate(totals))
        self.line(self.pick("Totals:  ", "合計:  "), listed)

    def event(self, event: jt.Event, rules: jt.Rules) -> None:
        last = rules.players - 1
        match event:
            case jt.Dealt(number):
                count = rules.deal_count
                title = self.pick(
                    f"Deal {number} of {count}", f"第{number}ディール（全{count}ディール）"
                )
                self.line(f"\n=== {title} ===", style="bold")
            case jt.Passed(_, to_next, to_previous):
                first, second = card_text(to_next), card_text(to_previous)
                self._fill(
                    f"You pass {{}} to seat 1 and {{}} to seat {last}.",
                    f"席1に{{}}、席{last}に{{}}を渡します。",
                    first,
                    second,
                )
            case jt.Exchanged(jt.Card() as from_next, jt.Card() as from_previous):
                self._fill(
                    f"You get {{}} from seat 1 and {{}} from seat {last}.",
                    f"席1から{{}}、席{last}から{{}}を受け取りました。",
                    card_text(from_next),
                    card_text(from_previous),
                )
            case jt.LeaderChosen(seat):
                self._fill("First to lead: {}.", "最初のリードは{}です。", self.name(seat))
            case jt.Broke(int(seat), jt.Card() as card):
                self._fill(
                    "Break! {} played {}, so bombs are free from now on.",
                    "ブレイク！{}が{}を出したので、ここからは爆弾を自由に出せます。",
                    self.name(seat),
                    card_text(card),
                )
            case jt.TrickWon(number, trick):
                self._trick(number, trick)
            case jt.DealScored(number, result, totals):
                self._score_sheet(number, result, totals)
            case jt.MatchEnded(_, winners):
                names = self.pick(", ", "、").join(map(self.name, winners))
                label = "Winners" if len(winners) > 1 else "Winner"
                self.tell(
                    f"\nThe match is over. {label}: {names}.",
                    f"\n試合終了。勝者は{names}です。",
                    "bold",
                )

    def _fill(self, english: str, japanese: str, *values: str | Text) -> None:
        """A sentence with the values in its `{}`, which keep their colours."""
        pieces = zip(self.pick(english, japanese).split("{}"), (*values, ""), strict=True)
        self.line(*[part for pair in pieces for part in pair])

    def _plays(self, leader: int, cards: Iterable[jt.Card], players: int) -> Text:
        return Text("   ").join(
            Text.assemble(self.name(seat % players), " ", card_text(card))
            for seat, card in enumerate(cards, leader)
        )

    def _trick(self, number: int, trick: jt.Trick) -> None:
        title = Text(self.pick(f"Trick {number}:  ", f"第{number}トリック:  "))
        self.line(title, self._plays(trick.leader, trick.cards, len(trick.cards)))
        self.line(trick.verdict.message(self.lang), indent=2)
        who, verb = self.name(trick.winner), "take" if trick.winner == YOU else "takes"
        taken = f"{who} {verb} it: {trick.points:+}", f"{who}が取りました（{trick.points:+}点）"
        self.line(self.pick(*taken), style="bold", indent=2)

    def _score_sheet(self, number: int, result: jt.DealResult, totals: Sequence[int]) -> None:
        worth = {card.is_bomb: card.points for card in jt.DECK}
        table = Table(self.pick(f"Deal {number}", f"第{number}ディール"), box=None, pad_edge=False)
        for heading in (
            ("Tricks", "トリック"),
            (f"Safe ({worth[False]:+})", f"通常札({worth[False]:+})"),
            (f"Bombs ({worth[True]:+})", f"爆弾({worth[True]:+})"),
            ("Score", "得点"),
            ("Total", "合計"),
        ):
            table.add_column(self.pick(*heading), justify="right")
        for seat, total in enumerate(totals):
            tricks = sum(trick.winner == seat for trick in result.tricks)
            counts = map(str, (tricks, result.safe[seat], result.bombs[seat]))
            table.add_row(self.name(seat), *counts, f"{result.scores[seat]:+}", f"{total:+}")
        self.line()
        console().print(table)


@frozen
class JsonScreen(Screen):
    """The same dialogue for a program: an object a line, and a view whenever input is awaited."""

    def _send(self, **data: object) -> None:
        print_json(data, indent=None)

    def line(self, *parts: str | Text, style: str = "", indent: int = 0) -> None:
        self._send(message="".join(map(str, parts)))

    def welcome(self) -> None:
        pass

    def decision(self, view: jt.View) -> None:
        pass

    def prompt(self, view: jt.View) -> str:
        self._send(view=jt.to_data(view))
        return input("")

    def event(self, event: jt.Event, rules: jt.Rules) -> None:
        self._send(event=jt.to_data(event))

    def refusal(self, refusal: jt.Refusal) -> None:
        self._send(refusal=jt.to_data(refusal), message=refusal.message(self.lang))

    def hint(self, move: jt.Move) -> None:
        self._send(hint=jt.to_data(move))

    def goodbye(self, command: list[str]) -> None:
        self._send(resume=[*command, "--json"])
