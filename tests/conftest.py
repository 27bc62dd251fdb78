"""Settings for all tests: seeded properties, plain output, and no skips in CI."""

import os
import sys

import pytest
from hypothesis import HealthCheck, Phase, settings
from hypothesis.internal.conjecture import providers

# The command would take its colours, width and language from these, here and in child processes.
for name in (
    "COLORTERM", "COLUMNS", "FORCE_COLOR", "GITHUB_ACTIONS", "JANTRICK_LANG", "LINES", "NO_COLOR",
    "PY_COLORS", "TERM", "TERMINAL_WIDTH", "TTY_COMPATIBLE", "TTY_INTERACTIVE",
):  # fmt: skip
    os.environ.pop(name, None)

# Hypothesis also draws constants from whatever source has been imported so far, so a seeded test
# would still depend on the tests that ran before it. No setting turns that off.
providers.is_local_module_file = lambda path: False

settings.register_profile(
    "seeded",
    settings.get_profile("default"),  # named, since a CI server gets another parent
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.differing_executors],
)
# A mutant only has to fail, so shrinking its failure is wasted time.
settings.register_profile(
    "mutants", settings.get_profile("seeded"), phases=[Phase.explicit, Phase.generate]
)
settings.load_profile("mutants" if "MUTANT_UNDER_TEST" in os.environ else "seeded")


@pytest.fixture(autouse="MUTANT_UNDER_TEST" in os.environ)
def _empty_caches():
    """Or a mutant would find its function's results there, made before it was switched on."""
    for name, module in list(sys.modules.items()):
        if name.startswith("jantrick._"):
            for value in vars(module).values():
                if hasattr(type(value), "cache_clear"):
                    value.cache_clear()


def _fail_if_skipped(report):
    if report.skipped and os.environ.get("JANTRICK_NO_SKIPS"):
        report.outcome, report.longrepr = "failed", f"CI skips nothing: {report.longrepr[2]}"
    return report


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _fail_if_skipped((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _fail_if_skipped((yield))
