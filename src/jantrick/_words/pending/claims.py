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
    "claim.longer": "Give it more time with --timeout.",
    "claim.readings": "{outcome:@claim.outcome} under {count} of {total} readings",
    "claim.outcome.proved": "Proved",
    "claim.outcome.refuted": "Refuted",
    "claim.outcome.found": "Found",
    "claim.outcome.impossible": "Impossible",
    "claim.outcome.unknown": "Unknown",
    "claim.when": "when {choices:and}",
    "claim.choice": "{point} is {value}",
    "claim.all-or-one": "--all-readings tries every reading, so leave out {options:and}",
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
    "claim.longer": "--timeout で制限時間を延ばせます。",
    "claim.readings": "{outcome:@claim.outcome}: 解釈{total}通り中{count}通り",
    "claim.outcome.proved": "必ず成り立つ",
    "claim.outcome.refuted": "反例がある",
    "claim.outcome.found": "起こりうる",
    "claim.outcome.impossible": "起こらない",
    "claim.outcome.unknown": "時間切れ",
    "claim.when": "{choices:list}のとき",
    "claim.choice": "{point}={value}",
    "claim.all-or-one": "--all-readings はすべての解釈を試すので、{options:and} は外してください。",
}
