"""Referees Germantown, and shows that each check can fail."""

import json
import tempfile
import unittest
from collections import Counter
from pathlib import Path

import tap
from games import cli, judge, judge_seed, replay

CHECKS = "room allowance through charge shot face slope retreat losses score".split()
CHARGE = "roll declare-charge r at b; next; next; next"
HILL = [[0, 0], [48, 0], [48, 26], [0, 26]]


def position(features=(), **places):
    """Red's r faces Blue's b, 6 inches to its north. Red's s is out of the way."""
    units = {"r": [24, 30, 0], "s": [4, 44, 0], "b": [24, 24, 180]} | places
    return {
        "format": "sandtable-scenario",
        "version": 2,
        "name": "Position",
        "system": "fire-and-fury",
        "turns": 2,
        "sides": [
            {"name": "Red", "colour": "#b3262c"},
            {"name": "Blue", "colour": "#24508f"},
        ],
        "map": {
            "format": "sandtable-map",
            "version": 1,
            "width": 48,
            "depth": 48,
            "features": [
                {"kind": kind, "geometry": {"type": "Polygon", "coordinates": [ring]}}
                for kind, ring in features
            ],
        },
        "roster": [
            {
                "id": unit,
                "name": unit,
                "side": side,
                "type": "infantry",
                "strength": "6/4/2",
            }
            for unit, side in (("r", "Red"), ("s", "Red"), ("b", "Blue"))
        ],
        "units": {unit: {"at": at[:2], "facing": at[2]} for unit, at in units.items()},
    }


def square(x, y):
    return [[x - 2, y - 1], [x + 2, y - 1], [x + 2, y + 1], [x - 2, y + 1]]


def played(lines, features=(), **places):
    with tempfile.TemporaryDirectory() as folder:
        scenario, game = Path(folder) / "position.json", Path(folder) / "game"
        scenario.write_text(json.dumps(position(features, **places)))
        cli("new", scenario, "-o", game)
        checks = "roll maneuver r dice=5; roll maneuver s dice=5; "
        cli("play", game, given=(checks + lines).replace("; ", "\n"))
        return replay(game)


def shift(entry, unit, dx, dy):
    """Moves the end of a unit's last leg."""
    changes = [change for change in entry["changes"] if change.get("id") == unit]
    for leg in [c for c in changes if c["outlines"] == changes[-1]["outlines"]]:
        leg["x"], leg["y"] = leg["x"] + dx, leg["y"] + dy
        leg["outlines"] = [[[x + dx, y + dy] for x, y in s] for s in leg["outlines"]]


class Germantown(unittest.TestCase):
    def test_seeded_games_pass(self):
        judged = Counter()
        for seed in range(1, 4):
            faults, counts = judge_seed("germantown", seed)
            self.assertEqual(faults, [], f"seed {seed}")
            judged += counts
        self.assertEqual([check for check in CHECKS if judged[check] < 50], [])


class EachCheckCanFail(unittest.TestCase):
    def assert_finds(self, entries, check, words):
        found = [f"{fault.check}: {fault.text}" for fault in judge(entries).faults]
        self.assertRegex("\n".join(found), f"{check}: .*{words}")

    def fought(self, dice="7,1", **places):
        entries = played(f"{CHARGE}; roll charge r at b dice={dice}", **places)
        self.assertEqual(judge(entries).faults, [])
        return entries

    def test_room(self):
        self.assert_finds(played("place r 24 23"), "room", "overlaps b")
        self.assert_finds(played("place r 0.5 30"), "room", "off the table")
        for kind in "house", "pond":
            entries = played("place r 10 10", [(kind, square(10, 10))])
            self.assert_finds(entries, "room", f"stands on {kind}")

    def test_allowance(self):
        self.assertEqual(judge(played("advance s 12")).faults, [])
        self.assert_finds(played("overrule advance s 12.2"), "allowance", "1.02 of 1")
        woods = [("woods", square(4, 40))]
        self.assert_finds(played("overrule advance s 11.5", woods), "allowance", "of 1")

    def test_through(self):
        self.assert_finds(played("overrule advance r 10"), "through", "r passes b")
        self.assert_finds(played("overrule advance r 5.5"), "through", "r passes b")

    def test_a_charge_that_vanishes(self):
        entries = played("roll declare-charge r at b; lose b 6")
        self.assertEqual(entries[-1]["ended"][0]["why"], "target-gone")
        entries[-1]["ended"] = []
        self.assert_finds(entries, "charge", "vanishes")

    def test_a_charge_out_of_contact(self):
        entries = self.fought()
        shift(
            next(e for e in entries if e["units"] and e["units"][0]["engaged"]),
            "r",
            0,
            0.5,
        )
        self.assert_finds(entries, "charge", "fights 0.50 from b")

    def test_shot(self):
        volley = "overrule roll fire r at b points=3 dice=1"
        self.assert_finds(played(volley, r=[24, 32.1, 0]), "shot", "no 3 points")
        self.assert_finds(played(volley, r=[24, 30, 90]), "shot", "no 3 points")
        building = [("building", square(24, 27))]
        self.assert_finds(played(volley, building), "shot", "no 3 points")
        self.assert_finds(played(volley, s=[24, 27, 0]), "shot", "no 3 points")
        self.assertEqual(judge(played(f"next; next; {volley}")).faults, [])

    def test_face(self):
        flank = {"r": [18, 23.25, 90]}
        self.fought(**flank)
        lines = f"{CHARGE}; roll charge r at b defender-outflanked=no dice=7,1"
        self.assert_finds(played(lines, **flank), "face", "outflanked is False")
        lines = "next; next; roll fire r at b enfiladed=yes dice=1"
        self.assert_finds(played(lines), "face", "enfilade of b: True")

    def test_slope(self):
        lines = f"{CHARGE}; roll charge r at b ground=%s dice=7,1"
        self.assert_finds(played(lines % "slope"), "slope", "climbs 0.00")
        entries = played(lines % "none", [("elevation", HILL)])
        self.assert_finds(entries, "slope", "climbs 2.00")

    def test_retreat(self):
        for dx, dy, words in (
            (0, 1, "stops after"),
            (0, -3, "could stop sooner"),
            (6, 0, "with nothing in its way"),
        ):
            entries = self.fought()
            shift(entries[-1], "b", dx, dy)
            self.assert_finds(entries, "retreat", words)
        entries = self.fought(s=[24, 19, 180])
        last = [c for c in entries[-1]["changes"] if c.get("id") == "b"][-1]
        shift(entries[-1], "b", 24 - last["x"], 12 - last["y"])
        self.assert_finds(entries, "retreat", "passes s")

    def test_losses(self):
        self.assert_finds(played("lose b 1"), "losses", "b loses 1, not 0")
        entries = self.fought()
        entries[-1]["rolls"][0]["result"] = "hard-pressed"
        self.assert_finds(entries, "losses", "b loses 1, not 0")

    def test_score(self):
        entries = self.fought()
        self.assertEqual(entries[-1].pop("score")["winner"], "Red")
        self.assert_finds(entries, "score", "not .'Red'")


if __name__ == "__main__":
    tap.main()
