import inspect
import textwrap

import pytest

from jantrick.verify._claims.checking import _checked
from jantrick.verify._claims.kinds import names_for
from jantrick.verify._claims.solving import model_for, table_with_lemmas


@pytest.fixture
def plant(monkeypatch):
    """Rewrites a function's source for one test, wherever the function has been imported."""

    def forget():
        _checked.cache_clear()
        names_for.cache_clear()
        table_with_lemmas.cache_clear()
        model_for.cache_clear()

    def rewrite(function, right, wrong):
        source, names = textwrap.dedent(inspect.getsource(function)), dict(function.__globals__)
        assert right in source
        exec(source.replace(right, wrong), names)
        monkeypatch.setattr(function, "__code__", names[function.__name__].__code__)
        forget()

    yield rewrite
    forget()
