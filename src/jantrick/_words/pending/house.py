EN = {
    # House rules from a file
    "reading.form": "--reading takes a Python file and a name in it, as in house.py:mild, "
    "not {source}",
    "reading.no-file": "there is no file {file}",
    "reading.none": "{file} has no verify.Reading named {name}, nor any other",
    "reading.other-names": "{file} has no verify.Reading named {name}. It has {others:and}",
    "reading.failed": "running {place} failed with {cause}",
}
JA = {
    # House rules from a file
    "reading.form": "{source}ではハウスルールを読み込めません。"
    "house.py:mild のように、Pythonのファイルとその中の名前を指定してください。",
    "reading.no-file": "{file}というファイルはありません。",
    "reading.none": "{file}に{name}というハウスルール（verify.Reading）はありません。",
    "reading.other-names": "{file}に{name}というハウスルールはありません。"
    "あるのは{others:list}です。",
    "reading.failed": "{place}の実行に失敗しました（{cause}）。",
}
