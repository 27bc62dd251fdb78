"""A Jantrick table for friends, in the browser. Start it with `python -m examples.web`."""
