"""The schema gives TypeScript types that compile, fit real output and catch mistakes."""

import json
import subprocess

import jantrick as jt
from tests.formats.json.examples import SCHEMA, examples, screens

CLIENT = """
import type * as jt from "./jantrick";

export function describe(event: jt.Event): string {
  if (event.type === "TrickWon") return `${event.trick.winner} ${event.trick.verdict.clause}`;
  // @ts-expect-error: only some events have a trick
  return event.trick;
}
export const greyedOut = (view: jt.View): jt.Clause[] => view.unplayable.map((why) => why.clause);
export const sheet = (screen: jt.Screen): [string, number[]][] =>
  screen.events.flatMap((it) => (it.type === "DealScored" ? [[it.message, it.totals]] : []));
// @ts-expect-error: a card that can be played has no reason
export const reasons = (screen: jt.Screen): string[] => screen.hand.map((card) => card.reason);
// @ts-expect-error: no such card
export const wrongCard: jt.Move = { type: "Play", seat: 0, card: "S13" };
// @ts-expect-error: a key is missing
export const halfAPass: jt.Move = { type: "Pass", seat: 0, to_next: "S1" };
// @ts-expect-error: a view has no seed
export const leak = (view: jt.View) => view.seed;
"""


def test_the_types_compile(npm_install, tmp_path):
    tools = npm_install("json-schema-to-typescript@16.0.0", "typescript@7.1.2") / ".bin"
    values = [
        f"export const value{number}: jt.{name} = {jt.dumps(value)};"
        for number, (name, value) in enumerate(examples())
    ]
    values += [
        f"export const screen{number}: jt.Screen = {json.dumps(screen)};"
        for number, screen in enumerate(screens())
    ]
    (tmp_path / "jantrick.schema.json").write_text(json.dumps(SCHEMA))
    (tmp_path / "client.ts").write_text("\n".join([CLIENT, *values]))
    for tool, *arguments in (
        ("json2ts", "jantrick.schema.json", "jantrick.d.ts"),
        ("tsc", "--strict", "--noEmit", "client.ts"),
    ):
        done = subprocess.run(
            [tools / tool, *arguments], cwd=tmp_path, capture_output=True, text=True, timeout=300
        )
        assert done.returncode == 0, done.stdout + done.stderr
