"""Measures and fuzzes whichone. Run `python -m benchmarks --help` from the root of a clone."""
