"""Random claims that use all of the subset, and what must hold of each."""

from hypothesis import strategies as st

import jantrick as jt
from jantrick import verify
from tests.verify.claims.deals import in_model, in_python

# For each type, the ways to write one; `{x}` stands for another expression of type x. Those in
# LEAVES end the recursion. Some are wrong on purpose, or right only for some operands.
LEAVES = {
    "number": [
        *["0", "1", "2", "5", "-3", "players", "break_trick", "scores[0]", "bombs[-1]"],
        *["tricks_won[1]", "tricks[2].bombs", "plays[7].card.rank"],
    ],
    "bool": ["True", "False", "plays[9].broken", "tricks[4].broken", "plays[20].card.is_bomb"],
    "seat": ["0", "2", "-1", "tricks[0].leader", "tricks[-1].winner"],
    "card": ["R1", "S6", "P12", "plays[0].card", "tricks[3].cards[-1]", "passes[1][0]"],
    "suit": ["ROCK", "SCISSORS", "PAPER", "plays[14].led"],
    "clause": [f"'trick.{name}'" for name in ("one-suit", "two-suits", "three-suits", "tie")],
    "trick": ["tricks[0]", "tricks[5]", "tricks[-2]"],
    "play": ["plays[1]", "plays[18]", "plays[-5]", "plays[27]"],
    "set": ["hands[0]", "dealt[1]", "plays[22].hand", "plays[13].legal", "plays[30].legal", "DECK"],
    "numbers": ["bombs", "tricks_won", "scores", "seats"],
    "seats": ["seats", "seats[1:]"],
    "cards": ["tricks[1].cards", "(R3, S3, P7)"],
    "tricks": ["tricks[:3]", "tricks[-3:]", "tricks[::4]", "tricks[6:2:-2]"],
    "plays": ["plays[:4]", "plays[11:15]", "plays[::-9]"],
}
ORDER, EQUAL = ["<", "<=", ">", ">=", "==", "!="], ["==", "!="]
BRANCHES = {
    "number": [
        *["{bool}", "{seat}", "{number} + {number}", "{number} - {number}", "-{number}"],
        *["+{number}", "3 * {number}", "{number} * -2", "{number} * players", "{bool} * 0"],
        *["{number} and {number}", "{number} or {number} or {number}", "abs({number})"],
        *["{card}.rank", "{card}.points", "{numbers}[{seat}]", "len({set})", "len({cards})"],
        *[f"{{trick}}.{fact}" for fact in ("number", "suits", "bombs", "points")],
        *["{play}.trick", "{play}.place", "min({numbers})", "max({numbers})", "sum({numbers}[:2])"],
        *["sum(<number>)", "sum(<bool>)", "min(<number>)", "max(<number>)"],
        *["min((<number>), default={number})", "max((<number>), default={number})"],
    ],
    "bool": [
        *["not {number}", "{bool} and {bool}", "{bool} or {bool}", "{card}.is_bomb"],
        *["{trick}.broken", "{play}.broken", "any(<bool>)", "all(<bool>)", "any(<number>)"],
        *["all({numbers})", "max(<bool>)", "{number} < {number} <= {number}"],
        *["{card} in {set}", "{card} not in {cards}", "{number} in {numbers}"],
        *["{suit} in ({suit}, {suit})", "{trick} in {tricks}", "{set} in hands"],
        *["({number}, {card}) <= ({number}, {card})", "({set}, {number}) < ({set}, {number})"],
        *[f"{{{x}}} {op} {{{x}}}" for x in ("number", "card", "set", "numbers") for op in ORDER],
        *[f"{{{x}}} {op} {{{x}}}" for x in ("suit", "clause", "trick", "play") for op in EQUAL],
        *[f"{{cards}} {op} {{cards}}" for op in ORDER],
    ],
    "seat": ["{trick}.leader", "{trick}.winner", "{play}.seat", "{seat} - 1", "{bool}"],
    "card": [
        *["{play}.card", "{cards}[{seat}]", "min({set})", "max({cards})", "max({set})"],
        "min((<card>), default={card})",
    ],
    "suit": ["{card}.suit", "{play}.led"],
    "clause": ["{trick}.clause"],
    "trick": ["tricks[{play}.trick - 1]", "tricks[break_trick - 2]", "{tricks}[{seat}]"],
    "play": ["plays[{card}.rank]", "{plays}[{seat}]"],
    "set": ["hands[{seat}]", "dealt[{seat}]", "{play}.hand", "{play}.legal", "{set} - {set}"],
    "numbers": [
        *["({number}, {number}, {number})", "{numbers}[1:] + ({number},)", "{numbers}[::-1]"],
        "max(({numbers}, {numbers}))",
    ],
    "cards": ["{trick}.cards", "passes[{seat}]", "({card}, {card}, {card})", "{cards}[:2]"],
}
ITEMS = {"numbers": "number", "seats": "seat", "cards": "card", "set": "card"}
ITEMS |= {"tricks": "trick", "plays": "play"}
# So few that they often hide each other, and the last two hide a fact and a constant.
NAMES = ["x", "y", "z", "bombs", "R1"]


def expression(rng, kind, scope, depth):
    in_scope = [name for name, its in scope.items() if its == kind]
    if in_scope and rng.random() < 0.6:
        return rng.choice(in_scope)
    if depth <= 0 or kind not in BRANCHES or rng.random() < 0.1:
        return rng.choice(LEAVES[kind])
    forms = BRANCHES[kind]
    form = rng.choice(forms) if rng.random() < 0.9 else f"{{{kind}}} if {{number}} else {{{kind}}}"
    for item in ("number", "bool", "card"):
        if f"<{item}>" in form:
            form = form.replace(f"<{item}>", generator(rng, item, scope, depth))

    class Operands(dict):
        def __missing__(self, wanted):
            return f"({expression(rng, wanted, scope, depth - 1)})"

    return form.format_map(Operands())


def generator(rng, item, scope, depth):
    loops, scope = "", dict(scope)
    for name in rng.sample(NAMES, rng.choice([1, 1, 2])):
        whole = rng.choice(list(ITEMS))
        loops += f" for {name} in ({expression(rng, whole, scope, depth - 2)})"
        scope[name] = ITEMS[whole]
        for _ in range(rng.choice([0, 0, 1, 2])):
            loops += f" if ({expression(rng, 'bool', scope, 2)})"
    return f"({expression(rng, item, scope, max(depth - 1, 1))}){loops}"


@st.composite
def expressions(draw):
    rng = draw(st.randoms(use_true_random=True))
    return expression(rng, rng.choice(["bool", "bool", "number", "number", "card"]), {}, 3)


def agree(text, state):
    """Whether `holds` and the model give it the exact value that Python does; None if refused."""
    try:
        verify.holds(f"({text}) == ({text})", state)
    except jt.InvalidValue:
        return None
    claim = f"({text}) == {in_python(text, state)!r}"
    return verify.holds(claim, state) is True and in_model(claim, state) == [True]
