"""The rulebook: each clause's ID and its statement in English and Japanese."""

from enum import StrEnum

from .inputs import in_language


class Clause(StrEnum):
    """A clause of the rules. Its value is the ID that refusals, verdicts and the docs cite."""

    CARDS_DECK = "cards.deck"
    CARDS_BOMBS = "cards.bombs"
    DEAL_PLAYERS = "deal.players"
    DEAL_HANDS = "deal.hands"
    PASS_EXCHANGE = "pass.exchange"
    LEAD_FIRST = "lead.first"
    TURN_OWN_MOVE = "turn.own-move"
    TURN_PHASE = "turn.phase"
    TURN_STALE = "turn.stale"
    TURN_ORDER = "turn.order"
    PLAY_FROM_HAND = "play.from-hand"
    PLAY_FOLLOW_SUIT = "play.follow-suit"
    PLAY_NO_BOMB_LEAD = "play.no-bomb-lead"
    PLAY_NO_BOMB_FOLLOW = "play.no-bomb-follow"
    PLAY_VOID_BOMB = "play.void-bomb"
    BREAK_TRIGGER = "break.trigger"
    TRICK_ONE_SUIT = "trick.one-suit"
    TRICK_TWO_SUITS = "trick.two-suits"
    TRICK_THREE_SUITS = "trick.three-suits"
    TRICK_TIE = "trick.tie"
    TRICK_WINNER_LEADS = "trick.winner-leads"
    SCORE_CARDS = "score.cards"
    MATCH_LENGTH = "match.length"
    MATCH_WINNER = "match.winner"

    def text(self, lang: str = "en") -> str:
        """The rule under the default reading, in English (`"en"`) or Japanese (`"ja"`)."""
        return in_language(lang, *_TEXTS[self])


