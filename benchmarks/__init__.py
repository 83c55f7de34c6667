"""Each module here but `yardstick` prints its figures when run as `python -m benchmarks.NAME`."""
