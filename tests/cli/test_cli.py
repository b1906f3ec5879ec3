"""sandtable-cli as a script sees it: arguments, JSON keys and exit codes."""

import json
import subprocess

import tap
from program import PROGRAM, WRITES_SVG, ProgramTest


class CommandLine(ProgramTest):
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

    def test_a_leader_who_arrives_with_his_unit_is_logged(self):
        self.call("new germantown -o game")
        self.assertIn(
            "Marshall arrives.", self.call("play game", "overrule next\n" * 4)
        )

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

    def test_simulate_keeps_a_game_and_maps_the_fighting(self):
        line = "simulate hall-raid --games 30 --seed 2 --players computer,random"
        tally = self.json(line + " --threads 1 --keep 4 -o kept --heat-map heat.png")
        self.assertEqual(tally, self.json(line + " --threads 4"))
        self.assertIn("house figures", tally["caveat"])
        self.assertEqual((self.folder / "heat.png").read_bytes()[1:4], b"PNG")
        self.assertIn("Computer: ", self.call("log kept"))

    def test_computer_and_suggest(self):
        self.call("new germantown -o game --seed 1")
        advice = self.json("suggest game")
        self.assertTrue(self.call("play game", advice["command"]).startswith("ok"))
        self.assertIn("Tories", self.call("computer game Tories", status=1))
        self.call("computer game British")
        self.assertNotEqual(self.json("show game")["phase"], "maneuver")

    def test_render(self):
        self.call("render germantown -o map.png --pixels-per-inch 10")
        self.call("render germantown -o map.svg", **WRITES_SVG)
        self.call("render germantown -o map.pdf")
        self.assertIn("Clivedon", self.tool("pdftotext", "map.pdf", "-"))
        self.assertIn("<svg", (self.folder / "map.svg").read_text())
        # The border is 2.5 inches wide, and the upper pond lies at 49.6, 55.
        pond = "%[fx:p{521,575}.b > p{521,575}.r] %w"
        self.assertEqual(self.tool("identify", "-format", pond, "map.png"), "1 770")
        self.call("render germantown -o map.txt", status=2)


if __name__ == "__main__":
    tap.main()
