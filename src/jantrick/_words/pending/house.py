EN = {
    # House rules from a file
    "reading.form": (
        "--reading takes a Python file and a name in it, as in house.py:mild, not {source}"
    ),
    "reading.no-file": "there is no file {file}",
    "reading.none": "{file} has no verify.Reading named {name}, nor any other",
    "reading.other-names": "{file} has no verify.Reading named {name}. It has {others:and}",
    "reading.failed": "running {place} failed with {cause}",
    # An open point as `audit` names it: in English, by its option
    "audit.point.break_on": "--break-on",
    "audit.point.void_bomb": "--void-bomb",
    "audit.point.break_timing": "--break-timing",
    # Where two readings differ
    "difference.two-tables": (
        "the two readings must be for one table, but are for {first} and {second} players"
    ),
    "difference.to-lead": "{seat:Seat} holds {hand} and is to lead.",
    "difference.to-follow": "{seat:Seat} holds {hand} and is to play after {trick}.",
    "difference.may": "it may play {cards:or}.",
    "difference.must": "it must play {cards:or}.",
    "difference.free": "bombs are free, and {ruling}",
    "difference.not-free": "bombs aren't free yet, and {ruling}",
    "difference.trick": "The trick is {trick}, led by seat 0.",
    "difference.takes": "{seat:seat} takes it with {card}.",
    "difference.first-deal": "Seat 0 led first in deal 1, and {seat:seat} won its last trick.",
    "difference.drawn": "a draw decides, so any seat may lead deal 2.",
    "difference.leads": "{seat:seat} must lead deal 2.",
    "difference.pile": "Seat 0 takes {pile}, and the others take nothing.",
    "difference.scores": "seat 0 scores {points:points}, and the others {others:points}.",
    "difference.citing": "{ruling} [{clause}]",
    "difference.ruling": "{letter}: {ruling}",
    "difference.ruling/labelled": "{letter} ({labels}): {ruling}",
    "difference.labels": "{first}, {second}",
    "difference.choice": "{point}={choice}",
    "difference.own.legal": "legal={name}",
    "difference.own.judge": "judge={name}",
    "difference.own.score": "score={name}",
    "difference.none-found": "No difference was found, though one may exist. {search}",
    "difference.not-exact": "A smaller case may exist. {search}",
    "difference.hands-tried": (
        "The search tried {tried:,} situations, with up to {size} cards per hand. It tried all "
        "with up to two cards in hand and at most one played, and a sample of the rest."
    ),
    "difference.piles-tried": (
        "The search scored {tried:,} piles, of up to {size} cards. It tried all of at most one "
        "trick, and a sample of the rest."
    ),
    # jantrick compare
    "compare.words-or-options": (
        "name readings by words or by options, not both. Join choices with commas: jantrick "
        "compare void,next-trick"
    ),
    "compare.one-or-two": (
        "name one or two readings, as in: jantrick compare default void,next-trick"
    ),
    "compare.unknown": "{typed} is not a reading. Use 'default', or choose from:{known}",
    "compare.both": "{point} can't be both {choices:and} in one reading",
    "compare.same": "The two readings are the same.",
    "compare.none-found": (
        "No case was found, though one may exist: house rules are tried on a sample."
    ),
    "compare.smallest": "A smallest case, with {size} card{size:s} per hand:",
    "compare.case": "A case, with {size} cards per hand:",
    "compare.between-deals": "Within a deal, the two never differ.",
    "compare.share": "They differ in {share:.1%} of deals (95% interval: {low:.1%} to {high:.1%}).",
    "compare.deals": "Random deals played under A: {deals:,}, with seed {seed}.",
    # jantrick simulate
    "simulate.progress": "Playing deals",
    "simulate.slow": (
        "Note: without Numba, random play is over 100 times slower. To get it, install "
        "jantrick's 'sim' extra: run  pip install '.[sim]'  in a clone of jantrick, or  pip "
        "install 'jantrick[sim] @ git+URL'  with its git URL"
    ),
    "simulate.no-such-bot": "there is no bot {name}: --bots takes random, careful and search",
    "simulate.bot-count": "--bots takes 1 name, or {seats:or} (one a seat), not {count}",
    "simulate.bots-and-house-rules": (
        "bots play by the built-in rules, so with --bots house rules may change only the score"
    ),
    "simulate.worker-died": (
        "a worker process was killed or crashed, so there is no result. If memory ran out, try "
        "fewer --jobs"
    ),
    "simulate.title": "{deals:,} deal{deals:s} ({who}), seed {seed}, {rules}",
    "simulate.and": ", ",
    "simulate.random": "random play",
    "simulate.players": "players: {players}",
    "simulate.choice": "{point}: {choice}",
    "simulate.no-pass": "passing: False",
    "simulate.house-rules": "house rules: {source}",
    "simulate.margin": "± is the 95% confidence interval.",
    "simulate.by-seat": "Score in a deal, by seat",
    "simulate.by-position": "By position in the first trick",
    "simulate.position.0": "leader",
    "simulate.position.1": "second",
    "simulate.position.2": "third",
    "simulate.position.3": "fourth",
    "simulate.mean": "mean",
    "simulate.range": "{start} to {end}",
    "simulate.break-trick": "When the break comes: mean {mean}",
    "simulate.trick": "trick {number}",
    "simulate.break-cause": "How the break comes",
    "simulate.cause.bomb-led": "bomb led",
    "simulate.cause.bomb-followed": "bomb followed suit",
    "simulate.cause.bomb-discarded": "bomb, couldn't follow",
    "simulate.cause.void": "safe, couldn't follow",
    "simulate.kinds": "Tricks of each kind in a deal",
    "simulate.kind.trick.one-suit": "one suit",
    "simulate.kind.trick.two-suits": "two suits",
    "simulate.kind.trick.three-suits": "three suits",
    "simulate.kind.trick.tie": "three suits, tied",
    # jantrick audit: its findings
    "audit.progress": "Asking",
    "audit.timeout": "--timeout must be more than 0 and at most 3600 seconds",
    "audit.default": "the default reading",
    "audit.reading": "the reading {choices}",
    "audit.choice": "{point:@audit.point} {choice:@report.value}",
    "audit.and": " ",
    "audit.with-house-rules": "{reading} plus the house rules {source}",
    "audit.agrees": "The engine agrees with {reading} on all {asked:,} questions.",
    "audit.disagrees": "The engine disagrees with {reading} on {wrong:,} of {asked:,} questions.",
    "audit.follows": "It follows {reading}.",
    "audit.follows-none": "It follows no known reading. Wrong answers by clause: {counts}.",
    "audit.smallest": "A smallest such question:",
    "audit.expected": "Expected: {answer}",
    "audit.answered": "Answered: {answer}",
    "audit.may-play": "{card} may be played here.",
    "audit.free": "Bombs are free here, but the engine answers as if they weren't.",
    "audit.not-free": "Bombs aren't free yet, but the engine answers as if they were.",
    "audit.house-legal": "The house rules decide which cards may be played.",
    "audit.house-judge": "The house rules decide which card wins.",
    "audit.house-score": "The house rules decide what these cards score.",
    # jantrick audit: an engine that fails
    "audit.question": "The question:",
    "audit.stderr": "The end of its standard error:",
    "audit.cant-run": "can't run {name}: {cause}.",
    "audit.cant-run/script": (
        "can't run {name}: {cause}. If it is a script, name its interpreter first: -- node "
        "engine.js"
    ),
    "audit.cant-run/one-word": (
        "can't run {name}: {cause}. Give a program and its arguments as separate words: -- node "
        "engine.js"
    ),
    "audit.not-json": (
        "the engine wrote {line}, which is not JSON. Each answer is one line, and anything else "
        "belongs on standard error."
    ),
    "audit.wrong-form": "the engine answered {line}, but it must look like {form}.",
    "audit.wrong-form/cards": (
        "the engine answered {line}, but it must look like {form}, with no card twice."
    ),
    "audit.long-line": "the engine wrote a line of more than {limit:,} bytes.",
    "audit.silent": (
        "the engine gave no answer within {seconds:g} s. It must end each answer with a newline. "
        "If it is only slow, raise --timeout."
    ),
    "audit.extra-line": "the engine wrote more lines than there were questions: {line}",
    "audit.closed": "the engine closed its output before it had answered.",
    "audit.killed": "the engine was killed by signal {signal} before it had answered.",
    "audit.exited": "the engine exited with status {status} before it had answered.",
}
JA = {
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
}
