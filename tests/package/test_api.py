"""Pins every public name, signature and command-line option. Lines may be added, never removed.

After adding to the API: python -m tests.package.test_api > tests/package/api.txt
"""

import inspect
from enum import Enum
from importlib import import_module
from pathlib import Path
from typing import get_type_hints

import pytest
from typer.main import get_command

from jantrick._cli.app import app

pytest.importorskip("pyspiel")
pytest.importorskip("pettingzoo")
MODULES = ["", ".bots", ".simulation", ".verify", ".testing", ".svg", ".analysis"]
MODULES += [".adapters", ".adapters.batch", ".adapters.pettingzoo", ".adapters.openspiel"]


def signature(function):
    """Without annotations, whose text differs between versions of Python."""
    found = inspect.signature(function)
    bare = [each.replace(annotation=each.empty) for each in found.parameters.values()]
    return str(found.replace(parameters=bare, return_annotation=found.empty))


def describe(name, value):
    if inspect.isfunction(value):
        yield name + signature(value)
    elif not inspect.isclass(value):
        yield f"{name} = {value.value!r}" if isinstance(value, Enum) else name
    else:
        ours = [base for base in value.__mro__ if base.__module__.startswith("jantrick")]
        built = any("__init__" in vars(base) for base in ours)
        yield name + (signature(value) if built else "")
        for member in sorted({key for base in ours for key in vars(base) if key[0] != "_"}):
            found = getattr(value, member, None)
            yield from describe(f"{name}.{member}", None if inspect.isclass(found) else found)


def surface():
    for suffix in MODULES:
        module = import_module(f"jantrick{suffix}")
        for name in sorted(module.__all__):
            yield from describe(f"{module.__name__}.{name}", getattr(module, name))
    for name, command in sorted(get_command(app).commands.items()):
        options = [option for each in command.params for option in each.opts + each.secondary_opts]
        yield " ".join(["$ jantrick", name, *options])


def test_the_public_surface_is_as_pinned():
    pinned = Path(__file__).with_name("api.txt").read_text(encoding="utf-8")
    assert list(surface()) == pinned.splitlines()


@pytest.mark.parametrize("suffix", MODULES[:7])
def test_a_package_shows_nothing_but_its_api(suffix):
    module = import_module(f"jantrick{suffix}")
    packages = {each.split(".")[1] for each in MODULES[1:]}
    assert {name for name in dir(module) if name[0] != "_"} - packages == set(module.__all__)


@pytest.mark.parametrize("suffix", MODULES)
def test_every_function_has_annotations_that_resolve(suffix):
    """Frameworks that wrap a function read them at run time."""
    module = import_module(f"jantrick{suffix}")
    for function in filter(inspect.isfunction, (getattr(module, name) for name in module.__all__)):
        assert "return" in get_type_hints(function), function


if __name__ == "__main__":
    print("\n".join(surface()))
