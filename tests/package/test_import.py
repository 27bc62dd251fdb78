import subprocess
import sys


def test_importing_loads_attrs_and_nothing_heavier():
    code = "import sys; was = {*sys.modules}; import jantrick; print(*{*sys.modules} - was)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    packages = {name.partition(".")[0] for name in loaded} - sys.stdlib_module_names
    assert packages == {"jantrick", "attrs", "attr"}
