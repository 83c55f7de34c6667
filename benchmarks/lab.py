"""The lab and the command line, through `python -m wowtcg`: what a second core gives, memory, and start-up."""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from typing import NamedTuple

from wowtcg.decks import bundled
from wowtcg.lab import Duel
from wowtcg.lab.playing import play_batch
from wowtcg.lab.workers import cores


class Cost(NamedTuple):
    wall: float
    cpu: float  # of the command and its workers
    megabytes: float  # of the largest of those processes


def cost_of(*arguments: object) -> Cost:
    began = time.perf_counter()
    quiet = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
    process = subprocess.Popen([sys.executable, *map(str, arguments)], **quiet)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{arguments} failed")
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return Cost(time.perf_counter() - began, usage.ru_utime + usage.ru_stime, megabytes)


def sim(games: int, jobs: int) -> Cost:
    return cost_of("-m", "wowtcg", "sim", "duel", "--games", games, "--jobs", jobs, "--seed", 1, "--json")


def cores_and_memory(seconds: float) -> None:
    duels = [Duel(bundled.default_duel())]
    play_batch(duels, 1, range(1))
    began = time.process_time()
    play_batch(duels, 1, range(50))
    games = max(100, round(seconds * 50 / (time.process_time() - began)))
    few, one, two = sim(games // 10, 1), sim(games, 1), sim(games, 2)
    print(f"{games} duels of easy against easy, on {cores()} cores")
    for jobs, cost in enumerate((one, two), 1):
        print(f"  --jobs {jobs}: {games / cost.wall:7.1f} a second, using {cost.cpu / cost.wall:.2f} cores")
    print(
        f"  --jobs 2 against --jobs 1: {one.wall / two.wall:.2f}x the speed (needs two idle cores; the goal is 1.8x),"
    )
    print(f"    for {two.cpu / one.cpu:.2f}x the CPU time")
    print(f"  memory: {few.megabytes:.1f} MB for {games // 10} games, {one.megabytes:.1f} MB for {games}")


def start_up() -> None:
    deck = bundled.listing()[0].name
    commands = [
        ["--version"],
        ["--help"],
        ["--help", "--lang", "zh-Hans"],
        ["deck", "check", deck],
        ["cards", "fire"],
        ["cards", "--json"],
        ["sim", "duel", "--games", "1"],
        ["sim", "raid", "--games", "1"],
        ["play", "duel", "--seats", "me,me"],
        ["play", "raid", "--lang", "zh-Hans"],
    ]
    bare = min(cost_of("-c", "pass").cpu for _ in range(5))
    print(f"CPU time from start to finish, or to the first prompt: best of 3, and in bare Pythons ({bare:.3f} s)")
    for command in commands:
        cpu = min(cost_of("-m", "wowtcg", *command).cpu for _ in range(3))
        print(f"  {cpu:5.2f} s {cpu / bare:5.0f}x  wowtcg {' '.join(command)}")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.lab", description=__doc__)
    parser.add_argument("--seconds", type=float, default=30, help="how long one job is to play for; 0 leaves it out")
    seconds = parser.parse_args().seconds
    if not hasattr(os, "wait4"):
        print("This benchmark needs a Unix system, to measure other processes.")
        return
    with tempfile.TemporaryDirectory() as folder:
        os.environ["WOWTCG_DATA_DIR"] = folder
        if seconds:
            cores_and_memory(seconds)
        start_up()


if __name__ == "__main__":
    main()
