"""Whole commands at their usual size and at ten times it, in processor time."""

import json
import math
import os
import random
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import tenfold

CLI = Path(os.environ["SAND_PROGRAMS"]) / "sandtable-cli"
ROOT = Path(__file__).resolve().parents[2]
FIRST_RELEASE = "7f86f3f"
RUNS = 5
SIDES = [{"name": "Red", "colour": "#aa0000"}, {"name": "Blue", "colour": "#0000aa"}]
AREAS = "woods", "field", "house", "elevation", "orchard", "pond"
LINES = "fence", "road", "stream"


def seconds(*line, given="", program=CLI):
    child = subprocess.Popen(
        [program, *map(str, line)], stdin=subprocess.PIPE, stdout=subprocess.DEVNULL
    )
    with child.stdin:
        child.stdin.write(given.encode())
    _, status, usage = os.wait4(child.pid, 0)
    child.returncode = status
    assert status == 0, line
    return usage.ru_utime + usage.ru_stime


def seconds_on_copy(game, command, *more, given=""):
    """The least of several runs, each from the same position."""
    copy = game.with_name("copy.sandtable")
    return min(
        seconds(command, shutil.copy(game, copy), *more, given=given)
        for _ in range(RUNS)
    )


def new_game(path, system, size, features, roster, units, options=(), **more):
    table = {"format": "sandtable-map", "version": 1, "features": features}
    scenario = {
        "format": "sandtable-scenario",
        "version": 2,
        "name": "Growth",
        "system": system,
        "turns": 9,
        "sides": SIDES,
        "map": dict(table, width=size[0], depth=size[1]),
        "roster": roster,
        "units": units,
    }
    path.with_suffix(".json").write_text(json.dumps(dict(scenario, **more)))
    game = path.with_suffix(".sandtable")
    seconds("new", path.with_suffix(".json"), "-o", game, "--seed", 1, *options)
    return game


