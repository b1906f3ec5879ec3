"""Scores, dice and logs that a player can rely on."""

import json
import sqlite3
from contextlib import closing

import tap
from program import WRITES_SVG, ProgramTest, area, infantry

HILLS = [area("field", "Mill", 2, 2, 10, 10), area("field", "Farm", 38, 38, 46, 46)]
OWNED = {
    "mill": {"key-position": True, "owner": 0},
    "farm": {"key-position": True, "owner": 1},
}


class Scores(ProgramTest):
    def keys(self):
        conditions = self.json("show game")["score"]["conditions"]
        return {c["title"]: c["side"] for c in conditions if c["id"] == "key-position"}

    def test_each_key_position_has_its_own_owner(self):
        self.scenario(HILLS, sites=OWNED)
        self.call("new battle.json -o game")
        self.assertEqual(self.keys(), {"Mill": "Red", "Farm": "Blue"})
        self.call("play game", "place r 42 42\noverrule next")
        self.assertEqual(self.keys(), {"Mill": "Red", "Farm": "Red"})
        self.assertEqual(self.json("show game")["score"]["winner"], "Red")
        blue = self.call("play game", "overrule roll maneuver b dice=5")
        red = self.call("play game", "overrule roll maneuver r dice=5")
        self.assertEqual(["ey position" in told for told in (blue, red)], [True, False])

    def test_the_tracker_asks_about_each(self):
        self.scenario(HILLS, sites=OWNED)
        self.call("new battle.json -o game --tracker")
        self.call(
            "play game", "roll key-position occupied=no\nroll key-position occupied=yes"
        )
        self.assertEqual(self.keys(), {"Mill": "Red", "Farm": "Red"})
        self.call("play game", "roll key-position position=mill occupied=yes")
        self.assertEqual(self.keys(), {"Mill": "Blue", "Farm": "Red"})

    def test_several_features_may_be_one_position(self):
        part = {"key-position": True, "part-of": "mill"}
        self.scenario(HILLS, sites=OWNED | {"farm": part})
        self.call("new battle.json -o game")
        self.call("play game", "place b 42 42")
        self.assertEqual(self.keys(), {"Mill": "Blue"})

    def test_a_scenario_that_cannot_be_scored_is_refused(self):
        sides = [
            {"name": name, "colour": "#000000"} for name in ("Red", "Blue", "Green")
        ]
        river = area("river", "Wye", 10, 20, 20, 30)
        for system in "fire-and-fury", "dark-age":
            whole = self.scenario(system=system, sides=sides)
            self.assertIn("two sides", self.call("new battle.json -o game", status=1))
            self.scenario([river], system=system)
            self.assertRegex(self.call("new battle.json -o game", status=1), "r .*Wye")
            whole |= {"sides": sides[:2], "roster": [infantry("r", "Red")], "units": {}}
            self.write("battle.json", whole)
            for words in "new battle.json -o game", "simulate battle.json --games 1":
                self.assertIn("“Blue” has no units", self.call(words, status=1))
            self.call("labels battle.json -o labels.pdf")

    def test_a_unit_may_start_on_a_bridge(self):
        self.scenario(
            [area("river", "Wye", 10, 20, 20, 30), area("road", "Way", 13, 0, 19, 48)]
        )
        self.assertIn("is set up", self.call("new battle.json -o game"))


class Dice(ProgramTest):
    def setUp(self):
        super().setUp()
        self.call("new germantown -o game")

    def throws(self, *lines):
        """The dice of each of these that is a roll."""
        first = len(self.json("log game"))
        self.call("play game", "\n".join(lines))
        return [tuple(e["dice"]) for e in self.json("log game")[first:] if "dice" in e]

    def test_a_roll_that_is_made_again_falls_as_before(self):
        again = ("roll surprise 55-ft", "undo", "roll surprise 5-ft", "undo")
        throws = self.throws(*again * 10)
        self.assertEqual(throws, throws[:2] * 10)
        self.assertIn("taken back", self.call("play game", "roll surprise 55-ft"))

    def test_so_does_each_roll_of_a_batch(self):
        self.call("play game", "roll-all")
        before = self.json("show game")
        self.call("play game", "undo\nroll surprise 64-ft\nundo\nnote wait\nroll-all")
        self.assertEqual(self.json("show game"), before)

    def test_a_brigades_die_is_the_same_whichever_unit_rolls(self):
        formed = [f"overrule set {unit} unformed no" for unit in ("5-ft", "49-ft")]
        self.call(
            "play game",
            "\n".join([*formed, "set battle weather clear", "place grant 42 79"]),
        )
        again = (
            "overrule roll maneuver 5-ft",
            "undo",
            "overrule roll maneuver 49-ft",
            "undo",
        )
        self.assertEqual(len(set(self.throws(*again * 10))), 1)

    def test_only_the_umpire_has_new_dice(self):
        self.call("play game", "roll surprise 55-ft\nundo")
        self.assertIn(
            "umpire", self.call("play game", "roll surprise 55-ft dice=new", 1)
        )
        throws = self.throws(*("overrule roll surprise 55-ft dice=new", "undo") * 20)
        self.assertGreater(len(set(throws)), 1)
        self.assertEqual(self.throws("roll surprise 55-ft"), throws[-1:])
        self.call("report game -o report.html", **WRITES_SVG)
        report = (self.folder / "report.html").read_text()
        self.assertIn("21 rolls were taken back", report)
        self.assertNotIn("There were none", report)

    def test_a_roll_that_stands_foretells_no_other(self):
        again = ("overrule roll fire 5-ft at 9-va range=2",) * 20
        self.assertGreater(len(set(self.throws(*again))), 1)
        with closing(sqlite3.connect(self.folder / "game")) as database:
            settings = dict(database.execute("SELECT * FROM documents"))["settings"]
        self.assertFalse(json.loads(settings).get("seed"))


