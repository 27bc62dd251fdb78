"""Sentences on their way into en.py and ja.py."""