def two_armies(count, files, ranks, pitch, row_for):
    """Lines face to face at 3 inches, and more such pairs behind them if need be.

    Returns the table's size, the roster and the places.
    """
    band = 2 * ranks * pitch + 12
    roster, units = [], {}
    for side, way in enumerate((1, -1)):
        stem = SIDES[side]["name"].lower() + "-"
        for i in range(count // 2):
            row = {
                "id": f"{stem}{i}",
                "name": f"{stem}{i}",
                "side": SIDES[side]["name"],
            }
            roster.append(dict(row, **row_for(stem, i)))
            pair, rank = divmod(i // files, ranks)
            y = (pair + 0.5) * band + way * (1.5 + rank * pitch)
            units[row["id"]] = {"at": [6 + i % files * pitch, y], "facing": 180 * side}
    pairs = math.ceil(count / 2 / files / ranks)
    return (files * pitch + 6, pairs * band), roster, units


def regiment(stem, i):
    """Every eighth piece leads the seven after it."""
    if i % 8 == 0:
        return {"type": "leader", "rank": "brigade", "strength": "1"}
    row = {"type": "infantry", "quality": "Trn", "strength": "4/3/2", "weapon": "M"}
    return dict(row, parent=f"{stem}{i - i % 8}")


def fire_and_fury(path, count, features=(), size=None, options=()):
    own_size, roster, units = two_armies(count, 48, 1, 5, regiment)
    clear = {"weather": "clear"}
    size = size or own_size
    return new_game(
        path, "fire-and-fury", size, features, roster, units, options, battle=clear
    )


def compare(label, small, large, target):
    print(
        f"{label}: {large / small:.1f} times (target {target});"
        f" {large:.3f} s against {small:.3f} s"
    )


def roll_for_all(folder):
    for name, options in ("", ()), (" under hidden movement", ("--option", "hidden")):
        games = [
            fire_and_fury(folder / f"{count}-{len(options)}", count, options=options)
            for count in (398, 3980)
        ]
        for phase in "maneuver", "fire":
            times = [seconds_on_copy(game, "play", given="roll-all") for game in games]
            label = f"Roll for All in {phase}{name}, 3,980 pieces against 398"
            compare(label, *times, 12)
            for game in games:
                seconds("play", game, given="overrule next")


def card(stem, i):
    shoots = {"range": "14", "order": "range"} if i % 4 == 3 else {"order": "close"}
    return dict(shoots, type="infantry", strength="1")


def battleground(folder):
    """Lines two deep, so close that the first turn has charges, shots and fights."""
    times = []
    for count in 40, 400:
        size, roster, units = two_armies(count, count // 4, 2, 4, card)
        game = new_game(folder / str(count), "battleground", size, [], roster, units)
        times.append(seconds_on_copy(game, "computer", "Red", "--level", "novice"))
    compare("a novice's Battleground turn, 400 units against 40", *times, 15)


def scatter(count, side):
    """Seeded woods, hills, roads and the like, of 8 corners, some of which overlap."""
    dice = random.Random(1)
    for i in range(count):
        kind = (AREAS + LINES)[i % len(AREAS + LINES)]
        x, y = dice.uniform(3, side - 3), dice.uniform(60, side - 3)
        turns = [2 * math.pi * corner / 8 for corner in range(8)]
        reaches = [dice.uniform(1, 2) for _ in turns]
        ring = [
            [round(x + reach * math.cos(turn), 2), round(y + reach * math.sin(turn), 2)]
            for turn, reach in zip(turns, reaches)
        ]
        geometry = {"type": "Polygon", "coordinates": [ring + ring[:1]]}
        if kind in LINES:
            geometry = {"type": "LineString", "coordinates": ring[:4]}
        yield {"kind": kind, "geometry": geometry}


def crowded_map(folder):
    games = {
        count: fire_and_fury(
            folder / str(count), 40, list(scatter(count, 600)), (600, 600)
        )
        for count in (0, 1900, 19000)
    }
    times = {
        count: seconds_on_copy(game, "play", given="place red-1 20 50")
        for count, game in games.items()
    }
    compare("one command, 19,000 features against none", times[0], times[19000], 30)
    compare("one command, 19,000 against 1,900", times[1900], times[19000], 10)
    amid = "place red-1 300 300\nplace blue-1 300 294\nroll maneuver red-1 dice=9"
    times = []
    for count in 0, 19000:
        seconds("play", games[count], given=amid)
        times.append(seconds_on_copy(games[count], "play", given="advance red-1 1"))
    compare("a move in the midst of them, 19,000 against none", *times, 30)
    sizes = []
    for turn in 1, 8:
        shown = CLI, "show", games[19000], "--json"
        while json.loads(subprocess.check_output(shown))["turn"] < turn:
            seconds("play", games[19000], given="overrule next\n" * 4)
        seconds("report", games[19000], "-o", folder / "report.html")
        sizes.append((folder / "report.html").stat().st_size / 2**20)
    print(
        f"its HTML report: {sizes[0]:.1f} MiB in turn 1, and {sizes[1]:.1f} in turn 8"
    )


def simulation(folder):
    """Against the first release, which is built from the checkout's history."""
    archive = subprocess.check_output(["git", "-C", ROOT, "archive", FIRST_RELEASE])
    subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
    for line in (
        "meson setup build --buildtype=release",
        "ninja -C build src/sandtable-cli",
    ):
        subprocess.run(line.split(), cwd=folder, check=True, stdout=subprocess.DEVNULL)
    line = "simulate", "germantown", "--games", 100, "--seed", 7
    before = seconds(*line, program=folder / "build/src/sandtable-cli")
    now = seconds(*line, "--players", "novice,novice")
    compare("the first release's simulation against a novice's", now, before, 3)


def large_simulation(folder):
    more = "--seed", 7, "--players", "novice,novice"
    usual = seconds("simulate", "germantown", "--games", 50, *more) / 50
    large = seconds("simulate", tenfold.make(folder), "--games", 5, *more) / 5
    compare("a simulated game, ten times Germantown", usual, large, 10)


if __name__ == "__main__":
    everything = roll_for_all, battleground, crowded_map, simulation, large_simulation
    for bench in [globals()[name] for name in sys.argv[1:]] or everything:
        with tempfile.TemporaryDirectory() as scratch:
            bench(Path(scratch))
