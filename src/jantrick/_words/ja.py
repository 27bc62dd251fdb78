"""Japanese, in the terms of the game's rule sheet. `sentences.py` explains the formats."""

SENTENCES = {
    # Cards, seats and lists
    "card.rock": "グー{rank}",
    "card.scissors": "チョキ{rank}",
    "card.paper": "パー{rank}",
    "card-name": "{suit:@suit}{rank}",
    "suit.rock": "グー",
    "suit.scissors": "チョキ",
    "suit.paper": "パー",
    "seat": "席{number}",
    "Seat": "席{number}",
    "seat-name": "{seat:Seat}",
    "join.list": "・",
    "join.comma": "・",
    "join.or": "か",
    "join.and": "と",
    "join.sentences": "",
    # The clauses. A key that goes on past the ID is for a reading other than the default
    "cards.deck": (
        "カードはグー・チョキ・パーの3スートで、数字は各1〜12、合わせて36枚です。グーはチョキに、"
        "チョキはパーに、パーはグーに勝ちます。"
    ),
    "cards.bombs": "どのスートでも3・6・9はバクダンで、全部で9枚あります。",
    "deal.players": (
        "3人か4人で遊びます。席には手番の順に0から番号を付け、最後の席の次は席0に戻ります。"
    ),
    "deal.hands": "カードは残さず均等に配ります。手札は3人なら12枚、4人なら9枚になります。",
    "pass.exchange": (
        "配られたら、次の席に渡すカードと前の席に渡すカードを1枚ずつ、一度だけ選びます。"
        "全員が選び終えてから、いっせいに受け取ります。"
    ),
    "pass.exchange/none": "カードの交換はせず、配られた手札のままで遊びます。",
    "lead.first": (
        "カードの交換が済んだら、最初の親をじゃんけんやくじで選びます。"
        "採用した解釈で親が決まっているときは、それに従います。"
    ),
    "lead.first/draw": "カードを配り終えたら、最初の親をじゃんけんやくじで選びます。",
    "lead.first/rotate": (
        "第1ゲームの最初の親は、じゃんけんやくじで選びます。第2ゲームからは、"
        "前のゲームで最初の親だった人の次の席が親になります。"
    ),
    "lead.first/last-trick": (
        "第1ゲームの最初の親は、じゃんけんやくじで選びます。第2ゲームからは、"
        "前のゲームの最後のトリックで勝った人が親になります。"
    ),
    "turn.own-move": "ほかの席の代わりに操作することはできません。観戦者は操作できません。",
    "turn.phase": (
        "どの操作も、決められた段階でしか行えません。全ゲームが終わった後は何もできません。"
    ),
    "turn.stale": "操作は、それを選んだときの局面でのみ有効です。",
    "turn.order": "親から席の順に、1枚ずつカードを出します。",
    "play.from-hand": "出したり渡したりできるのは、自分の手札にあるカードだけです。",
    "play.follow-suit": (
        "マストフォローです。親と同じスートが手札にあれば、"
        "たとえバクダンしかなくてもそれを出します。ブレイクの後も同じです。手札になければ、"
        "どのカードでも出せます。"
    ),
    "play.follow-suit/narrowed": (
        "マストフォローです。親と同じスートが手札にあれば、"
        "たとえバクダンしかなくてもそれを出します。ブレイクの後も同じです。手札になければ、"
        "バクダンの決まりを守ったうえでほかのスートを出します。"
    ),
    "play.no-bomb-lead": (
        "ブレイク前に親がバクダンを出せるのは、手札がすべてバクダンのときに限ります。"
    ),
    "play.no-bomb-follow": (
        "ブレイク前に親と同じスートのバクダンを出せるのは、"
        "そのスートにバクダン以外のカードがないときに限ります。"
    ),
    "play.void-bomb": (
        "親と同じスートがないときは、ブレイク前でもバクダンを出すかどうかを自由に選べます。"
    ),
    "play.void-bomb/last-resort": (
        "ブレイク前に親と同じスートがないとき、"
        "バクダンを出せるのは手札がすべてバクダンの場合に限ります。"
    ),
    "play.void-bomb/forced": (
        "ブレイク前に親と同じスートがないときは、バクダンを持っていれば必ずそれを出します。"
    ),
    "break.trigger/bomb": "そのゲームで初めてバクダンが出るとブレイクです。",
    "break.trigger/void": (
        "そのゲームで初めて、バクダンか、親と違うスートのカードが出るとブレイクです。"
    ),
    "break.trigger/immediate": (
        "すぐ次の1枚からそのゲームの終わりまで、全員のバクダンの制限がなくなります。"
    ),
    "break.trigger/next-trick": (
        "次のトリックからそのゲームの終わりまで、全員のバクダンの制限がなくなります。"
        "ブレイクが起きたトリックの残りは、ブレイク前として扱います。"
    ),
    "trick.one-suit": "スートが1種類だけのトリックでは、数字が最も大きいカードが勝ちます。",
    "trick.two-suits": (
        "スートが2種類のトリックでは、親のスートに関係なく、"
        "じゃんけんで強いスートのうち数字が最も大きいカードが勝ちます。"
    ),
    "trick.three-suits": (
        "3種類のスートがそろったトリックでは、スートを問わず数字が最も小さいカードが勝ちます。"
    ),
    "trick.tie": (
        "3種類のスートがそろい、最小の数字が複数あるときは、そのうち先に出たカードが勝ちます。"
    ),
    "trick.winner-leads": (
        "トリックで勝った人はそのカードを伏せて手元に置き、次の親になります。"
        "手札が尽きたらそのゲームは終わりです。"
    ),
    "score.cards": (
        "獲得したカードのうち、バクダンは1枚につき−4点、"
        "バクダン以外のカードは1枚につき+1点と数えます。"
    ),
    "match.length": "3人なら全3ゲーム、4人なら全4ゲームを行います。",
    "match.length/fixed": "全{deals}ゲームを行います。",
    "match.winner": (
        "全ゲームの合計点が最も高い人の勝ちです。同点で並んだときは、その全員が勝者になります。"
    ),
    # Why a move is refused
    "refusal.own-move": "その操作をするのは、あなたではありません。",
    "refusal.phase": "{phase:@now}ので、その操作はできません。",
    "now.dealing": "まだカードが配られていない",
    "now.passing": "いまはカードの交換中な",
    "now.choosing-leader": "最初の親がまだ決まっていない",
    "now.playing": "いまはトリックの途中な",
    "now.scoring": "いまは得点計算の前な",
    "now.finished": "全ゲームが終わっている",
    "refusal.stale": "その操作を選んだ後に、局面が変わりました。",
    "refusal.no-seat": "この卓に席{seat}はありません。席は0から数えます。",
    "refusal.leader": "このゲームの最初の親は{seat:seat}です。",
    "refusal.turn": "いまは{seat:seat}の番です。",
    "refusal.passed": "渡すカードはもう選んであります。",
    "refusal.same-card": "{card}を両隣に渡すことはできません。別々の2枚を選んでください。",
    "refusal.not-held": "{card}は手札にありません。",
    "refusal.follow": (
        "親と同じ{suit:@suit}が手札にあるので、{allowed:or}を出してください（マストフォロー）。"
    ),
    "refusal.bomb-lead": "{card}はバクダンです。ブレイク前は{allowed:or}を出します。",
    "refusal.bomb-follow": "{card}はバクダンで、まだブレイク前です。{allowed:or}を出してください。",
    "refusal.bomb-follow/pending": (
        "{card}はバクダンで、自由に出せるのは次のトリックからです。{allowed:or}を出してください。"
    ),
    "refusal.last-resort": (
        "このルールでは、ブレイク前はバクダン以外のカードが先です。"
        "{card}ではなく{allowed:or}を出してください。"
    ),
    "refusal.last-resort/pending": (
        "バクダンを自由に出せるのは次のトリックからです。"
        "{card}ではなく{allowed:or}を出してください。"
    ),
    "refusal.forced": (
        "ブレイク前で親と同じスートがないので、"
        "{card}ではなくバクダンの{allowed:or}を出してください。"
    ),
    "refusal.forced/pending": (
        "自由に選べるのは次のトリックからです。"
        "{card}ではなくバクダンの{allowed:or}を出してください。"
    ),
    # Why a card can't come from a hand that isn't seen
    "unseen.not-held": "{seat:seat}の手札に{card}があるはずはありません。",
    "unseen.barred": (
        "{seat:seat}は{card}を出せません。残りのカードがどこにあっても、先に出すカードがあります。"
    ),
    "unseen.revoke": "{seat:seat}が{card}を持っているなら、前に出した{earlier}はルール違反です。",
    # Why a card wins
    "verdict.one-suit": "すべて{suit:@suit}なので、数字が最も大きい{card}の勝ちです。",
    "verdict.two-suits": (
        "{suit:@suit}は{beaten:@suit}に勝つので、{suit:@suit}で最も大きい{card}の勝ちです。"
    ),
    "verdict.lone-card": "{suit:@suit}は{beaten:@suit}に勝つので、{card}の勝ちです。",
    "verdict.three-suits": "3種類のスートがそろったので、数字が最も小さい{card}の勝ちです。",
    "verdict.tie": (
        "3種類のスートがそろい、最小の数字が{tied:list}と並んだので、先に出た{card}の勝ちです。"
    ),
    # What was typed
    "typed.not-a-card": (
        "{typed}はカードとして読めません。チョキ8のように、"
        "スート（グー・チョキ・パー）と数字（1〜12）で書いてください。"
    ),
    "typed.several-cards": "{typed}はカード{count}枚です。1枚だけ書いてください。",
    "typed.one-card": "チョキ8のように、カードを1枚入力してください。",
    "typed.two-cards": "「グー1 パー3」のように、カードを2枚入力してください。",
    "error.at": "{line}行{column}列: {cause}",
    # What happens
    "event.dealt": "第{number}ゲームを始めます。",
    "event.dealt/hand": "第{number}ゲームを始めます。手札は{hand:list}です。",
    "event.passed": "{seat:seat}は次の席に{to_next}、前の席に{to_previous}を渡します。",
    "event.passed/named": (
        "{seat:seat}は{next:seat}に{to_next}、{previous:seat}に{to_previous}を渡します。"
    ),
    "event.exchanged": "カードを交換しました。",
    "event.exchanged/cards": "次の席から{from_next}、前の席から{from_previous}を受け取りました。",
    "event.leader": "最初の親は{seat:seat}です。",
    "event.played": "{seat:seat}が{card}を出しました。",
    "event.broke": (
        "ブレイク！{seat:seat}が{card}を出したので、ここからはバクダンを自由に出せます。"
    ),
    "event.broke/opening": "すでにブレイクしているので、バクダンを自由に出せます。",
    "event.trick": "第{number}トリックは{seat:seat}が勝ちました（{points:points}点）。{why}",
    "event.scored": "第{number}ゲームの得点は、{scores:list}です。",
    "event.scored/totals": (
        "第{number}ゲームの得点は、{scores:list}です。合計は、{totals:list}です。"
    ),
    "event.points": "{seat:seat}が{points:points}点",
    "event.ended": "全ゲームが終わりました。合計{points:points}点で{winners:and,seat}の勝ちです。",
    "event.ended/shared": (
        "全ゲームが終わりました。合計{points:points}点で並んだ{winners:and,seat}の勝ちです。"
    ),
    # What the table is waiting for
    "status.dealing": "これからカードを配ります。",
    "status.choosing-leader": "これから最初の親を決めます。",
    "status.scoring": "これから得点計算をします。",
    "status.finished": "全ゲームが終わりました。",
    "status.pass": (
        "渡すカードを2枚選んでください。1枚目は{next:seat}（次の席）へ、"
        "2枚目は{previous:seat}（前の席）へ渡ります。"
    ),
    "status.waiting-to-pass": "{seats:and,seat}が渡すカードを選んでいます。",
    "status.first-leader": "{status}最初の親は{seat:seat}です。",
    "status.lead": "あなたが親です。カードを1枚出してください。",
    "status.play": "あなたの番です。カードを1枚出してください。",
    # Pictures
    "picture.spectator": "観戦者",
    "picture.view": "{who}、第{number}ゲーム: {phase}",
    "picture.view/broken": "{who}、第{number}ゲーム: {phase}、ブレイク後",
    "picture.led": "親",
    "picture.taken": "{seat:seat}が勝ちました（{points:points}点）。",
}
