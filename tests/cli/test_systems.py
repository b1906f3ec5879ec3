"""The procedures that scripts depend on, and the paper, of the four smaller systems."""

import csv
import io

import tap
from program import ProgramTest

SCENARIOS = {
    "hall-raid": "dark-age",
    "thornford": "battleground",
    "senlac": "seasons-of-war",
    "white-river": "mortem-et-gloriam",
    "pikes-and-bows": "mortem-et-gloriam",
}


class Procedures(ProgramTest):
    def resolve(self, words):
        return self.json("resolve " + words)

    def assert_values(self, words, **expected):
        values = self.resolve(words)["values"]
        self.assertEqual({key: values[key] for key in expected}, expected)

    def test_dark_age_moves(self):
        for move in "lead-attack", "come-under-attack", "fight-in-company":
            for dice, result in ("2,3", "miss"), ("3,3", "partial"), ("4,5", "full"):
                answer = self.resolve(f"dark-age {move} stat=1 --dice {dice}")
                self.assertEqual(answer["result"], result)
                self.assertIn("choices", answer["values"])
            odds = self.resolve(f"dark-age {move}")["odds"]
            self.assertAlmostEqual(odds["full"], 6 / 36)

    def test_dark_age_harm(self):
        even = "dark-age harm a-size=20 b-size=20 a-harm=3 b-harm=2 a-armor=1 b-armor=1"
        self.assert_values(even, a_suffers=1, b_suffers=2)

    def test_battleground_movement(self):
        self.assert_values("battleground movement move=3.5", inches=3.5)
        self.assert_values("battleground movement move=3.5 terrain=road", inches=5)
        deep = self.resolve("battleground movement move=3.5 terrain=deep-water")
        self.assertEqual(deep["result"], "impassable")

    def test_battleground_attack(self):
        swords = (
            "battleground attack attack-dice=5 skill=5 power=5 defense=2 toughness=2"
        )
        self.assert_values(swords, attack_dice=5, hit_on=3, wound_on=3)
        self.assert_values(swords + " damage=red", attack_dice=3, hit_on=3, wound_on=3)
        self.assertAlmostEqual(sum(self.resolve(swords)["odds"].values()), 1)

    def test_seasons_of_war(self):
        for die, result in (1, "rash"), (10, "strategic"):
            answer = self.resolve(f"seasons-of-war discipline die=10 --dice {die}")
            self.assertEqual(answer["result"], result)
        strength = self.resolve("seasons-of-war fight-strength average=2")
        self.assertEqual(strength["total"], 2)
        self.assert_values("seasons-of-war damage damage=3", bases_lost=1, wounded=True)
        self.assert_values(
            "seasons-of-war damage damage=3 wounded=yes", bases_lost=2, wounded=False
        )

    def test_mortem_et_gloriam(self):
        charge = (
            "mortem-et-gloriam combat phase=charge a=cavalry,charging-lancer b=infantry"
        )
        self.assert_values(
            charge + " --dice s,blank", a_claims=2, a_shatters=True, b_claims=0
        )
        self.assert_values(charge + " --dice blank,blank", a_shatters=False)

    def test_bad_input_is_named(self):
        for words, named in (
            ("dark-age lead-attack stat=9", "stat"),
            ("battleground movement terrain=lava", "lava"),
            ("seasons-of-war discipline die=7", "die"),
            ("seasons-of-war discipline die=4 --dice 5", "5"),
            ("mortem-et-gloriam combat a=wizards", "wizards"),
            ("mortem-et-gloriam combat --dice skull,six", "six"),
        ):
            self.assertIn(named, self.call("resolve " + words, status=1))


class Scenarios(ProgramTest):
    def test_each_is_listed_with_its_system(self):
        listed = {row["id"]: row["system"] for row in self.json("scenarios")}
        self.assertEqual({name: listed[name] for name in SCENARIOS}, SCENARIOS)

    def test_every_unit_is_printed(self):
        for name in SCENARIOS:
            self.call(f"new {name} -o {name}.game")
            self.call(f"labels {name} -o out.pdf")
            text = "".join(self.tool("pdftotext", "-raw", "out.pdf", "-").split())
            for unit in self.json(f"show {name}.game")["units"]:
                self.assertIn("".join(unit["name"].split()), text, name)

    def test_the_log_speaks_of_cards_and_base_widths(self):
        self.call("new white-river -o game")
        drawn = "roll draw-cards strategos-leon dice=red,white,white,black\n"
        self.assertIn(
            "Real cards: Red, White, White, Black.", self.call("play game", drawn)
        )
        # 3.15 inches are 80 mm, and a base is 40 mm wide.
        moved = self.call("play game", "place strategos-leon 26 38.65\n")
        self.assertIn("moves 2 BW", moved)

    def test_an_exported_roster_keeps_the_ratings(self):
        self.call("export thornford roster -o out.csv")
        text = (self.folder / "out.csv").read_text(encoding="utf-8-sig")
        rows = {row["name"]: row for row in csv.DictReader(io.StringIO(text))}
        swords = rows["Gate Swords"]
        self.assertEqual(
            [swords[key] for key in ("points", "dice", "courage")], ["200", "5", "12"]
        )


if __name__ == "__main__":
    tap.main()
