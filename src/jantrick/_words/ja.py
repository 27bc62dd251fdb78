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
    # Where a record's fault is
    "error.at/sheet": "{row}行目の{head}列: {cause}",
    "record.within": "{place}: {cause}",
    "record.deal": "第{deal}ゲーム",
    "record.trick": "第{deal}ゲーム第{trick}トリック",
    # A record's text
    "record.too-long": "記録の上限は1 MB（1,000,000バイト）ですが、それを超えています。",
    "record.empty": "中身が空です。記録には「第1ゲーム」の行か、名前を並べた表の見出しが必要です。",
    "record.no-record": (
        "記録には「第1ゲーム」の行か、名前を見出しにしたカードや得点の表が必要ですが、"
        "{typed}で始まるこの文章には見当たりません。文字化けしていれば、UTF-8で保存してください。"
    ),
    "record.workbook": (
        "表計算ソフトのブックは読めません。シートをCSV形式で保存して、"
        "そのファイルを指定してください。"
    ),
    "record.version": (
        "読めるのは形式1だけで、{typed}は読めません。新しい形式には新しいjantrickが必要です。"
    ),
    "record.above-header": (
        "{typed}が「jantrick 1」の行より上にあります。下に移すか、メモなら#を付けてください。"
    ),
    "record.second-header": (
        "{typed}から2つ目の記録が始まっていますが、1つのファイルに書ける記録は1つです。"
    ),
    # One line of notes
    "record.unknown-key": "{typed}で始まる行は記録にありません。メモなら行頭に#を付けてください。",
    "record.misspelt-key": (
        "{typed}で始まる行は記録にありません。「{key}」の間違いではありませんか。"
    ),
    "record.missing": "{typed}の後に{wanted}が必要です。",
    "record.extra": "{typed}は余分です。メモなら前に#を付けてください。",
    "record.not-a": "{typed}ではなく、{wanted}を書いてください。",
    "record.not-a-card": (
        "{typed}はカードとして読めません。チョキ8のように、スート（グー・チョキ・パー）と数字（"
        "1〜12）で書いてください。"
    ),
    "record.a-number": "9桁までの整数",
    "record.a-range": "{low}〜{high}の数",
    "record.a-seat": "席の番号",
    "record.a-name": "参加者の名前",
    "record.some-names": "「、」で区切った3人か4人の名前",
    "record.cards": "カード",
    "record.two-cards": "カード2枚",
    "record.one-of": "{choices:list}のどれか",
    # Names
    "record.names-line": "{typed}には数を書きます。名前は「参加者：」の行に書いてください。",
    "record.unknown-name": "{typed}という参加者はいません。参加者は{known:list}です。",
    "record.same-name": "{typed}という名前が2人います。別々の名前にしてください。",
    "record.long-name": "{typed}は長すぎます。名前は{most}文字までです。",
    "record.name-count": "名前は{count}人分ですが、人数は{players}人になっています。",
    "record.unwritable-name": (
        "{typed}は記録に書けません。名前は1〜{most}文字で、読点・コンマ・コロン・=・#と、"
        "前後の空白は使えません。"
    ),
    # The order of lines
    "record.repeated": "{typed}はすでに{line}行目に書かれています。",
    "record.late-rule": "{typed}は全ゲームに共通のルールです。第1ゲームより上に移してください。",
    "record.late-line": "{typed}は全ゲームに共通の行です。第1ゲームより上に移してください。",
    "record.no-deal": "{typed}より上に「第1ゲーム」か「position」の行が必要です。",
    "record.order": (
        "{typed}は{line}行目より後には書けません。各ゲームは、手札、交換、親、トリック、"
        "得点の順に書きます。"
    ),
    "record.deal-number": "次のゲームの番号は{typed}ではなく{number}です。",
    "record.trick-number": "次のトリックの番号は{typed}ではなく{number}です。",
    "record.late-position": "{typed}は「第1ゲーム」の代わりにしか書けません。",
    "record.no-position": (
        "{typed}を書けるのはpositionだけです。ゲームは必ずブレイク前から始まります。"
    ),
    "record.after-total": "{typed}が合計より後にあります。合計は最後に書いてください。",
    # A spreadsheet
    "record.quotes": (
        "この行に、閉じていない引用符か、閉じた引用符に続く文字か、長すぎるセルがあります。"
    ),
    "record.large-sheet": "表の上限は、空でない行が{rows:,}行、1行の空でないセルが{cells}個です。",
    "record.no-rows": "この見出しの下に、カードも得点もありません。",
    "record.no-head": "この列にはカードか得点がありますが、見出しに名前がありません。",
    "record.same-head": "{typed}と同じ意味の列がほかにもあります。どちらか1つにしてください。",
    "record.player-columns": (
        "参加者の列は3つか4つ必要ですが、カードや得点があるのは{found:list}です。参加者でない列は、"
        "見出しを「メモ」にしてください。"
    ),
    "record.player-or-notes": (
        "{typed}が参加者の列かメモの列かわかりません。カードや得点を書き入れるか、"
        "見出しを「メモ」にしてください。"
    ),
    "record.player-or-deals": (
        "{typed}が参加者の列かゲームの番号かわかりません。見出しを「ゲーム」にするか、"
        "その見出しの列を足してください。"
    ),
    "record.no-names": "{typed}は得点のようです。得点の上に、名前を並べた行が必要です。",
    "record.deal-or-total": (
        "この行は上の1ゲームと同じ得点で、合計か第2ゲームかわかりません。先頭に「合計」と書くか、"
        "「ゲーム」の列に番号を書いてください。"
    ),
    "record.one-cell": (
        "{typed}は、1行分が1つのセルに入っているようです。見出しと同じ区切りで分けるか、"
        "「メモ」の列に移してください。"
    ),
    "record.sideways": "{typed}はゲームの番号のようです。参加者を列に、ゲームを行にしてください。",
    "record.no-leader-column": (
        "カードが席順に並んでいるので、各ゲームの最初の親を書いた「親」の列が必要です。"
    ),
    "record.blank-leader": "この行からゲームが始まるので、親の名前が必要です。",
    "record.blank-card": (
        "{seat:seat}のカードがありません。途中で止めてよいのは最後の行だけで、親から順に書きます。"
    ),
    "record.blank-score": "得点が空欄で、0なのか上と同じなのかわかりません。数を書いてください。",
    "record.trick-leader": (
        "前のトリックで勝ったのは{seat:seat}なので、親は{typed}ではなく{seat:seat}です。"
    ),
    "record.trick-winner": "このトリックで勝つのは{typed}ではなく、{card}を出した{seat:seat}です。",
    "record.deal-winner": "このゲームの得点が最も高いのは{typed}ではなく{seat:seat}です。",
    # The match that a record tells of
    "record.position-rule": "positionはカードの交換のない1ゲームなので、{typed}と矛盾します。",
    "record.too-many-deals": (
        "{typed}の前で全ゲームが終わっています。続けるには「ゲーム数：{deals}」のような行が必要です"
        "（100まで。positionでは使えません）。"
    ),
    "record.no-such-seat": (
        "{players}人の卓に席{typed}はありません [{clause}]。よくある原因は、席を1から数えていること"
        "（0から数えます）と、トリックを席順に書いていること（出した順に書くか、"
        "「順番：席順」の行を足します）です。"
    ),
    "record.twice": "{typed}はすでに{line}行目にあります。同じカードは1枚しかありません。",
    "record.twice/sheet": "{typed}はすでに{line}行目にあります。同じカードは1枚しかありません。",
    "record.hand-missing": (
        "{typed}に{seat:seat}の手札がありません。席は0から数えます。"
        "人数は{players}人になっています。"
    ),
    "record.hand-missing/named": (
        "{typed}に{seat:seat}の手札がありません。交換の行があるゲームには、全員の手札が必要です。"
    ),
    "record.hand-size": (
        "{typed}は{count}枚ではなく{size}枚のはずです [{clause}]。人数は{players}人になっています。"
    ),
    "record.pass-without-hands": (
        "{typed}には、配られた全員の手札が必要です。手札の行を足すか、"
        "交換の行をすべて省いてください。"
    ),
    "record.pass-unwanted": "カードの交換をしないルールなので、{typed}は書けません。",
    "record.pass-missing": (
        "{seat:seat}の交換がないまま{typed}の行に進んでいます。交換の行はすべて書くか、「passing: "
        "true」を書かずにすべて省いてください。"
    ),
    "record.no-leader": "{typed}より上に、最初の親を書いた「親：」の行が必要です。",
    "record.trick-size": (
        "{typed}は{count}枚ではなく{players}枚のはずです。人数は{players}人で、"
        "途中で止めてよいのは最後の行だけです。"
    ),
    "record.too-many-tricks": "{typed}の前で、このゲームのトリックはすべて終わっています。",
    "record.unfinished": (
        "このゲームは{size}トリック中{count}トリックしか終わっていないので、"
        "{typed}はまだ書けません。"
    ),
    "record.needs-hands": (
        "{typed}には手札の行がないので、すべてのトリックと得点の行が必要です。"
        "このまま判定するには、verify.fitsか「jantrick check」を使ってください。"
    ),
    "record.only-score": (
        "{typed}にはトリックがないので、再現できません。得点だけを集計するには、"
        "verify.judge_recordか「jantrick check」を使ってください。"
    ),
    "record.seat-order": (
        "トリックが席順に書かれているとすれば、この記録に問題はありません。"
        "第1ゲームより上に「順番：席順」の行を足してください。出した順として読むと、"
        "ここで合わなくなります（出した順で間違いなければ「順番：出した順」と書きます）。"
    ),
    # A record's scores
    "record.score": (
        "トリックから計算した得点は{scores:list}で、{typed}と合いません。よくある原因は、"
        "席を1から数えていること（0から数えます）と、トリックを席順に書いていること（"
        "出した順に書くか、「順番：席順」の行を足します）です。"
    ),
    "record.score/named": (
        "トリックから計算した得点は{scores:list}で、{typed}と合いません。よくある原因は、"
        "親の間違い、名前が手番の順でないこと、"
        "「順番：席順」の行なしでトリックを席順に書いていることです。"
    ),
    "record.score/sheet": "トリックから計算した得点は{scores:list}で、{written:list}と合いません。",
    "record.usual-score": (
        "{typed}は通常の数え方での得点で、このハウスルールでは{scores:list}になります。"
        "計算し直すには、得点の行を省いてください。"
    ),
    "record.score-sum": (
        "{written:list}の和が{total}ではなく{sum}なので、計算違いがあります。"
        "トリックから計算した得点は{scores:list}です。"
    ),
    "record.sum": (
        "{typed}の和は{sum}ですが、1ゲームの得点の和は必ず{total}です。どこかに計算違いがあります。"
    ),
    "record.impossible-score": (
        "トリックとバクダンをどう分けても、得点は{typed}になりません。どこかに数え違いがあります。"
    ),
    "record.score-count": "{typed}は{count}人分の得点ですが、人数は{players}人になっています。",
    "record.total": (
        "各ゲームの得点を足すと{scores:list}で、{written:list}と合いません。"
        "どこかに計算違いがあります。"
    ),
    # A record's moves that the rules refuse
    "record.pass": "{seat:seat}は{typed}を渡せません [{clause}]。{why}",
    "record.leader": "席{typed}は最初の親になれません [{clause}]。{why}",
    "record.leader/named": "{typed}は最初の親になれません [{clause}]。{why}",
    "record.play": "{seat:seat}は{typed}を出せません [{clause}]。{why}",
    "record.not-held": (
        "{seat:seat}は{typed}を出せません [{clause}]。{why}よくある原因は、席を1から数えていること"
        "（0から数えます）と、トリックを席順に書いていること（出した順に書くか、"
        "「順番：席順」の行を足します）です。"
    ),
    "record.not-held/named": (
        "{seat:seat}は{typed}を出せません [{clause}]。{why}よくある原因は、親の間違い、"
        "名前が手番の順でないこと、「順番：席順」の行なしでトリックを席順に書いていることです。"
    ),
    "record.later-card": (
        "{seat:seat}は{typed}を出せません [{clause}]。後で出した{held:list}が、"
        "まだ手札にありました。"
    ),
    "record.later-card/named": (
        "{seat:seat}は{typed}を出せません [{clause}]。第{later}トリックで出した{card}が、"
        "まだ手札にありました。"
    ),
    "record.by-counting": (
        "{seat:seat}は{typed}を出せません [{clause}]。まだ出ていないカードを誰が持っていても、"
        "このカードかそれより前のカードがルール違反になります。"
    ),
    "record.own-reading": (
        "{seat:seat}は{typed}を出せません。このハウスルールでは認められていません。"
    ),
    # The report on a record: its verdict
    "report.legal": "{reading}では、ルール違反はありません。",
    "report.legal/so-far": "{reading}では、出たカードからわかるルール違反はありません。",
    "report.not-legal": "{reading}では、ルール違反があります。",
    "report.only-scores": (
        "どの得点も、ありえる値です。カードが書かれていないため、出し方は確かめられません。"
    ),
    "report.only-scores/house": (
        "カードが書かれていないため、ハウスルールどおりかは確かめられません。"
    ),
    "report.seat-order": (
        "トリックが席順に書かれているとすれば、問題はありません。"
        "その場合は「順番：席順」の行を足してください。"
    ),
    "report.as-played": (
        "以下は、出した順に書かれている場合にだけ当てはまる、{reading}での結果です。"
    ),
    "report.fewer-by-seat": (
        "トリックが席順に書かれているなら、「順番：席順」の行を足してください。"
        "その場合のルール違反は{count}件です。"
    ),
    "report.open-ended": (
        "最後のゲームには手札も得点もないため、"
        "トリックが出した順に書かれているかは確かめられません。"
    ),
    "report.reading": "標準の解釈",
    "report.reading/chosen": "{choices}とする解釈",
    "report.house": "このハウスルール",
    "report.house/chosen": "{choices}とするハウスルール",
    # Its scores
    "report.deal": "第{number}ゲーム",
    "report.deal/so-far": "第{number}ゲーム（途中）",
    "report.total": "合計",
    "report.seat": "{seat:seat}",
    "report.won": "{winners}の勝ちです。",
    # The readings that fit it
    "report.none-fit": "どの解釈にも合いません。",
    "report.last-to-fail": "最後まで残る解釈でのルール違反: {conflict}",
    "report.fitting": "合う解釈: 36通り中{count}通り",
    "report.any": "{point:@report.point}はどれでもよい",
    "report.must-be": "{point:@report.point}は{values:or}に限る: {places}",
    "report.not-together": "ただし{choices}とする組み合わせは合わない: {place}",
    "report.choice": "{point:@report.point}を{value:@report.value}",
    "report.point.break_on": "ブレイクの条件",
    "report.point.void_bomb": "親と同じスートがないときのバクダン",
    "report.point.break_timing": "バクダンが自由になる時",
    "report.point.first_leader": "第2ゲームからの最初の親",
    "report.value.bomb": "「バクダンだけ」",
    "report.value.void": "「親と違うスートでも」",
    "report.value.optional": "「出してもよい」",
    "report.value.last-resort": "「ほかにないときだけ」",
    "report.value.forced": "「必ず出す」",
    "report.value.immediate": "「次の1枚から」",
    "report.value.next-trick": "「次のトリックから」",
    "report.value.draw": "「毎回決め直す」",
    "report.value.rotate": "「席の順に交代」",
    "report.value.last-trick": "「最後のトリックの勝者」",
    "report.commas": "{first}、{rest}",
    "report.and": "{first}と{rest}",
    "report.with": "{first}、{rest}",
    "report.places": "{first}、{rest}",
    # jantrick check
    "check.stdin": "標準入力",
    "check.unreadable": "{file}を読めません: {cause}",
    # Claims
    "claim.proved": "証明できました。{players}人でルールどおりに遊ぶ限り、必ず成り立ちます。",
    "claim.refuted": "反例があります。このゲームでは成り立ちません。",
    "claim.found": "見つかりました。このゲームで成り立ちます。",
    "claim.impossible": "起こりません。{players}人でルールどおりに遊ぶ限り、成り立ちません。",
    "claim.unknown": "時間切れです。成り立つかどうかはわかりません。",
    "claim.see": "{places:and}を見てください。",
    "claim.trick": "第{trick}トリック",
    "claim.seat": "{seat:seat}",
    "claim.play": "第{trick}トリックで{seat:seat}が出した{card}",
    "claim.solving": "探索中",
    "claim.sampling": "試行中",
    "claim.often-true": (
        "ランダムにプレイすると、{deals:,}ゲーム中{count:,}ゲームで成り立ちます"
        "（95%信頼区間 {low:.2%}〜{high:.2%}）。"
    ),
    "claim.often-false": (
        "ランダムにプレイすると、{deals:,}ゲーム中{count:,}ゲームで反例になります"
        "（95%信頼区間 {low:.2%}〜{high:.2%}）。"
    ),
    "claim.timeout": "制限時間は0秒以上にしてください。",
    "claim.longer": "--timeout で制限時間を延ばせます。",
    "claim.readings": "{outcome:@claim.outcome}: 解釈{total}通り中{count}通り",
    "claim.outcome.proved": "必ず成り立つ",
    "claim.outcome.refuted": "反例がある",
    "claim.outcome.found": "起こりうる",
    "claim.outcome.impossible": "起こらない",
    "claim.outcome.unknown": "時間切れ",
    "claim.when": "{choices:and}のとき",
    "claim.choice": "「{point:@rules.question}」が「{value:@rules.reading}」",
    "claim.one-reading": "実例を見るには、--all-readings を外して解釈を1つ選んでください。",
    "claim.all-or-one": "--all-readings はすべての解釈を試すので、{options:and} は外してください。",
    # Where a claim is at fault
    "unfit.at": "式の{column}文字目: {problem}",
    "unfit.on-line": "式の{line}行目の{column}文字目: {problem}",
    # A claim past a limit
    "unfit.long": "式は{limit:,}文字までです。いくつかに分けてください。",
    "unfit.deep": "入れ子は{limit}段までです。浅くするか、式を分けてください。",
    "unfit.items": "タプルやスライスの要素は1〜{limit}個にしてください。",
    "unfit.large": "数の絶対値は{limit:,}までです。小さい数を使ってください。",
    "unfit.steps": "展開すると{limit:,}ステップを超えます。for の入れ子を減らしてください。",
    "unfit.clauses": (
        "展開した大きさが{limit:,}を超えます。for の入れ子や足す項を減らしてください。"
    ),
    # A claim outside the subset
    "unfit.character": "{character} は使えません。エスケープなしの半角文字で書いてください。",
    "unfit.syntax": (
        "文法の誤りです（{problem}）。scores[0] == 0 のような Python の式を1つ書いてください。"
    ),
    "unfit.subset": "この書き方は使えません。比較や and、or、not、any、all で書いてください。",
    "unfit.brackets": "リストや集合ではなく、(R1, S1) のようなタプルで書いてください。",
    "unfit.comprehension": "角かっこや波かっこを外して、ジェネレーター式にしてください。",
    "unfit.generator": (
        "ジェネレーター式は any、all、sum、min、max の中に直接書いてください。"
        "個数は sum で数えます。"
    ),
    "unfit.operator": (
        "計算に使えるのは +、- と定数倍だけです。論理演算は and、or、not で書いてください。"
    ),
    "unfit.remainder": (
        "計算に使えるのは +、- と定数倍だけです。s の次の席は seats[s + 1 - players] と書けます。"
    ),
    "unfit.range": (
        "{function} は使えません。"
        "for s in seats や、for t in tricks[:3] と t.number で書いてください。"
    ),
    "unfit.literal": "そのまま書ける値は、整数、True、False とルールのIDだけです。",
    "unfit.quoted": "引用符を付けずに {constant} と書いてください。",
    "unfit.is": "is ではなく == か != を使ってください。",
    "unfit.product": "* の片側は定数にしてください。x if 条件 else 0 とも書けます。",
    "unfit.slice": (
        "スライスに使えるのは定数だけです。"
        "ゲームによって変えるには、ジェネレーター式を使ってください。"
    ),
    "unfit.call": "使える関数は {functions:and} だけです。項目には () を付けません。",
    "unfit.arguments": "{function} の引数は1つです。{function}({example}) のように書いてください。",
    "unfit.keyword": "使えるキーワード引数は、min と max の default= 1つだけです。",
    "unfit.loop": "for t in tricks のように、for の変数は1つにしてください。",
    "unfit.taken": "{word} はすでに使われています。別の名前にしてください。",
    # A misspelt word in a claim
    "unfit.name": "{word} という名前はここにはありません。いちばん近いのは {nearest} です。",
    "unfit.unbound": (
        "{word} という名前はここにはありません。"
        "all(… for {name} in tricks) のように、for の中で使ってください。"
    ),
    "unfit.clause": (
        "{word} はトリックの勝敗を決めるルールのIDではありません。いちばん近いのは {nearest} です。"
    ),
    "unfit.fact.trick": (
        "トリックに {word} という項目はありません。いちばん近いのは {nearest} です。"
    ),
    "unfit.fact.play": "プレイに {word} という項目はありません。いちばん近いのは {nearest} です。",
    "unfit.fact.card": "カードに {word} という項目はありません。いちばん近いのは {nearest} です。",
    "unfit.function": "{word} は使えません。使える関数は {functions:and} です。",
    # A claim that could raise, or mixes its types
    "unfit.not-bool": (
        "式の値が True か False ではなく、{kind}になります。"
        "bombs[0] > 0 のような比較にしてください。"
    ),
    "unfit.not-number": (
        "ここには{kind}ではなく、数か真偽値が必要です。"
        "比較か、c.rank のような項目を書いてください。"
    ),
    "unfit.mismatch": (
        "{kinds:and}は組み合わせられません。c.rank == 3 のように、種類をそろえてください。"
    ),
    "unfit.several": (
        "{kinds:and}は組み合わせられません。"
        "all(c in hands[0] for c in (R1, S1)) のように、1枚ずつ調べてください。"
    ),
    "unfit.order": (
        "ここでは{kind}の大小は比べられません。"
        "c.rank や t.number のような数を比べるか、== を使ってください。"
    ),
    "unfit.dot": (
        "{kind}に {word} はありません。"
        "ドットを付けられるのは、1つのトリック、プレイ、カードだけです。"
    ),
    "unfit.no-items": "{kind}には要素がありません。t.cards のようなタプルか集合を書いてください。",
    "unfit.indexed": "{kind}には添字を付けられません。集合には in か for を使ってください。",
    "unfit.index": (
        "この添字は {index} になることがあります。"
        "つねに0〜{last}になるようにするか、スライスを for で回してください。"
    ),
    "unfit.step": "スライスの刻みは0にできません。省いてください。",
    "unfit.empty": (
        "{function} に渡すものが空になることがあります。"
        "{function}((…), default={example}) と書いてください。"
    ),
    # The types in a claim
    "kind.bool": "真偽値",
    "kind.number": "数",
    "kind.set": "カードの集合",
    "kind.suit": "スート",
    "kind.clause": "ルールのID",
    "kind.card": "カード",
    "kind.trick": "トリック",
    "kind.play": "プレイ",
    "kind.tuple": "長さ{length}のタプル",
    # Every command
    "command.error": "エラー: ",
    "command.card": "{card}",
    # jantrick why
    "why.yes": "{card}は出せます。",
    "why.no": "出せません。",
    "why.not": "{cards:list}は出せません。",
    "why.allowed": "出せるカード: ",
    "why.open": "ここは解釈が分かれます。{option} の場合に出せるカード: ",
    "why.points": "このトリックは{points:+}点です。",
    "why.one-card": (
        "調べるカードは1枚にして、--hand で手札を指定してください。"
        '複数のカードは --hand "チョキ6 チョキ8 グー1" のように引用符で囲みます。'
    ),
    "why.repeated": "{card}が重複しています。同じカードは1枚しかありません。",
    "why.no-question": (
        "出せるカードを調べるには --hand で手札を、トリックの勝敗を調べるには"
        "場に出たカードを{sizes:or}、指定してください。"
    ),
    "why.size": "{size}枚",
    "why.empty-hand": "--hand にカードがありません。",
    "why.finished": (
        "このトリックはもう全員が出しています。勝敗を調べるには --hand を外してください。"
    ),
    # jantrick rules. The Japanese headings are the rule sheet's own, and each can be typed
    "rules.heading.cards": "カードの見方",
    "rules.heading.setup": "ゲームの準備",
    "rules.heading.flow": "ゲームの流れ",
    "rules.heading.rules": "ルール",
    "rules.heading.must-follow": "マストフォロー",
    "rules.heading.break": "ブレイク",
    "rules.heading.notes": "補足",
    "rules.heading.tricks": "トリックの勝敗について",
    "rules.heading.scoring": "得点計算",
    "rules.on-sheet": "説明書の見出し: {headings:list}",
    "rules.not-on-sheet": "説明書にはありません（実際の卓では言うまでもないことです）。",
    "rules.unknown": "{topic}という条項や論点はありません。一覧: jantrick rules",
    "rules.unknown/near": "{topic}という条項や論点はありません。候補: {near}",
    "rules.open-point": "解釈が分かれる点: {point}",
    "rules.default": "（標準）",
    "rules.chosen": "（選択中）",
    "rules.question.break_on": "何をするとブレイクになるか",
    "rules.question.void_bomb": "ブレイク前、親と同じスートがないときにバクダンを出せるか",
    "rules.question.break_timing": "ブレイクの後、いつからバクダンを自由に出せるか",
    "rules.question.first_leader": "第2ゲームからは、誰が最初の親になるか",
    "rules.reading.bomb": "バクダンを出したときだけ。",
    "rules.reading.void": "バクダンのほか、親と違うスートを出したときも。",
    "rules.reading.optional": "出しても出さなくてもよい。",
    "rules.reading.last-resort": "手札がすべてバクダンのときだけ出せる。",
    "rules.reading.forced": "持っていれば必ず出す。",
    "rules.reading.immediate": "すぐ次の1枚から。",
    "rules.reading.next-trick": "次のトリックから。",
    "rules.reading.draw": "毎回、じゃんけんやくじで決め直す。",
    "rules.reading.rotate": "前のゲームで最初の親だった人の次の席。",
    "rules.reading.last-trick": "前のゲームの最後のトリックで勝った人。",
    # jantrick play. First what can be typed, in either language and, in Japanese, either kana
    "terminal.typed.hint": "ヒント",
    "terminal.typed.undo": "待った まった",
    "terminal.typed.score": "得点 とくてん",
    "terminal.typed.rules": "ルール",
    "terminal.typed.save": "保存 ほぞん",
    "terminal.typed.quit": "終了 しゅうりょう",
    "terminal.typed.help": "ヘルプ",
    "terminal.typed.review": "振り返り ふりかえり レビュー",
    "terminal.usage.play": "チョキ8",
    "terminal.usage.pass": "グー1 パー3",
    "terminal.usage.hint": "ヒント",
    "terminal.usage.undo": "待った",
    "terminal.usage.score": "得点",
    "terminal.usage.rules": "ルール",
    "terminal.usage.save": "保存 [名前]",
    "terminal.usage.quit": "終了",
    "terminal.usage.help": "ヘルプ",
    "terminal.help.play": "カードを出す（S8でも可）。1枚しか出せなければEnterだけ",
    "terminal.help.pass": "次の席、前の席の順にカードを渡す",
    "terminal.help.hint": "おすすめの手と、各カードの見込み点を見る（hint）",
    "terminal.help.undo": "自分の直前の手を取り消す（undo）",
    "terminal.help.score": "このゲームの途中経過と、前回までの合計を見る（score）",
    "terminal.help.rules": "この卓のルールを見る（rules）",
    "terminal.help.save": "保存する。名前も付けられる（save）",
    "terminal.help.quit": "保存して終わる。Ctrl-Cでも同じ（quit）",
    "terminal.help.help": "この一覧を見る（help）",
    # The table
    "terminal.welcome": (
        "ジャントリック　*はバクダン、(かっこ)付きはいま出せないカードです。\n"
        "カードは「チョキ8」や「S8」のように入力します。\n"
        "コマンド: ヒント 待った 得点 ルール 保存 終了 ヘルプ"
    ),
    "terminal.at-this-table": "この卓のルール:",
    "terminal.you": "あなた",
    "terminal.your-seat": "席{seat}（あなた）",
    "terminal.deal": "第{number}ゲーム",
    "terminal.deal-of": "第{number}ゲーム（全{count}ゲーム）",
    "terminal.trick": "第{number}トリック:",
    "terminal.trick/unbroken": "第{number}トリック（ブレイク前）:",
    "terminal.trick/broken": "第{number}トリック（ブレイク後）:",
    "terminal.you-lead": "あなたが親です",
    "terminal.clause": "ルール: {clause}",
    "terminal.tricks": "トリック",
    "terminal.bombs": "バクダン",
    "terminal.safe/each": "バクダン以外({points:+})",
    "terminal.bombs/each": "バクダン({points:+})",
    "terminal.score": "得点",
    "terminal.total": "合計",
    "terminal.so-far": "ここまでの得点",
    "terminal.past-deals": "前回までの合計",
    # Replies
    "terminal.no-move": "{problem}コマンドの一覧は「ヘルプ」で見られます。",
    "terminal.too-long": "入力の1行が{limit:,}文字を超えています。",
    "terminal.hint/pass": "ヒント: {first} {second}",
    "terminal.hint/play": "ヒント: {card}",
    "terminal.values": "このトリックからゲームの終わりまでの見込み点:",
    "terminal.nothing-to-undo": "取り消せる手はありません。",
    "terminal.undone": "第{number}ゲームの直前の手を取り消しました。",
    "terminal.offer-review": (
        "出したカードを見直すには「振り返り」、記録を残すには「保存」、終わるには「終了」と"
        "入力してください。"
    ),
    "terminal.review-later": "振り返りは、全ゲームが終わってからできます。",
    # The saved match
    "terminal.saved": "{file}に保存しました。",
    "terminal.how-to-resume": "保存しました。続きは次のコマンドで遊べます。",
    "terminal.how-to-review": "保存しました。次のコマンドで振り返りができます。",
    "terminal.exists": "{file}はすでにあるので、上書きしません。別の名前にしてください。",
    "terminal.moved": "{old}は変更されたか書き込めないので、{new}に保存します。",
    "terminal.cannot-save": "{file}に保存できません: {cause}",
    "terminal.cannot-resume": "{file}を再開できません: {cause}",
    "terminal.own-rules": (
        "保存したゲームのルールとシードは変えられません。--resumeと一緒には指定しないでください。"
    ),
    "terminal.no-seed": "シードがないので続けられません。",
    # House rules from a file
    "reading.form": (
        "{source}ではハウスルールを読み込めません。house.py:mild のように、"
        "Pythonのファイルとその中の名前を指定してください。"
    ),
    "reading.no-file": "{file}というファイルはありません。",
    "reading.none": "{file}に{name}というハウスルール（verify.Reading）はありません。",
    "reading.other-names": (
        "{file}に{name}というハウスルールはありません。あるのは{others:list}です。"
    ),
    "reading.failed": "{place}の実行に失敗しました（{cause}）。",
    # An open point as `audit` names it: in English, by its option
    "audit.point.break_on": "ブレイクの条件",
    "audit.point.void_bomb": "親と同じスートがないときのバクダン",
    "audit.point.break_timing": "バクダンが自由になる時",
    # Where two readings differ
    "difference.two-tables": (
        "人数の違う解釈は比べられません。一方は{first}人用、もう一方は{second}人用です。"
    ),
    "difference.to-lead": "{seat:Seat}が親で、手札は{hand:list}です。",
    "difference.to-follow": "{seat:Seat}の手札は{hand:list}で、{trick:list}に続いて出す番です。",
    "difference.may": "{cards:list}のどれでも出せます。",
    "difference.must": "出せるのは{cards:list}だけです。",
    "difference.free": "バクダンはもう自由なので、{ruling}",
    "difference.not-free": "バクダンにはまだ制限があり、{ruling}",
    "difference.trick": "席0が親で、{trick:list}の順に出ました。",
    "difference.takes": "{seat:seat}が{card}で勝ちます。",
    "difference.first-deal": (
        "第1ゲームの最初の親は席0で、最後のトリックは{seat:seat}が勝ちました。"
    ),
    "difference.drawn": "第2ゲームの最初の親は選び直すので、どの席にも可能性があります。",
    "difference.leads": "第2ゲームの最初の親は{seat:seat}です。",
    "difference.pile": "席0が{pile:list}を獲得し、ほかの席は1枚も獲得しませんでした。",
    "difference.scores": "席0は{points:points}点、ほかの席は{others:points}点です。",
    "difference.citing": "{ruling}[{clause}]",
    "difference.ruling": "{letter}: {ruling}",
    "difference.ruling/labelled": "{letter}（{labels}）: {ruling}",
    "difference.labels": "{first}、{second}",
    "difference.choice": "{point:@report.point}は{choice:@report.value}",
    "difference.own.legal": "出せるカードは{name}で判定",
    "difference.own.judge": "勝敗は{name}で判定",
    "difference.own.score": "得点は{name}で計算",
    "difference.none-found": "違いは見つかりませんでしたが、ないとは限りません。{search}",
    "difference.not-exact": "これより小さい例があるかもしれません。{search}",
    "difference.hands-tried": (
        "手札{size}枚までの局面を{tried:,}通り調べました。"
        "手札が2枚以下で場のカードが1枚以下の局面はすべて、それ以外は一部を調べています。"
    ),
    "difference.piles-tried": (
        "獲得したカードの組み合わせを、{size}枚まで{tried:,}通り調べました。"
        "1トリック分まではすべて、それ以外は一部を調べています。"
    ),
    # jantrick compare
    "compare.words-or-options": (
        "解釈は名前かオプションのどちらかで指定してください。"
        "組み合わせるときの例: jantrick compare void,next-trick"
    ),
    "compare.one-or-two": (
        "解釈を1つか2つ指定してください。例: jantrick compare default void,next-trick"
    ),
    "compare.unknown": "{typed}という解釈はありません。default か、次から選んでください。{known}",
    "compare.both": (
        "{choices:and}は、どちらも「{point:@report.point}」についての選択なので、"
        "1つの解釈では両立しません。"
    ),
    "compare.same": "2つの解釈は同じです。",
    "compare.none-found": (
        "違いが出る例は見つかりませんでした。ハウスルールは一部の局面でしか試していないので、"
        "ないとは限りません。"
    ),
    "compare.smallest": "違いが出る最小の例（手札{size}枚）",
    "compare.case": "違いが出る例（手札{size}枚）",
    "compare.between-deals": "ゲームの中のプレイに違いはありません。",
    "compare.share": "{share:.1%}のゲームで違いが出ます（95%信頼区間 {low:.1%}〜{high:.1%}）。",
    "compare.deals": "解釈Aで{deals:,}ゲームをランダムにプレイした結果です（シード {seed}）。",
    # jantrick simulate
    "simulate.progress": "試行中",
    "simulate.slow": (
        "注意: Numbaがないため、100倍以上の時間がかかります。"
        "jantrickのフォルダで  pip install '.[sim]'  を実行すると速くなります。"
    ),
    "simulate.no-such-bot": (
        "{name}というボットはありません。random、careful、searchから選んでください。"
    ),
    "simulate.bot-count": (
        "ボットの名前が{count}個あります。1つか、席の数（{seats:or}）だけ指定してください。"
    ),
    "simulate.bots-and-house-rules": (
        "ボットは通常のルールでプレイするので、一緒に使えるハウスルールは得点計算だけです。"
    ),
    "simulate.worker-died": (
        "作業用のプロセスが途中で終了したため、結果はありません。メモリ不足なら、"
        "プロセスの数を減らしてください。"
    ),
    "simulate.title": "{deals:,}ゲーム（{who}）、シード {seed}、{rules}",
    "simulate.and": "、",
    "simulate.random": "ランダム",
    "simulate.players": "{players}人",
    "simulate.choice": "{point:@report.point}は{choice:@report.value}",
    "simulate.no-pass": "カードの交換なし",
    "simulate.house-rules": "ハウスルール {source}",
    "simulate.margin": "±は95%信頼区間です。",
    "simulate.by-seat": "1ゲームの得点（席別）",
    "simulate.by-position": "最初のトリックの手番別",
    "simulate.position.0": "親",
    "simulate.position.1": "2番手",
    "simulate.position.2": "3番手",
    "simulate.position.3": "4番手",
    "simulate.mean": "平均",
    "simulate.range": "{start} 〜 {end}",
    "simulate.break-trick": "ブレイクの時期: 平均 {mean}",
    "simulate.trick": "第{number}トリック",
    "simulate.break-cause": "ブレイクのきっかけ",
    "simulate.cause.bomb-led": "親がバクダン",
    "simulate.cause.bomb-followed": "バクダンでフォロー",
    "simulate.cause.bomb-discarded": "別スートのバクダン",
    "simulate.cause.void": "別スートのバクダン以外",
    "simulate.kinds": "1ゲームあたりのトリック数（種類別）",
    "simulate.kind.trick.one-suit": "1スート",
    "simulate.kind.trick.two-suits": "2スート",
    "simulate.kind.trick.three-suits": "3スート",
    "simulate.kind.trick.tie": "3スート（最小が複数）",
    # jantrick audit: its findings
    "audit.progress": "質問中",
    "audit.timeout": "回答を待つ時間は、0秒より長く3600秒以下にしてください。",
    "audit.default": "標準の解釈",
    "audit.reading": "解釈（{choices}）",
    "audit.choice": "{point:@audit.point}は{choice:@report.value}",
    "audit.and": "、",
    "audit.with-house-rules": "{reading}にハウスルール {source} を加えたもの",
    "audit.agrees": "エンジンの回答は、{asked:,}問すべてで{reading}と一致しました。",
    "audit.disagrees": "エンジンの回答は、{asked:,}問中{wrong:,}問で{reading}と食い違いました。",
    "audit.follows": "このエンジンは{reading}に従っています。",
    "audit.follows-none": "既知のどの解釈とも一致しません。条項ごとの誤答数: {counts}",
    "audit.smallest": "食い違った質問のうち最小のもの:",
    "audit.expected": "正答: {answer}",
    "audit.answered": "回答: {answer}",
    "audit.may-play": "ここでは{card}を出せます。",
    "audit.free": (
        "ここではバクダンの制限はもうありませんが、エンジンは制限があるものとして答えています。"
    ),
    "audit.not-free": (
        "ここではまだバクダンに制限がありますが、エンジンは制限がないものとして答えています。"
    ),
    "audit.house-legal": "どのカードを出せるかは、ハウスルールで決まります。",
    "audit.house-judge": "どのカードが勝つかは、ハウスルールで決まります。",
    "audit.house-score": "獲得したカードの得点は、ハウスルールで決まります。",
    # jantrick audit: an engine that fails
    "audit.question": "質問:",
    "audit.stderr": "標準エラー出力の末尾:",
    "audit.cant-run": "{name}を実行できません（{cause}）。",
    "audit.cant-run/script": (
        "{name}を実行できません（{cause}）。スクリプトなら、処理系から指定してください。"
        "例: -- node engine.js"
    ),
    "audit.cant-run/one-word": (
        "{name}を実行できません（{cause}）。プログラムと引数は分けて指定してください。"
        "例: -- node engine.js"
    ),
    "audit.not-json": (
        "エンジンの出力{line}はJSONとして読めません。回答は1行に1つとし、"
        "それ以外は標準エラー出力に書いてください。"
    ),
    "audit.wrong-form": "エンジンの回答は{line}でした。{form}の形で答えてください。",
    "audit.wrong-form/cards": (
        "エンジンの回答は{line}でした。{form}の形で答えてください（同じカードは1回だけ）。"
    ),
    "audit.long-line": "エンジンが{limit:,}バイトを超える行を出力しました。",
    "audit.silent": (
        "エンジンから{seconds:g}秒以内に回答がありませんでした。回答は1行ずつ、"
        "改行で終えてください。遅いだけであれば、待つ時間を延ばしてください。例: --timeout 60"
    ),
    "audit.extra-line": "エンジンが質問の数より多くの行を出力しました: {line}",
    "audit.closed": "エンジンが回答の前に標準出力を閉じました。",
    "audit.killed": "エンジンが回答の前にシグナル{signal}で終了しました。",
    "audit.exited": "エンジンが回答の前に終了しました（終了コード{status}）。",
    # jantrick review
    "review.no-seat": (
        "{typed}という席はなく、ファイルに名前もありません。--seat には{seats:or}を指定します"
    ),
    "review.no-name": (
        "{typed}という人はいません。--seat には{seats:or,seat}、または席の番号（{seats:or}）を"
        "指定します"
    ),
    "review.progress": "振り返り中",
    "review.no-choices": "{seat:Seat}には、まだカードを選ぶ場面がありません。",
    "review.heading": "{seat:Seat}: カードを選んだ{choices}回のうち、明らかなミスは{mistakes}回",
    "review.meaning": "点数は、他の人の手札としてありえた組み合わせでの平均で、±は標準誤差です。",
    "review.where": "第{deal}ゲーム 第{trick}トリック",
    "review.hand": "手札:  ",
    "review.trick": "場:    ",
    "review.led-by": "（親は{seat:seat}）",
    "review.to-lead": "親として最初に出す番",
    "review.loss": "{card}を出しましたが、{best}のほうが{mean:.1f} ± {error:.1f}点有利でした。",
    "review.deal": "第{deal}ゲーム: {score:points}点",
    "review.deal/unfinished": "第{deal}ゲーム: 途中",
    "review.column.trick": "トリック",
    "review.column.card": "カード",
    "review.column.outlook": "見込み",
    "review.column.better": "より良い手",
    "review.bomb/missed": (
        "全員の手札を見て調べると、第{trick}トリックで{card}を出した後は、他の全員に狙われると"
        "バクダンを避けられません。{cards:or}なら、その後のバクダンをすべて避けられました。"
    ),
    "review.bomb/by-then": (
        "全員の手札を見て調べると、遅くとも第{trick}トリックからは、他の全員に狙われると"
        "バクダンを避けられません。"
    ),
    "review.bomb/from-the-start": (
        "全員の手札を見て調べると、最初のトリックから、他の全員に狙われるとバクダンを避けられません。"
    ),
}
