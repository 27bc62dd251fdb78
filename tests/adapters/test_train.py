import os
import subprocess
import sys

import pytest

from tests.helpers import ROOT


@pytest.mark.slow
def test_a_short_training_gains_two_points_a_deal():
    example = ROOT / "examples" / "train.py"
    command = [sys.executable, example, "--rounds", "40", "--deals", "250"]
    one_thread = os.environ | {"OMP_NUM_THREADS": "1"}  # other tests are using the other cores
    assert float(subprocess.check_output(command, env=one_thread).split()[0]) >= 2
