"""The sentences of `jantrick review`."""

EN = {
    "review.no-seat": "there is no seat {typed}, and the file has no names: give --seat {seats:or}",
    "review.no-name": (
        "nobody is called {typed}: --seat takes {seats:or,seat}, or a seat's number: {seats:or}"
    ),
    "review.progress": "Reviewing",
    "review.no-choices": "{seat:Seat} has had no choice of card yet.",
    "review.heading": (
        "{seat:Seat}: {mistakes} clear mistake{mistakes:s} in {choices} choice{choices:s}"
    ),
    "review.meaning": (
        "Points are averages over the hands that the others might have held, ± a standard error."
    ),
    "review.where": "Deal {deal}, trick {trick}",
    "review.hand": "Hand:  ",
    "review.trick": "Trick: ",
    "review.led-by": " (led by {seat:seat})",
    "review.to-lead": "to lead",
    "review.loss": "Played {card}, but {best} was better by {mean:.1f} ± {error:.1f} points.",
    "review.deal": "Deal {deal}: scored {score:points}",
    "review.deal/unfinished": "Deal {deal}: unfinished",
    "review.column.trick": "Trick",
    "review.column.card": "Played",
    "review.column.outlook": "Heading for",
    "review.column.better": "Better",
    "review.bomb/missed": (
        "With all cards open: after {card} in trick {trick}, the others could force a bomb on this "
        "seat. {cards:or} would have avoided every bomb from there on."
    ),
    "review.bomb/by-then": (
        "With all cards open: from trick {trick}, if not before, the others could force a bomb on "
        "this seat."
    ),
    "review.bomb/from-the-start": (
        "With all cards open: from the first trick, the others could force a bomb on this seat."
    ),
}

JA = {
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
