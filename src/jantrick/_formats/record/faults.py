"""What can be wrong with a record, in English and Japanese, and where it was typed."""

from attrs import frozen

from ..._rules import Refusal
from ..._words import echo
from ..errors import FormatError

Words = tuple[str, str]


class Cause(str):
    """A fault's message in English, with what `jantrick check` needs to word it otherwise."""

    japanese: str
    deal: int | None
    trick: int | None


@frozen
class Word:
    """A piece of a record as typed, and where it stands in the text and in the match."""

    typed: str
    line: int
    column: int
    deal: int | None = None
    trick: int | None = None

    def fault(self, kind: str, refusal: Refusal | None = None, **facts: object) -> FormatError:
        """The error to raise. A fact that is a tuple holds its English and its Japanese."""
        facts["typed"] = echo(self.typed)
        if refusal:
            facts |= {"why": (refusal.message(), refusal.message("ja")), "clause": refusal.clause}
        english, japanese = (
            template.format_map(
                {
                    name: fact[at] if isinstance(fact, tuple) else fact
                    for name, fact in facts.items()
                }
            )
            for at, template in enumerate(_FAULTS[kind])
        )
        if self.deal:
            where, where_ja = place(self.deal, self.trick)
            english, japanese = f"{where}: {english}", f"{where_ja}: {japanese}"
        cause = Cause(english)
        cause.japanese, cause.deal, cause.trick = japanese, self.deal, self.trick
        return FormatError(cause, line=self.line, column=self.column, refusal=refusal)


START = Word("", 1, 1)  # where a fault of the whole text is reported


def place(deal: int, trick: int | None) -> Words:
    if trick:
        return f"deal {deal}, trick {trick}", f"第{deal}ディール第{trick}トリック"
    return f"deal {deal}", f"第{deal}ディール"


_USUAL = (
    " The usual causes are seats counted from 1 (they count from 0) and a trick written in seat "
    "order (write it in the order played)."
)
_USUAL_JA = (
    "よくある原因は、席を1から数えていること（0から数えます）と、"
    "トリックを席順に書いていること（出した順に書きます）です。"
)
_PLAY = "seat {seat} can't play {typed} [{clause}]. {why}"
_PLAY_JA = "席{seat}は{typed}を出せません [{clause}]。{why}"

