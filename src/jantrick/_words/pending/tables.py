EN = {
    # Where a record's fault is
    "error.at/sheet": "row {row}, column {head}: {cause}",
    "record.within": "{place}: {cause}",
    "record.deal": "deal {deal}",
    "record.trick": "deal {deal}, trick {trick}",
    # A record's text
    "record.too-long": "a record may be at most 1 MB (1,000,000 bytes), and this text is longer",
    "record.empty": (
        "the text is empty, but a record needs the line 'deal 1' or a spreadsheet's row of names"
    ),
    "record.no-record": (
        "a record needs the line 'deal 1', or a spreadsheet's row of names with cards or scores "
        "below it, but this text starts with {typed} and shows neither"
    ),
    "record.workbook": "this is a workbook, not text: save its sheet as CSV, and give that file",
    "record.version": (
        "this release reads format 1, not {typed}: a newer format needs a newer jantrick"
    ),
    "record.above-header": (
        "{typed} is above the line 'jantrick 1': move it below, or start it with # if it is a note"
    ),
    "record.second-header": "{typed} starts a second record, but a file holds only one",
    # One line of notes
    "record.unknown-key": "{typed} doesn't start any line of a record: a note starts with #",
    "record.misspelt-key": "{typed} doesn't start any line of a record: did you mean '{key}'?",
    "record.missing": "{typed} must be followed by {wanted}",
    "record.extra": "{typed} is more than this line takes: a note starts with #",
    "record.not-a": "expected {wanted}, not {typed}",
    "record.not-a-card": (
        "{typed} is not a card: write a suit (R, S or P) and a rank (1 to 12), as in S8"
    ),
    "record.a-number": "a whole number of up to 9 digits",
    "record.a-range": "a number from {low} to {high}",
    "record.a-seat": "a seat number",
    "record.a-name": "a player's name",
    "record.some-names": "3 or 4 names, with commas between them",
    "record.cards": "cards",
    "record.two-cards": "two cards",
    "record.one-of": "{choices:or}",
    # Names
    "record.unknown-name": "{typed} is not a player: the players are {known:and}",
    "record.same-name": "{typed} is the name of two players: give each a name of their own",
    "record.long-name": "{typed} is too long for a name, which may have {most} characters",
    "record.name-count": "there are {count} names, but the rules say 'players: {players}'",
    "record.unwritable-name": (
        "{typed} can't stand in a record: a name has 1 to {most} characters, with no comma, colon, "
        "= or # and no space at either end"
    ),
    # The order of lines
    "record.repeated": "{typed} was already given on line {line}",
    "record.late-rule": "{typed} is a rule of the whole match: move it above the first deal",
    "record.late-line": "{typed} is about the whole match: move it above the first deal",
    "record.no-deal": "{typed} needs the line 'deal 1' or 'position' above it",
    "record.order": (
        "{typed} can't follow line {line}: a deal goes hand, pass, leader, trick, score"
    ),
    "record.deal-number": "the next deal is number {number}, not {typed}",
    "record.trick-number": "the next trick is number {number}, not {typed}",
    "record.late-position": "{typed} can only stand in place of 'deal 1'",
    "record.no-position": "{typed} belongs to a position: a deal always starts unbroken",
    "record.after-total": "{typed} comes after the totals, which must be last",
    # A spreadsheet
    "record.quotes": (
        "this row has a quote that isn't closed, text after a closing one, or a cell too long to "
        "read"
    ),
    "record.large-sheet": (
        "a spreadsheet may have at most {rows:,} filled rows, of {cells} filled cells each"
    ),
    "record.no-rows": "no cards or scores stand below these heads",
    "record.no-head": "this column has cards or scores, but no name at its head",
    "record.same-head": "{typed} says what an earlier column's head does: keep one of them",
    "record.player-columns": (
        "a spreadsheet needs columns for 3 or 4 players, but cards or scores stand under "
        "{found:and}. Head a column 'Notes' if it is no player's"
    ),
    "record.player-or-notes": (
        "{typed} may be a player or a column of notes: fill in its cards or scores, or head it "
        "'Notes'"
    ),
    "record.player-or-deals": (
        "{typed} may be a player or the deals' numbers: head it 'Deal', or add a column with that "
        "head"
    ),
    "record.sideways": (
        "{typed} looks like a deal, but each player needs a column, and each deal a row"
    ),
    "record.no-leader-column": (
        "the cards stand by seat, so a column headed 'Leader' must say who leads first in each deal"
    ),
    "record.blank-leader": "this row starts a deal, so it needs the name of its leader",
    "record.blank-card": (
        "{seat:seat}'s card is missing: only the last row may stop short, after those who have "
        "played"
    ),
    "record.blank-score": (
        "this score is blank, which could mean 0 or the same as above: write it out"
    ),
    "record.trick-leader": "{seat:seat} won the trick before, and so leads this one, not {typed}",
    "record.trick-winner": "{seat:seat} wins this trick with {card}, not {typed}",
    "record.deal-winner": "{seat:seat} has this deal's highest score, not {typed}",
    # The match that a record tells of
    "record.position-rule": "a position is one deal without passing, which contradicts {typed}",
    "record.too-many-deals": (
        "{typed} comes after the end of the match: a longer one needs a rule such as 'deals: "
        "{deals}', up to 100, and can't start from a position"
    ),
    "record.no-such-seat": (
        "there is no seat {typed} among {players} players [{clause}]. The usual causes are seats "
        "counted from 1 (they count from 0) and a trick written in seat order (write it in the "
        "order played)."
    ),
    "record.twice": "{typed} is already on line {line}, but the deck has one of each card",
    "record.twice/sheet": "{typed} is already in row {line}, but the deck has one of each card",
    "record.hand-missing": (
        "{typed} has no hand for {seat:seat}. Seats count from 0, and the rules say 'players: "
        "{players}'"
    ),
    "record.hand-missing/named": (
        "{typed} has no hand for {seat:seat}. A deal with pass lines needs every hand"
    ),
    "record.hand-size": (
        "{typed} needs {size} cards, not {count} [{clause}]. The rules say 'players: {players}'"
    ),
    "record.pass-without-hands": (
        "{typed} needs the hands as dealt: add the hand lines, or leave out every pass line"
    ),
    "record.pass-unwanted": "{typed} has no place in a match without passing",
    "record.pass-missing": (
        "{typed} comes before {seat:seat} has passed: write every pass of the match, or leave them "
        "all out with no 'passing: true'"
    ),
    "record.no-leader": "{typed} needs a line such as 'leader: 0' above it",
    "record.trick-size": (
        "{typed} needs {players} cards, not {count}: the rules say 'players: {players}', and only "
        "a record's last line may stop short"
    ),
    "record.too-many-tricks": "{typed} comes after the last trick of the deal",
    "record.unfinished": (
        "{typed} comes too soon: {count} of this deal's {size} tricks have been played"
    ),
    "record.needs-hands": (
        "{typed} has no hand lines, so it needs all its tricks and its score line. To judge a last "
        "deal as it stands, use verify.fits or 'jantrick check'"
    ),
    "record.only-score": (
        "{typed} has no tricks to play through. To add up scores alone, use verify.judge_record or "
        "'jantrick check'"
    ),
    "record.seat-order": (
        "the record is legal if its tricks are written by seat: add the line 'order: seats' above "
        "the first deal. Read in the order played, it stops making sense here (to insist on that, "
        "add 'order: played')"
    ),
    # A record's scores
    "record.score": (
        "the tricks score {scores:list}, not {typed}. The usual causes are seats counted from 1 "
        "(they count from 0) and a trick written in seat order (write it in the order played)."
    ),
    "record.score/named": (
        "the tricks score {scores:list}, not {typed}. The usual causes are a wrong leader, names "
        "out of playing order, and tricks written by seat without the line 'order: seats'."
    ),
    "record.score/sheet": "the tricks score {scores:list}, not {written:list}",
    "record.usual-score": (
        "{typed} is the usual score, but under the house rules the tricks score {scores:list}: "
        "leave the scores out to have them worked out afresh"
    ),
    "record.score-sum": (
        "{written:list} add up to {sum}, not {total}, so there is a slip in adding: the tricks "
        "score {scores:list}"
    ),
    "record.sum": (
        "{typed} add up to {sum}, but a deal's own scores always add up to {total}, so there is a "
        "slip in adding"
    ),
    "record.impossible-score": (
        "no way of sharing out the tricks and bombs scores {typed}, so there is a slip in counting"
    ),
    "record.score-count": (
        "{typed} needs {players} scores, not {count}: the rules say 'players: {players}'"
    ),
    "record.total": (
        "the deals add up to {scores:list}, not {written:list}, so there is a slip in adding"
    ),
    # A record's moves that the rules refuse
    "record.pass": "{seat:seat} can't pass {typed} [{clause}]. {why}",
    "record.leader": "seat {typed} can't lead first [{clause}]. {why}",
    "record.leader/named": "{typed} can't lead first [{clause}]. {why}",
    "record.play": "{seat:seat} can't play {typed} [{clause}]. {why}",
    "record.not-held": (
        "{seat:seat} can't play {typed} [{clause}]. {why} The usual causes are seats counted from "
        "1 (they count from 0) and a trick written in seat order (write it in the order played)."
    ),
    "record.not-held/named": (
        "{seat:seat} can't play {typed} [{clause}]. {why} The usual causes are a wrong leader, "
        "names out of playing order, and tricks written by seat without the line 'order: seats'."
    ),
    "record.later-card": (
        "{seat:seat} can't play {typed} [{clause}]: it still held {held:list}, which it played "
        "later"
    ),
    "record.later-card/named": (
        "{seat:seat} can't play {typed} [{clause}]: {seat:seat} still held {card}, and played it "
        "in trick {later}"
    ),
    "record.by-counting": (
        "{seat:seat} can't play {typed} [{clause}]: however the unseen cards lie, this card or an "
        "earlier one breaks the rules"
    ),
    "record.own-reading": "{seat:seat} can't play {typed}: the reading's own `legal` forbids it",
    # The report on a record: its verdict
    "report.legal": "Legal under {reading}.",
    "report.legal/so-far": "Legal under {reading}, as far as the cards show.",
    "report.not-legal": "Not legal under {reading}.",
    "report.only-scores": (
        "The scores are possible. No cards are written, so the play can't be checked."
    ),
    "report.only-scores/house": (
        "No cards are written, so the play can't be checked under the house rules."
    ),
    "report.seat-order": (
        "This is legal if the tricks are written by seat: if so, add the line 'order: seats'."
    ),
    "report.as-played": "Only if they are in the order played does the rest hold, under {reading}:",
    "report.fewer-by-seat": (
        "If the tricks are written by seat, add the line 'order: seats': that leaves {count} "
        "conflict{count:s}."
    ),
    "report.open-ended": (
        "The last deal has no hands or score, so the order within its tricks can't be checked."
    ),
    "report.reading": "the default reading",
    "report.reading/chosen": "{choices}",
    "report.house": "the house rules",
    "report.house/chosen": "the house rules with {choices}",
    # Its scores
    "report.deal": "Deal {number}",
    "report.deal/so-far": "Deal {number} so far",
    "report.total": "Total",
    "report.seat": "{seat:seat}",
    "report.won": "Won by {winners}.",
    # The readings that fit it
    "report.none-fit": "No reading fits.",
    "report.last-to-fail": "The last to fail: {conflict}",
    "report.fitting": "Readings that fit: {count} of 36",
    "report.any": "any {point:@report.point}",
    "report.must-be": "{point:@report.point} must be {values:or}: {places}",
    "report.not-together": "but not {choices}: {place}",
    "report.choice": "{point:@report.point}={value:@report.value}",
    "report.point.break_on": "break_on",
    "report.point.void_bomb": "void_bomb",
    "report.point.break_timing": "break_timing",
    "report.point.first_leader": "first_leader",
    "report.value.bomb": "bomb",
    "report.value.void": "void",
    "report.value.optional": "optional",
    "report.value.last-resort": "last-resort",
    "report.value.forced": "forced",
    "report.value.immediate": "immediate",
    "report.value.next-trick": "next-trick",
    "report.value.draw": "draw",
    "report.value.rotate": "rotate",
    "report.value.last-trick": "last-trick",
    "report.commas": "{first}, {rest}",
    "report.and": "{first} and {rest}",
    "report.with": "{first} with {rest}",
    "report.places": "{first}; {rest}",
    # jantrick check
    "check.stdin": "standard input",
    "check.unreadable": "can't read {file}: {cause}",
}
JA = {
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
        "{typed}で始まるこの文章には見当たりません。"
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
}
