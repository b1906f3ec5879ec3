"""How often the computer beats the random player, and how fast it plays itself."""

import json
import os
import subprocess
import time
from pathlib import Path

PROGRAM = Path(os.environ["SAND_PROGRAMS"]) / "sandtable-cli"
GAMES = 200


def simulate(scenario, games, *more):
    """The tally, the seconds taken, and the peak memory in MiB."""
    began = time.monotonic()
    line = [PROGRAM, "simulate", scenario, "--games", str(games), "--seed", "1"]
    with subprocess.Popen([*line, "--json", *more], stdout=subprocess.PIPE) as child:
        tally = json.load(child.stdout)
        usage = os.wait4(child.pid, 0)[2]
    return tally, time.monotonic() - began, usage.ru_maxrss / 1024


def strength():
    listed = subprocess.check_output([PROGRAM, "scenarios", "--json"])
    for scenario in (row["id"] for row in json.loads(listed)):
        for side, players in enumerate(["computer,random", "random,computer"]):
            tally = simulate(scenario, GAMES, "--players", players)[0]
            name, wins = list(tally["wins"].items())[side]
            target = 90 if scenario == "germantown" else 80
            print(f"{scenario} as {name}: {100 * wins / GAMES}% (target {target}%)")


def speed():
    _, alone, _ = simulate("germantown", GAMES, "--threads", "1")
    _, paired, small = simulate("germantown", GAMES, "--threads", "2")
    tally, seconds, large = simulate("germantown", 1000, "--threads", "2")
    print(f"two threads against one: {alone / paired:.2f} times (target 1.8)")
    print(f"1,000 games: {seconds:.0f} s; {tally['wins']}, {tally['draws']} draws")
    print(f"memory: {small:.1f} MiB for {GAMES} games, {large:.1f} MiB for 1,000")


if __name__ == "__main__":
    strength()
    speed()