_FAULTS: dict[str, Words] = {
    # The text
    "too-long": (
        "a record may be at most 1 MB (1,000,000 bytes), and this text is longer",
        "記録の上限は1 MB（1,000,000バイト）ですが、それを超えています。",
    ),
    "empty": (
        "the text is empty, but a record starts with the line 'jantrick 1'",
        "中身が空です。記録は「jantrick 1」という行で始めます。",
    ),
    "no-header": (
        "a record starts with the line 'jantrick 1', but this text starts with {typed}",
        "記録は「jantrick 1」という行で始めますが、最初の行は{typed}です。",
    ),
    "version": (
        "this release reads format 1, not {typed}: a newer format needs a newer jantrick",
        "読めるのは形式1だけで、{typed}は読めません。新しい形式には新しいjantrickが必要です。",
    ),
    "above-header": (
        "{typed} is above the line 'jantrick 1': move it below, or start it with # if it is a note",
        "{typed}が「jantrick 1」の行より上にあります。下に移すか、メモなら#を付けてください。",
    ),
    "second-header": (
        "{typed} starts a second record, but a file holds only one",
        "{typed}から2つ目の記録が始まっていますが、1つのファイルに書ける記録は1つです。",
    ),
    # One line
    "unknown-key": (
        "{typed} doesn't start any line of a record: a note starts with #",
        "{typed}で始まる行は記録にありません。メモなら行頭に#を付けてください。",
    ),
    "misspelt-key": (
        "{typed} doesn't start any line of a record: did you mean '{key}'?",
        "{typed}で始まる行は記録にありません。「{key}」の間違いではありませんか。",
    ),
    "missing": ("{typed} must be followed by {wanted}", "{typed}の後に{wanted}が必要です。"),
    "extra": (
        "{typed} is more than this line takes: a note starts with #",
        "{typed}は余分です。メモなら前に#を付けてください。",
    ),
    "not-a": ("expected {wanted}, not {typed}", "{typed}ではなく、{wanted}を書いてください。"),
    "not-a-card": (
        "{typed} is not a card: write a suit (R, S or P) and a rank (1 to 12), as in S8",
        "{typed}は札として読めません。S8のように、スート（R・S・P）と数字（1〜12）で書いてください。",
    ),
    # The order of lines
    "repeated": (
        "{typed} was already given on line {line}",
        "{typed}はすでに{line}行目に書かれています。",
    ),
    "late-rule": (
        "{typed} is a rule of the whole match: move it above the first deal",
        "{typed}は試合全体のルールです。最初のディールより上に移してください。",
    ),
    "no-deal": (
        "{typed} needs the line 'deal 1' or 'position' above it",
        "{typed}より上に「deal 1」か「position」の行が必要です。",
    ),
    "order": (
        "{typed} can't follow line {line}: a deal goes hand, pass, leader, trick, score",
        "{typed}は{line}行目より後には書けません。"
        "ディールはhand、pass、leader、trick、scoreの順に書きます。",
    ),
    "number": (
        "the next {key} is number {number}, not {typed}",
        "次の{key}の番号は{typed}ではなく{number}です。",
    ),
    "late-position": (
        "{typed} can only stand in place of 'deal 1'",
        "{typed}は「deal 1」の代わりにしか書けません。",
    ),
    "no-position": (
        "{typed} belongs to a position: a deal always starts unbroken",
        "{typed}を書けるのはpositionだけです。ディールは必ずブレイク前から始まります。",
    ),
    # The match
    "position-rule": (
        "a position is one deal without passing, which contradicts {typed}",
        "positionは札の交換のない1ディールなので、{typed}と矛盾します。",
    ),
    "too-many-deals": (
        "{typed} comes after the end of the match: a longer one needs a rule such as "
        "'deals: {deals}', up to 100, and can't start from a position",
        "{typed}の前で試合は終わっています。続けるには「deals: {deals}」のようなルールが必要です"
        "（100まで。positionでは使えません）。",
    ),
    "no-such-seat": (
        "there is no seat {typed} among {players} players [{clause}]." + _USUAL,
        "{players}人の卓に席{typed}はありません [{clause}]。" + _USUAL_JA,
    ),
    "twice": (
        "{typed} is already on line {line}, but the deck has one of each card",
        "{typed}はすでに{line}行目にあります。同じ札は1枚しかありません。",
    ),
    "hand-missing": (
        "{typed} has no hand for seat {seat}. Seats count from 0, and the rules say "
        "'players: {players}'",
        "{typed}に席{seat}の手札がありません。席は0から数えます。"
        "ルールは「players: {players}」になっています。",
    ),
    "hand-size": (
        "{typed} needs {size} cards, not {count} [{clause}]. The rules say 'players: {players}'",
        "{typed}は{count}枚ではなく{size}枚のはずです [{clause}]。"
        "ルールは「players: {players}」になっています。",
    ),
    "pass-without-hands": (
        "{typed} needs the hands as dealt: add the hand lines, or leave out every pass line",
        "{typed}には配られた手札が必要です。handの行を足すか、passの行をすべて省いてください。",
    ),
    "pass-unwanted": (
        "{typed} has no place in a match without passing",
        "札の交換のない試合に{typed}は書けません。",
    ),
    "pass-missing": (
        "{typed} comes before seat {seat} has passed: write every pass of the match, or leave "
        "them all out with no 'passing: true'",
        "席{seat}のpassがないまま{typed}の行に進んでいます。"
        "passはすべて書くか、「passing: true」を書かずにすべて省いてください。",
    ),
    "no-leader": (
        "{typed} needs a line such as 'leader: 0' above it",
        "{typed}より上に「leader: 0」のような行が必要です。",
    ),
    "trick-size": (
        "{typed} needs {players} cards, not {count}: the rules say 'players: {players}', and only "
        "a record's last line may stop short",
        "{typed}は{count}枚ではなく{players}枚のはずです。ルールは「players: {players}」で、"
        "途中で止めてよいのは最後の行だけです。",
    ),
    "too-many-tricks": (
        "{typed} comes after the last trick of the deal",
        "{typed}の前で、このディールのトリックはすべて終わっています。",
    ),
    "unfinished": (
        "{typed} comes too soon: {count} of this deal's {size} tricks have been played",
        "このディールは{size}トリック中{count}トリックしか終わっていないので、"
        "{typed}はまだ書けません。",
    ),
    "needs-hands": (
        "{typed} has no hand lines, so it needs all its tricks and its score line. "
        "To judge a last deal as it stands, use verify.fits or 'jantrick check'",
        "{typed}にはhandの行がないので、すべてのトリックとscoreの行が必要です。"
        "途中で終わる最後のディールは、verify.fitsか「jantrick check」で判定できます。",
    ),
    "score": (
        "the tricks score {scores}, not {typed}." + _USUAL,
        "トリックから計算した得点は{scores}で、{typed}と合いません。" + _USUAL_JA,
    ),
    # The rules
    "pass": (
        "seat {seat} can't pass {typed} [{clause}]. {why}",
        "席{seat}は{typed}を渡せません [{clause}]。{why}",
    ),
    "leader": (
        "seat {typed} can't lead first [{clause}]. {why}",
        "席{typed}からはリードできません [{clause}]。{why}",
    ),
    "play": (_PLAY, _PLAY_JA),
    "not-held": (_PLAY + _USUAL, _PLAY_JA + _USUAL_JA),
    "later-card": (
        "seat {seat} can't play {typed} [{clause}]: it still held {held}, which it played later",
        "席{seat}は{typed}を出せません [{clause}]。後で出した{held}が、まだ手札にありました。",
    ),
    "by-counting": (
        "seat {seat} can't play {typed} [{clause}]: however the unseen cards lie, this card or an "
        "earlier one breaks the rules",
        "席{seat}は{typed}を出せません [{clause}]。まだ出ていない札を誰が持っていても、"
        "この札かそれより前の札がルールに反します。",
    ),
    "own-reading": (
        "seat {seat} can't play {typed}: the reading's own `legal` forbids it",
        "席{seat}は{typed}を出せません。この解釈のlegalが認めていません。",
    ),
}
