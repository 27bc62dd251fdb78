"""What the commands share, and `why`, `rules` and `play`."""

EN = {
    # Every command
    "command.error": "Error: ",
    "command.card": "{card}",
    # jantrick why
    "why.yes": "Yes, you may play {card}.",
    "why.no": "No. ",
    "why.not": "Not {cards:or}. ",
    "why.allowed": "You may play: ",
    "why.open": "The rules are open here. With {option} you may play: ",
    "why.points": "The trick scores {points:+}.",
    "why.one-card": 'ask about one card and a --hand, and quote several cards: --hand "S6 S8 R1"',
    "why.repeated": "{card} is given more than once, but the deck has one of each card",
    "why.no-question": (
        "give a --hand to ask what may be played, or a finished trick of {sizes:or} cards to ask "
        "who takes it"
    ),
    "why.size": "{size}",
    "why.empty-hand": "--hand has no cards",
    "why.finished": "the trick is already finished: leave out --hand to ask who takes it",
    # jantrick rules. The Japanese headings are the rule sheet's own, and each can be typed
    "rules.heading.cards": "reading the cards",
    "rules.heading.setup": "setup",
    "rules.heading.flow": "course of play",
    "rules.heading.rules": "rules",
    "rules.heading.must-follow": "must-follow",
    "rules.heading.break": "the break",
    "rules.heading.notes": "notes",
    "rules.heading.tricks": "who wins a trick",
    "rules.heading.scoring": "scoring",
    "rules.on-sheet": "On the sheet: {headings:and}",
    "rules.not-on-sheet": "Not on the sheet: at a real table it goes without saying.",
    "rules.unknown": "there is no clause or open point {topic}. See: jantrick rules",
    "rules.unknown/near": "there is no clause or open point {topic}. Try: {near}",
    "rules.open-point": "Open point: {point}",
    "rules.default": " (default)",
    "rules.chosen": " (chosen)",
    "rules.question.break_on": "What causes the break?",
    "rules.question.void_bomb": "Before the break, may a seat that can't follow play a bomb?",
    "rules.question.break_timing": "How soon after the break are bombs free?",
    "rules.question.first_leader": "Who leads first after deal 1?",
    "rules.reading.bomb": "Only playing a bomb.",
    "rules.reading.void": "A bomb, or any card off the led suit.",
    "rules.reading.optional": "It may, and need not.",
    "rules.reading.last-resort": "Only if it holds nothing else.",
    "rules.reading.forced": "It must, if it holds one.",
    "rules.reading.immediate": "From the next card.",
    "rules.reading.next-trick": "From the next trick.",
    "rules.reading.draw": "A new draw decides each time.",
    "rules.reading.rotate": "The first lead moves on one seat each deal.",
    "rules.reading.last-trick": "Whoever took the final trick just before.",
}

JA = {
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
}
