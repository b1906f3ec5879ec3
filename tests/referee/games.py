"""Plays seeded games and referees them. `build-aux/referee --help` tells how."""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from battleground import Battleground
from dark_age import DarkAge
from fire_and_fury import FireAndFury
from mortem_et_gloriam import MortemEtGloriam
from seasons_of_war import SeasonsOfWar

REFEREES = {
    "fire-and-fury": FireAndFury,
    "battleground": Battleground,
    "seasons-of-war": SeasonsOfWar,
    "mortem-et-gloriam": MortemEtGloriam,
    "dark-age": DarkAge,
}
# Seeds take these in turn.
PLAYERS = ("computer,computer", "random,random", "computer,random", "random,computer")


def cli(*words, given=None):
    program = Path(os.environ["SAND_PROGRAMS"]) / "sandtable-cli"
    command = [program, *map(str, words)]
    done = subprocess.run(command, input=given, capture_output=True, text=True)
    if done.returncode != 0:
        raise RuntimeError(f"{command[1:]}: {done.stderr}")
    return done.stdout


def replay(game):
    return [json.loads(line) for line in cli("replay", game).splitlines()]


def judge(entries):
    return REFEREES[entries[0]["system"]](entries[0]).follow(entries[1:])


def play(scenario, seed, game, *terms):
    """From its deployment on. The terms are further options of `new`."""
    players = PLAYERS[seed % len(PLAYERS)]
    options = f"--games 1 --threads 1 --keep 1 --seed {seed} --players {players}"
    start = Path(game).with_name("start.sandtable")
    cli("new", scenario, "--deploy", *terms, "-o", start)
    cli("simulate", start, *options.split(), "-o", game)


def judge_seed(scenario, seed, keep=None, terms=()):
    """Its faults, and how much was judged. A game with a fault is put in `keep`."""
    with tempfile.TemporaryDirectory() as folder:
        game = Path(folder) / f"{Path(scenario).stem}-{seed}.sandtable"
        play(scenario, seed, game, *terms)
        entries = replay(game)
        referee = judge(entries)
        if referee.faults and keep:
            (Path(keep) / game.name).write_bytes(game.read_bytes())
    return referee.faults, referee.judged + Counter(entries=len(entries))


def scenarios():
    return [scenario["id"] for scenario in json.loads(cli("scenarios", "--json"))]


def report(name, faults):
    for fault in faults:
        print(f"{name}, entry {fault.entry}: {fault.check}: {fault.text}", flush=True)
    return len(faults)


def judge_scenario(pool, scenario, seeds, keep, terms):
    found, judged = 0, Counter()
    games = [pool.submit(judge_seed, scenario, seed, keep, terms) for seed in seeds]
    for seed, game in zip(seeds, games):
        faults, counts = game.result()
        found += report(f"{scenario}, seed {seed}", faults)
        judged += counts
    counts = ", ".join(f"{name} {count}" for name, count in sorted(judged.items()))
    print(f"{scenario}: {len(seeds)} games, {found} faults; judged {counts}")
    return found


def main():
    parser = argparse.ArgumentParser(
        prog="build-aux/referee",
        description="Referees seeded games of scenarios, or games that have been saved.",
    )
    parser.add_argument("names", nargs="*", metavar="SCENARIO|GAME.sandtable")
    parser.add_argument("--games", type=int, default=20, help="of each scenario")
    parser.add_argument("--seed", type=int, default=1, help="of the first game")
    parser.add_argument("--keep", metavar="FOLDER", help="for games with a fault")
    parser.add_argument("--option", help="of each scenario, such as hidden")
    arguments = parser.parse_args()
    terms = ("--option", arguments.option) if arguments.option else ()
    seeds = range(arguments.seed, arguments.seed + arguments.games)
    found = 0
    with ProcessPoolExecutor() as pool:
        for name in arguments.names or scenarios():
            if name.endswith(".sandtable"):
                found += report(name, judge(replay(name)).faults)
            else:
                found += judge_scenario(pool, name, seeds, arguments.keep, terms)
    return found > 0


if __name__ == "__main__":
    sys.exit(main())
