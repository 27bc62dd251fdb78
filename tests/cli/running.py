"""Runs the command in this process, as its script does."""

import sys
from unittest.mock import patch

from jantrick.__main__ import main


def run(arguments):
    with patch.object(sys, "argv", ["jantrick", *arguments]):
        return main()
