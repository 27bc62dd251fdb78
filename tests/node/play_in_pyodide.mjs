// Plays a match from JavaScript, with the engine in Pyodide, and prints it as JSON.
// Usage: node play_in_pyodide.mjs PATH/TO/pyodide.mjs WHEEL...

import { pathToFileURL } from "node:url";

const [module, ...wheels] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(module));
const pyodide = await loadPyodide();
await pyodide.loadPackage(wheels, { messageCallback() {} });

pyodide.runPython(`
import random
import sys

import jantrick as jt
from jantrick.bots import careful_bot

state = jt.advance(jt.new_match(jt.Rules(players=3), seed=7))
rng = random.Random(0)

def view(seat_json):
    return jt.dumps(jt.view(state, None if seat_json == "null" else int(seat_json)))

def play(move_json, turn):
    global state
    move = jt.loads(move_json, jt.Move)
    if refusal := jt.check(state, move, by=0, turn=turn):
        return jt.dumps(refusal)
    state = jt.advance(jt.apply(state, move, by=0, turn=turn))
    while (seats := jt.to_act(state)) and 0 not in seats:
        state = jt.advance(jt.apply(state, careful_bot(jt.view(state, seats[0]), rng)))
    return "null"
`);
const view = (seat) => JSON.parse(pyodide.globals.get("view")(JSON.stringify(seat)));
const play = (move, turn) => JSON.parse(pyodide.globals.get("play")(JSON.stringify(move), turn));

const answers = new Set();
for (let mine = view(0); mine.phase !== "finished"; mine = view(0)) {
  const [first, second] = mine.playable;
  const move =
    mine.phase === "passing"
      ? { type: "Pass", seat: 0, to_next: first, to_previous: second }
      : { type: "Play", seat: 0, card: first };
  answers.add(play(move, "an old token").clause);
  const refusal = play(move, mine.turn);
  if (refusal !== null) throw new Error(JSON.stringify(refusal));
}

console.log(
  JSON.stringify({
    platform: pyodide.runPython("sys.platform"),
    refusals: [...answers],
    spectator: view(null),
    state: pyodide.runPython("jt.dumps(state)"),
    names: pyodide.runPython(`
from jantrick.verify import judge_record

" ".join(judge_record(jt.write_record(state, names=["佐藤", "鈴木", "田中"]).encode("cp932")).names)
`),
    record: pyodide.runPython("jt.write_record(state)"),
  }),
);