class Logs(ProgramTest):
    def unit(self, name):
        return next(u for u in self.json("show game")["units"] if u["id"] == name)

    def test_a_leader_comes_back_with_the_stands_that_he_fell_with(self):
        self.call("new germantown -o game")
        self.call("play game", "lose 1-det-40-ft 3\nnote later")
        self.assertEqual(self.unit("musgrove")["stands"], 0)
        for line in "correct 2 1-det-40-ft 1", "undo\nrestore 1-det-40-ft 1":
            self.call("play game", line)
            for rider in map(self.unit, ("musgrove", "amusette")):
                self.assertEqual(
                    (rider["stands"], rider["attached"]), (1, "1-det-40-ft")
                )

    def test_leaders_who_were_left_behind_rejoin(self):
        self.call("new hall-raid -o game")
        before = self.json("show game")["units"]
        self.call("play game", "lose sea-wolves 28\ncorrect 2 sea-wolves 0")
        riders = [
            [u["attached"] for u in units]
            for units in (before, self.json("show game")["units"])
        ]
        self.assertEqual(*riders)
        self.assertIn(
            "lost already", self.call("play game", "correct 2 sea-wolves 0", 1)
        )

    def test_one_who_fell_before_them_does_not(self):
        self.call("new germantown -o game")
        self.call(
            "play game", "lose musgrove 1\nlose 1-det-40-ft 3\ncorrect 3 1-det-40-ft 1"
        )
        self.assertEqual(self.unit("musgrove")["stands"], 0)

    def test_the_umpires_steps_are_marked(self):
        self.call("new germantown -o game")
        lines = (
            "place 5-ft 9 9\nlose 5-ft 1\ncorrect 3 5-ft 0\nnote so\nroll surprise 5-ft"
        )
        self.call("play game", lines)
        marks = [entry["overruled"] for entry in self.json("log game")]
        self.assertEqual(marks, [False, True, True, True, False, False])

    def test_a_corrected_rating_is_no_house_figure(self):
        self.call("new hall-raid -o game")
        unit = next(u["id"] for u in self.json("show game")["units"] if u["stands"] > 1)
        marks = []
        for line in "note as it is", f"set {unit} armor 7":
            self.call("play game", line)
            self.call("export game roster -o roster.csv")
            rows = (self.folder / "roster.csv").read_text().splitlines()
            marks += ['"house"' in row for row in rows if row.startswith(f'"{unit}"')]
        self.assertEqual(marks, [True, False])

    def test_the_first_letter_lists_the_senders_own_figures(self):
        tables = self.folder / "sender/sandtable/tables"
        tables.mkdir(parents=True)
        own = {"format": "sandtable-own-tables", "version": 1}
        own["figures"] = {"line.open": 15, "charge.give-ground": 3}
        self.write(tables / "fire-and-fury.json", own)
        sender = {"XDG_CONFIG_HOME": str(self.folder / "sender")}
        self.call("new germantown -o game", **sender)
        self.call("play game", "mail British")
        self.call("send game -o 1.sandmail")
        told = self.call("receive theirs 1.sandmail")
        self.assertEqual(told.count("tables differ"), 2)
        self.assertIn("is 15 in this game, and you have 12", told)
        self.assertNotIn("differ", self.call("receive same 1.sandmail", **sender))

    def test_the_computer_says_why_it_stops_by_mail(self):
        self.call("new germantown -o game --seed 1")
        self.call("play game", "mail British")
        self.assertIn("opponent's side", self.complaints("computer game American"))
        self.assertIn("Send your moves", self.complaints("computer game British"))
        self.call("send game -o 1.sandmail")
        self.assertIn("open the answer", self.complaints("computer game British"))


if __name__ == "__main__":
    tap.main()
