"""Some house rules. Try one with: jantrick compare --reading examples/house_rules.py:all_nine"""

import jantrick as jt
from jantrick.verify import Reading

# These are data, so they can be played, stored, proved and simulated.
mild_bombs = jt.Rules(bomb_points=-3)
all_nine = jt.Rules(all_bombs=50)
ties_to_last = jt.Rules(tie="last")
no_break = jt.Rules(breaking=False)


def bombs_cost_their_rank(taken: jt.CardSet) -> int:
    return sum(-card.rank if card.is_bomb else 1 for card in taken)


# No field of `Rules` says this. It takes a function, so it can be compared but not played.
ranked_bombs = Reading(jt.Rules(), score=bombs_cost_their_rank)
