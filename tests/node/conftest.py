"""The npm packages that these tests need, installed on first use."""

import shutil
import subprocess

import pytest

from tests.helpers import ROOT


@pytest.fixture(scope="session")
def npm_install():
    """Installs packages given as `name@version`, and returns the `node_modules` that has them."""
    npm = shutil.which("npm")
    if not (npm and shutil.which("node")):
        pytest.skip("Node and npm are not on PATH")

    def install(*packages):
        folder = ROOT / ".cache" / "npm" / "+".join(packages).replace("/", "-")
        done = folder / "installed"
        if not done.exists():
            folder.mkdir(parents=True, exist_ok=True)
            options = ["--no-package-lock", "--no-audit", "--no-fund", "--ignore-scripts"]
            subprocess.run([npm, "install", "--prefix", folder, *options, *packages], check=True)
            done.touch()
        return folder / "node_modules"

    return install
