"""The rules: cards, the kernel, states, moves and the transitions between them."""
