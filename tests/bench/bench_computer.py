"""How often each level of the computer wins, and what it costs."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

PROGRAM = Path(os.environ["SAND_PROGRAMS"]) / "sandtable-cli"
GAMES = 200
GAMES_A_SIDE = {"regular": 100, "expert": 20}
SEED = "7"  # No weight was tuned on its games.


def simulate(scenario, games, *more):
    """The tally, the seconds taken, and the peak memory in MiB."""
    began = time.monotonic()
    line = [PROGRAM, "simulate", scenario, "--games", str(games), "--seed", SEED]
    with subprocess.Popen([*line, "--json", *more], stdout=subprocess.PIPE) as child:
        tally = json.load(child.stdout)
        usage = os.wait4(child.pid, 0)[2]
    return tally, time.monotonic() - began, usage.ru_maxrss / 1024


def scenarios():
    listed = subprocess.check_output([PROGRAM, "scenarios", "--json"])
    return [row["id"] for row in json.loads(listed)]


def strength(level, enemy):
    for scenario in scenarios():
        games = GAMES_A_SIDE[level]
        for side, players in enumerate([f"{level},{enemy}", f"{enemy},{level}"]):
            tally = simulate(scenario, games, "--players", players)[0]
            name, wins = list(tally["wins"].items())[side]
            lost = games - wins - tally["draws"]
            print(f"{scenario}: {level} as {name} wins {wins}, loses {lost} of {games}")


def balance():
    for scenario in scenarios():
        tally = simulate(scenario, 100)[0]
        print(f"{scenario} between regulars: {tally['wins']}, {tally['draws']} draws")


def scripts(level, games):
    lines = subprocess.check_output([sys.argv[1], level, str(games), SEED])
    rows = [json.loads(line) for line in lines.splitlines()]
    for row in rows:
        share = 100 * row["wins"] / games
        print(f"{level} {row['side']} beats {row['against']} in {share}% (target 90%)")
    near, backs, idlers = (
        sum(row[key] for row in rows) for key in ("near", "backs", "idlers")
    )
    print(f"backs to a near enemy: {100 * backs / near:.1f}% (target under 1%)")
    print(f"attackers idle for four turns: {idlers} (target 0)")


def cost():
    def seconds(games, players):
        more = "--players", players, "--threads", "1"
        return simulate("germantown", games, *more)[1] / games

    novice = seconds(40, "novice,novice")
    regular = seconds(40, "regular,regular") / novice
    turn = seconds(2, "novice,expert") * os.cpu_count() / 11 / novice
    print(f"a regular game: {regular:.2f} novice games (target 2)")
    print(f"an expert's turn: {turn:.1f} novice games (target 10)")


def speed():
    _, alone, _ = simulate("germantown", GAMES, "--threads", "1")
    _, paired, small = simulate("germantown", GAMES, "--threads", "2")
    tally, seconds, large = simulate("germantown", 1000, "--threads", "2")
    print(f"two threads against one: {alone / paired:.2f} times (target 1.8)")
    print(f"1,000 games: {seconds:.0f} s; {tally['wins']}, {tally['draws']} draws")
    print(f"memory: {small:.1f} MiB for {GAMES} games, {large:.1f} MiB for 1,000")


if __name__ == "__main__":
    strength("regular", "novice")
    strength("expert", "novice")
    balance()
    scripts("regular", 20)
    scripts("expert", 4)
    cost()
    speed()
