"""A compiled engine must survive whatever Python may do with its objects."""

import os
import subprocess
import sys

NEST = """
from wowtcg.engine.model.decision import Option
nest = []
for number in range(500):
    nest = [Option(str(number)), nest]
del nest
print("freed")
"""


def test_objects_that_are_nested_deeply_are_freed_without_harm():
    run = subprocess.run([sys.executable, "-c", NEST], env={**os.environ, "PYTHONMALLOC": "debug"}, capture_output=True)
    assert (run.returncode, run.stdout.strip()) == (0, b"freed")
