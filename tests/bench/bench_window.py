"""Frames, start-up, a table ten times the size, and a long history: each against its baseline."""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import tenfold

PROBE, SIGHT, ORDERS = sys.argv[1:4]
CLI = Path(os.environ["SAND_PROGRAMS"]) / "sandtable-cli"
SIXTIETH = {"median": 1 / 60}


def probe(*arguments):
    lines = subprocess.check_output([PROBE, *arguments]).splitlines()
    return {row["name"]: row for row in map(json.loads, lines)}


def compare(label, ours, baseline, target):
    ratios = [ours[key] / baseline["median"] for key in ("median", "p99")]
    print(
        f"{label}: {ratios[0]:.2f} times (target {target}), 99th percentile {ratios[1]:.1f};"
        f" {1000 * ours['median']:.2f} ms against {1000 * baseline['median']:.2f} ms"
    )


def frames(folder):
    scenario = tenfold.make(folder)
    usual, large = probe("frames", "germantown"), probe("frames", scenario)
    print(f"frames drawn in two idle seconds: {usual['idle']['frames']}")
    for motion, target in ("pan", 3), ("drag", 3), ("live", 5), ("zoom", 3):
        compare(motion, usual[motion], usual["baseline"], target)
        compare(f"{motion}, ten times the table", large[motion], usual[motion], 1.5)
    works = (
        ("planning an order", usual["drag"], 3),
        ("a unit's reach and targets", usual["drag"], "none"),
        ("what a side sees, at the first look", SIXTIETH, "none"),
        ("what a side sees, after one move", SIXTIETH, 1),
    )
    sizes = (
        map(json.loads, subprocess.check_output([ORDERS, table]).splitlines())
        for table in ("germantown", scenario)
    )
    for (label, baseline, target), small, tenfold_times in zip(works, *sizes):
        compare(label, small, baseline, target)
        compare(f"{label}, ten times the table", tenfold_times, small, 10)
    subprocess.run([SIGHT, scenario], check=True)


def start_once(*arguments):
    """Seconds to the first complete frame, and peak MiB."""
    began = time.monotonic()
    with subprocess.Popen([PROBE, *arguments], stdout=subprocess.PIPE) as child:
        child.stdout.readline()
        return time.monotonic() - began, os.wait4(child.pid, 0)[2].ru_maxrss / 1024


def start(folder):
    """The settings file is as the last start left it. A first start has none."""
    usual, large = folder / "usual.sandtable", folder / "large.sandtable"
    for scenario, game in ("germantown", usual), (tenfold.make(folder), large):
        subprocess.check_output([CLI, "new", scenario, "-o", game])
    settings = folder / "settings.ini"
    lines = ["empty"], ["start", usual], ["start", usual, settings], ["start", large]
    rounds = [[start_once(*line) for line in lines] for _ in range(15)]
    empty, first, again, large = (
        [statistics.median(figures) for figures in zip(*runs)] for runs in zip(*rounds)
    )
    for label, ours, baseline, targets in (
        ("", again, empty, (1.7, 1.5)),
        (", the first time", first, empty, (1.7, 1.5)),
        (", ten times the table", large, first, (10, 10)),
    ):
        for i, (name, unit) in enumerate((("start", "s"), ("memory", "MiB"))):
            print(
                f"{name}{label}: {ours[i] / baseline[i]:.2f} times (target {targets[i]});"
                f" {ours[i]:.3g} {unit} against {baseline[i]:.3g}"
            )


def history(folder):
    short, long = (probe("history", folder / size, size) for size in ("5000", "50000"))
    compare("opening 50,000 commands", long["open"], short["open"], 10)
    compare("one undo in them", long["undo"], short["undo"], 1.5)


if __name__ == "__main__":
    os.environ.setdefault("GSK_RENDERER", "cairo")
    for name in sys.argv[4:] or ["frames", "start", "history"]:
        with tempfile.TemporaryDirectory() as scratch:
            globals()[name](Path(scratch))
