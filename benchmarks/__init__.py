"""Filippine's accuracy and speed beside its peers. Run `python -m benchmarks --help`."""
