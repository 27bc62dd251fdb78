EN = {
    # Claims
    "claim.proved": "Proved: the claim is true of every legal deal with {players} seats.",
    "claim.refuted": "Refuted: the claim is false of this deal.",
    "claim.found": "Found: the claim is true of this deal.",
    "claim.impossible": "Impossible: the claim is true of no legal deal with {players} seats.",
    "claim.unknown": "Unknown: time ran out, which is neither a yes nor a no.",
    "claim.see": "See {places:and}.",
    "claim.trick": "trick {trick}",
    "claim.seat": "{seat:seat}",
    "claim.play": "{seat:seat}'s {card} in trick {trick}",
    "claim.solving": "Solving",
    "claim.sampling": "Playing deals",
    "claim.often-true": (
        "In random play it is true in {count:,} of {deals:,} deal{deals:s} "
        "(95% interval: {low:.2%} to {high:.2%})."
    ),
    "claim.often-false": (
        "In random play it is false in {count:,} of {deals:,} deal{deals:s} "
        "(95% interval: {low:.2%} to {high:.2%})."
    ),
    "claim.timeout": "timeout must be 0 or more seconds",
    "claim.longer": "Give it more time with --timeout.",
    "claim.readings": "{outcome:@claim.outcome} under {count} of {total} readings",
    "claim.outcome.proved": "Proved",
    "claim.outcome.refuted": "Refuted",
    "claim.outcome.found": "Found",
    "claim.outcome.impossible": "Impossible",
    "claim.outcome.unknown": "Unknown",
    "claim.when": "when {choices:and}",
    "claim.choice": "{point} is {value}",
    "claim.one-reading": "To see a deal, choose one reading in place of --all-readings.",
    "claim.all-or-one": "--all-readings tries every reading, so leave out {options:and}",
    # Where a claim is at fault
    "unfit.at": "column {column} of the claim: {problem}",
    "unfit.on-line": "line {line}, column {column} of the claim: {problem}",
    # A claim past a limit
    "unfit.long": "a claim has at most {limit:,} characters. Split it into several",
    "unfit.deep": "a claim nests at most {limit} deep. Write it flatter, or split it into several",
    "unfit.items": "a tuple or a slice must have from 1 to {limit} items",
    "unfit.large": "numbers must stay within {limit:,} of 0. Use smaller ones",
    "unfit.steps": "this expands to over {limit:,} steps. Nest fewer loops",
    "unfit.clauses": (
        "it expands to over {limit:,} clauses and steps. Nest fewer loops, or add up fewer things"
    ),
    # A claim outside the subset
    "unfit.character": "a claim can't have {character}. Write it in plain ASCII, with no escapes",
    "unfit.syntax": "{problem}. Write one Python expression, such as scores[0] == 0",
    "unfit.subset": "a claim can't have this. Use comparisons, 'and', 'or', 'not', 'any' and 'all'",
    "unfit.brackets": "write a tuple, such as (R1, S1), in place of a list or a set",
    "unfit.comprehension": "write a generator, without the square brackets or braces",
    "unfit.generator": (
        "a generator goes straight inside any, all, sum, min or max. To count, write sum"
    ),
    "unfit.operator": (
        "the only arithmetic is +, - and * by a constant. For logic, write 'and', 'or' and 'not'"
    ),
    "unfit.remainder": (
        "the only arithmetic is +, - and * by a constant. "
        "For the seat after s, write seats[s + 1 - players]"
    ),
    "unfit.range": (
        "a claim has no {function}. Write 'for s in seats', or 'for t in tricks[:3]' with t.number"
    ),
    "unfit.literal": "the only literals are ints, True, False and clause IDs",
    "unfit.quoted": "write {constant}, without quotes",
    "unfit.is": "write == or != in place of 'is'",
    "unfit.product": "one side of * must be a constant. Try 'x if condition else 0'",
    "unfit.slice": "a slice takes constants. To choose by the deal, write a generator",
    "unfit.call": "the only functions are {functions:and}. Facts take no ()",
    "unfit.arguments": "{function} takes one argument, as in {function}({example})",
    "unfit.keyword": "the only keyword is default=, once, in min and max",
    "unfit.loop": "write a plain loop over one name, such as 'for t in tricks'",
    "unfit.taken": "{word} is taken. Choose another name",
    # A misspelt word in a claim
    "unfit.name": "{word} is not known here. The nearest is {nearest}",
    "unfit.unbound": (
        "{word} is not known here. Give it a loop, as in all(… for {name} in tricks)"
    ),
    "unfit.clause": "{word} is not a trick's clause. The nearest is {nearest}",
    "unfit.fact.trick": "{word} is not a fact of a trick. The nearest is {nearest}",
    "unfit.fact.play": "{word} is not a fact of a play. The nearest is {nearest}",
    "unfit.fact.card": "{word} is not a fact of a card. The nearest is {nearest}",
    "unfit.function": "{word} is not one of the functions: {functions:and}",
    # A claim that could raise, or mixes its types
    "unfit.not-bool": (
        "it must be True or False, but can be {kind}. Write a comparison, such as bombs[0] > 0"
    ),
    "unfit.not-number": (
        "a number or a bool is needed here, not {kind}. "
        "Write a comparison, or a fact such as c.rank"
    ),
    "unfit.mismatch": "{kinds:and} don't go together. Use two of a kind, as in c.rank == 3",
    "unfit.several": (
        "{kinds:and} don't go together. "
        "Take the cards one by one, as in all(c in hands[0] for c in (R1, S1))"
    ),
    "unfit.order": (
        "{kind} has no order here. Compare numbers, such as c.rank or t.number, or use =="
    ),
    "unfit.dot": "{kind} has no {word}. Write a dot only after one trick, play or card",
    "unfit.no-items": "{kind} has no items. Write a tuple or a set, such as t.cards",
    "unfit.indexed": "{kind} can't be indexed. For a set, write 'in' or a loop",
    "unfit.index": (
        "this index could be {index}. "
        "Write one that is always from 0 to {last}, or loop over a slice"
    ),
    "unfit.step": "a slice's step can't be 0. Leave it out",
    "unfit.empty": "{function} could be given nothing. Write {function}((…), default={example})",
    # The types in a claim
    "kind.bool": "a bool",
    "kind.number": "a number",
    "kind.set": "a set of cards",
    "kind.suit": "a suit",
    "kind.clause": "a clause",
    "kind.card": "a card",
    "kind.trick": "a trick",
    "kind.play": "a play",
    "kind.tuple": "a tuple of {length}",
}
JA = {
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
}