_TEXTS = {
    Clause.CARDS_DECK: (
        "The deck has three suits, rock, scissors and paper, each ranked 1 to 12. "
        "As in the hand game, rock beats scissors, scissors beats paper and paper beats rock.",
        "使う札はグー・チョキ・パーの各1〜12、合わせて36枚です。"
        "グーはチョキに、チョキはパーに、パーはグーに勝ちます。",
    ),
    Clause.CARDS_BOMBS: (
        "Every 3, 6 and 9 is a bomb, which makes nine bombs.",
        "どのスートでも3・6・9は爆弾で、全部で9枚あります。",
    ),
    Clause.DEAL_PLAYERS: (
        "Three or four play. Their seats are numbered from 0 in the order of play, "
        "and seat 0 comes after the last.",
        "3人か4人で遊びます。席には手番の順に0から番号を付け、最後の席の次は席0に戻ります。",
    ),
    Clause.DEAL_HANDS: (
        "The whole deck is dealt out evenly: 12 cards each for three seats, 9 each for four.",
        "札は残さず均等に配ります。手札は3人なら12枚、4人なら9枚になります。",
    ),
    Clause.PASS_EXCHANGE: (
        "Once the cards are dealt, every seat picks one card for the next seat and another for the "
        "previous seat, just once. The cards change hands only when all have picked.",
        "配られたら、次の席に渡す札と前の席に渡す札を1枚ずつ、一度だけ選びます。"
        "全員が選び終えてから、いっせいに受け取ります。",
    ),
    Clause.LEAD_FIRST: (
        "Once the cards are passed, janken or any other draw decides who leads first. "
        "If the reading in use names that seat, it must lead.",
        "札の交換が済んだら、最初にリードする人をじゃんけんやくじで選びます。"
        "採用した解釈でその席が決まっているときは、それに従います。",
    ),
    Clause.TURN_OWN_MOVE: (
        "Nobody moves for another seat, and spectators don't move at all.",
        "ほかの席の代わりに操作することはできません。観戦者は操作できません。",
    ),
    Clause.TURN_PHASE: (
        "Each kind of move is made in its own phase, and none after the match is over.",
        "どの操作も、決められた段階でしか行えません。試合が終わった後は何もできません。",
    ),
    Clause.TURN_STALE: (
        "A move counts only for the decision that the player was looking at.",
        "操作は、それを選んだときの局面でのみ有効です。",
    ),
    Clause.TURN_ORDER: (
        "Starting with the leader, the seats play one card each, in order.",
        "リードする人から席の順に、1枚ずつ札を出します。",
    ),
    Clause.PLAY_FROM_HAND: (
        "You can play or pass only a card that is in your hand.",
        "出したり渡したりできるのは、自分の手札にある札だけです。",
    ),
    Clause.PLAY_FOLLOW_SUIT: (
        "If you hold the suit that was led you must play it, even when only a bomb will do, and "
        "the break doesn't change that. If you hold none, you may play any card.",
        "リードされたスートが手札にあれば、たとえ爆弾しかなくてもそのスートを出します。"
        "ブレイクの後も同じです。手札になければ、どの札でも出せます。",
    ),
    Clause.PLAY_NO_BOMB_LEAD: (
        "Until the break, you may lead a bomb only if you hold nothing else.",
        "ブレイク前に爆弾でリードできるのは、手札がすべて爆弾のときに限ります。",
    ),
    Clause.PLAY_NO_BOMB_FOLLOW: (
        "Until the break, you may follow with a bomb only if you have no safe card of that suit.",
        "ブレイク前に爆弾でフォローできるのは、そのスートの手札がすべて爆弾のときに限ります。",
    ),
    Clause.PLAY_VOID_BOMB: (
        "If you can't follow suit, playing a bomb is your own choice, even before the break.",
        "フォローできないときは、ブレイク前でも爆弾を出すかどうかを自由に選べます。",
    ),
    Clause.BREAK_TRIGGER: (
        "The break is the deal's first bomb. It lifts the limits on bombs for everyone, from the "
        "very next card until the deal ends.",
        "そのディールで初めて爆弾が出るとブレイクです。"
        "すぐ次の1枚からディールの終わりまで、全員の爆弾の制限がなくなります。",
    ),
    Clause.TRICK_ONE_SUIT: (
        "A trick of one suit goes to its highest card.",
        "スートが1種類だけのトリックは、最も大きい数字の札が取ります。",
    ),
    Clause.TRICK_TWO_SUITS: (
        "A trick of two suits goes to the highest card of the stronger suit, led or not.",
        "スートが2種類のトリックは、リードに関係なく、"
        "じゃんけんで勝つスートのうち最も大きい数字の札が取ります。",
    ),
    Clause.TRICK_THREE_SUITS: (
        "A trick with all three suits goes to its lowest card, of whatever suit.",
        "3種類のスートがそろったトリックは、スートを問わず最も小さい数字の札が取ります。",
    ),
    Clause.TRICK_TIE: (
        "If several cards share the lowest rank in a trick of three suits, the earliest wins.",
        "3種類のスートがそろい、最小の数字が複数あるときは、そのうち先に出た札が取ります。",
    ),
    Clause.TRICK_WINNER_LEADS: (
        "Whoever wins a trick keeps it face down and leads to the next, until no cards are left.",
        "トリックを取った人は札を伏せて手元に置き、次のリードをします。"
        "手札が尽きたらディールは終わりです。",
    ),
    Clause.SCORE_CARDS: (
        "A bomb that you take costs 4 points. Any other card that you take earns 1.",
        "取った札のうち、爆弾は1枚につき−4点、それ以外は1枚につき+1点と数えます。",
    ),
    Clause.MATCH_LENGTH: (
        "A match has three deals with three seats, and four deals with four.",
        "1試合は、3人なら3ディール、4人なら4ディールです。",
    ),
    Clause.MATCH_WINNER: (
        "The match goes to the highest total, and to all who are level with it.",
        "合計点の最も高い人が試合の勝者です。同点で並んだときは、その全員が勝者になります。",
    ),
}
