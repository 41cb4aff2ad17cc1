"""Benchmarks, fuzzers and generators. Run one with `python3 run.py tool NAME`."""
