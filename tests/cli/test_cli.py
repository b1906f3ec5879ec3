"""sandtable-cli as a script sees it: arguments, JSON keys and exit codes."""

import csv
import json
import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path
from unittest import mock

import tap

PROGRAM = Path(os.environ["SAND_PROGRAMS"]) / "sandtable-cli"
ROSTER = Path(__file__).resolve().parents[2] / "maps/germantown/roster.csv"


class CommandLine(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def call(self, words, given="", status=0):
        done = subprocess.run(
            [PROGRAM, *words.split()],
            input=given,
            cwd=self.folder,
            capture_output=True,
            text=True,
        )
        self.assertEqual(done.returncode, status, done.stderr)
        return done.stderr if status else done.stdout

    def json(self, words):
        return json.loads(self.call(words + " --json"))

    def tool(self, *words):
        return subprocess.check_output(words, cwd=self.folder, text=True)

    def test_scenarios(self):
        first = self.json("scenarios")[0]
        self.assertEqual(first["id"], "germantown")
        self.assertEqual(first["system"], "fire-and-fury")

    def test_new_play_show_log(self):
        self.call("new germantown -o game --seed 7")
        self.assertIn("exists", self.call("new germantown -o game", status=1))
        commands = 'place "5 Ft" 40 60 90\nlose 5-ft 2\nnote Tea\nundo\nredo\n'
        answers = self.call("play game", commands).splitlines()
        self.assertEqual([line[:2] for line in answers], ["ok"] * 5)
        game = self.json("show game")
        self.assertEqual((game["turn"], game["clock"]), (1, "6:45"))
        unit = next(unit for unit in game["units"] if unit["name"] == "5 Ft")
        keys = "side", "type", "stands", "on_table", "x", "y", "facing"
        self.assertEqual(
            [unit[key] for key in keys], ["British", "infantry", 4, True, 40, 60, 90]
        )
        self.assertEqual(
            {row["command"]: (row["lost"], row["threshold"]) for row in game["losses"]},
            {
                "Right Division": (2, 12),
                "Center Division": (0, 29),
                "Right Wing": (0, 22),
                "Left Wing": (0, 18),
            },
        )
        self.assertIn("Tea", self.json("log game")[3]["text"])

    def test_ok_means_on_disk(self):
        self.call("new germantown -o game")
        with subprocess.Popen(
            [PROGRAM, "play", "game"],
            cwd=self.folder,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        ) as player:
            player.stdin.write(b"lose 5-ft 3\n")
            player.stdin.flush()
            self.assertTrue(player.stdout.readline().startswith(b"ok"))
            player.kill()
        self.assertEqual(self.json("show game")["losses"][0]["lost"], 3)

    def test_errors_name_the_place(self):
        self.call("new germantown -o game")
        refusal = self.call("play game", "note a\nlose 5-ft 7\n", status=1)
        self.assertRegex(refusal, r"line 2.*5 Ft has 6 stands")
        self.assertIn("absent", self.call("show absent", status=1))
        self.assertIn(
            "grape", self.call("resolve fire-and-fury bombardment shot=x", status=1)
        )
        self.call("show", status=2)
        self.call("show game --colour", status=2)
        self.call("dance", status=2)

    def test_measure(self):
        line = self.json("measure germantown 30 13 42 13")
        self.assertEqual((line["inches"], line["yards"]), (12, 375))
        self.assertEqual((line["visible"], line["blocked_by"]), (False, "Clivedon"))
        lines = self.call("measure germantown - --json", "59 33 61 62.5\n1 1 1 1\n")
        climb, still = map(json.loads, lines.splitlines())
        self.assertEqual((climb["to_height"], climb["uphill"]), (2, True))
        self.assertTrue(still["visible"])

    def test_resolve(self):
        words = "resolve fire-and-fury bombardment points=5 back=yes"
        self.assertAlmostEqual(self.json(words)["odds"]["telling"], 0.2)
        roll = self.json(words + " --dice 0")
        self.assertEqual((roll["result"], roll["total"]), ("telling", 10))
        self.assertEqual([row["value"] for row in roll["modifiers"]], [-1, 1])
        self.assertIs(roll["values"]["splintered"], True)

    def test_simulate(self):
        tally = self.json(
            "simulate germantown --games 1 --seed 3 --players random,random"
        )
        self.assertEqual(set(tally["wins"]), {"British", "American"})
        self.assertEqual(sum(tally["wins"].values()) + tally["draws"], tally["games"])
        self.call("simulate germantown --games 0", status=2)
        self.call("simulate germantown --games 1 --players random", status=2)

    def test_labels_hold_every_name(self):
        self.call("labels germantown -o labels.pdf --paper a4")
        self.assertIn("(A4)", self.tool("pdfinfo", "labels.pdf"))
        text = re.sub(r"\s", "", self.tool("pdftotext", "labels.pdf", "-"))
        with ROSTER.open() as roster:
            for row in csv.DictReader(roster):
                self.assertIn(row["name"].replace(" ", ""), text)

    def test_labels_are_true_size(self):
        (self.folder / "one.csv").write_text("name,strength\nx,1\n")
        for scale, inches in ("15mm", 1), ("6mm", 0.75), ("25mm", 1.5):
            self.call(f"labels one.csv -o one.pdf --scale {scale}")
            self.tool("pdftoppm", "-r", "100", "-singlefile", "one.pdf", "one")
            pixels = (self.folder / "one.ppm").read_bytes()
            band = max(map(len, re.findall(b"(?:\xb3\x26\x2c)+", pixels))) / 3
            self.assertAlmostEqual(band, inches * 100, delta=2.5)

    def test_render(self):
        self.call("render germantown -o map.png --pixels-per-inch 10")
        # cairo 1.16 leaks the recordings that it has written to an SVG.
        with mock.patch.dict(os.environ, ASAN_OPTIONS="detect_leaks=0"):
            self.call("render germantown -o map.svg")
        self.call("render germantown -o map.pdf")
        self.assertIn("Clivedon", self.tool("pdftotext", "map.pdf", "-"))
        self.assertIn("<svg", (self.folder / "map.svg").read_text())
        # The border is 2.5 inches wide, and the upper pond lies at 49.6, 55.
        pond = "%[fx:p{521,575}.b > p{521,575}.r] %w"
        self.assertEqual(self.tool("identify", "-format", pond, "map.png"), "1 770")
        self.call("render germantown -o map.txt", status=2)


if __name__ == "__main__":
    tap.main()
