"""A match as one seat sees it: views, events, and guesses at the hidden cards."""
