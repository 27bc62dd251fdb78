"""What to say when an optional dependency is missing."""

from collections.abc import Iterator
from contextlib import contextmanager


def how_to_install(extra: str) -> str:
    return (
        f"install jantrick's '{extra}' extra: run  pip install '.[{extra}]'  in a clone of "
        f"jantrick, or  pip install 'jantrick[{extra}] @ git+URL'  with its git URL"
    )


@contextmanager
def needs_extra(extra: str, feature: str) -> Iterator[None]:
    """Turns a failed import within the block into one that says how to mend it."""
    try:
        yield
    except ModuleNotFoundError as error:
        message = f"{feature} needs {error.name}. To get it, {how_to_install(extra)}"
        raise ModuleNotFoundError(message, name=error.name) from None
