"""Measurements, each a module to run. docs/performance.md has the results."""
