"""Plays each of the other four rule systems in the real window."""

import os
import tempfile
import unittest

import tap
from driver import Window, wait_for


class SystemsTest(unittest.TestCase):
    def start(self, scenario, arrangement=""):
        home = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        self.addCleanup(home.cleanup)
        self.window = window = Window(os.environ["SAND_PROGRAMS"], home.name)
        self.addCleanup(window.kill)
        game = window.home / "data/sandtable/games/test.sandtable"
        game.parent.mkdir(parents=True)
        window.cli("new", scenario, "-o", game, "--seed", "1")
        window.cli("play", game, given=arrangement.replace(";", "\n"))
        window.start(game)
        window.calibrate()
        return window

    def step(self, act):
        """Waits until what was done is in the log."""
        entries = len(self.window.saved("log"))
        act()
        wait_for(lambda: len(self.window.saved("log")) > entries, "a step")

    def roll(self, dice):
        """The box may have the keyboard already, and then the D is rubbed out."""
        self.window.keys("d", "BackSpace")
        self.window.type(dice)
        self.step(lambda: self.window.keys("Return"))

    def press(self, label):
        self.step(lambda: self.window.press(label))

    def choose(self, *options):
        for option in options:
            self.window.tick(option)
        self.press("Go Ahead")

    def attack(self, attacker, name, target, title):
        self.window.keys("Escape", "Escape")
        self.window.click_for(attacker, name)
        self.window.click_for(target, title)

    def state(self, unit):
        return self.window.unit(unit)["state"]

    def test_the_raid_to_its_end(self):
        window = self.start("hall-raid", "lose reeve-s-riders 12")
        self.attack((13, 18.8), "40 of 40 warriors", (26, 14.4), ".*The palisade.*")
        self.roll("5 5")
        self.choose("Strike hard.*", "Drive a wedge.*", "Cut them off.*")
        self.roll("1 1")
        window.find("Sea-Wolves has driven a wedge into you.")
        self.choose("Surrender")
        # 4 + 2 for numbers + 1, less 1 + 2 for the palisade, leaves nobody to surrender.
        self.press("Go Ahead")
        self.assertEqual(self.state("hearth-guard")["losses"], "butchered")
        self.assertEqual(self.state("sea-wolves")["losses"], "limping")

        self.attack((12.6, 25.5), "22 of 22 warriors", (26.4, 28.3), ".*Farm Levy")
        self.roll("1 1")
        self.choose("Strike unexpectedly.*")
        self.roll("1 1")
        self.choose("Maneuver: break and flee")
        self.press("Go Ahead")
        window.find("Where does Farm Levy run to.*")
        self.step(lambda: window.click((38, 23)))
        self.assertAlmostEqual(window.unit("farm-levy")["x"], 38, delta=1.5)

        window.find("Turn 1 .* Counting the fallen")
        while not window.saved()["score"]["final"]:
            self.press("Roll for All")
            if window.saved()["waiting"]:
                picks = window.find(".* chooses . of these.").name.split()[-3]
                self.choose(*["Unhurt.*", "Has spilled.*"][: int(picks)])
        window.find("Raiders victory")

    def test_a_turn_of_battleground(self):
        window = self.start("thornford", "place rabble 32.6 19 180")
        window.click_for((28, 24), "Change Standing Order")
        window.press("Change Standing Order")
        self.choose("Hold")
        window.drag((25, 28), (25, 26.5))
        window.find("Action points: 1")
        self.press("Roll for All")
        self.assertAlmostEqual(window.unit("border-lances")["y"], 19)
        self.press("Next Phase")
        window.find("Turn 1 · Marches · Combat")

        # Six dice: skill 6 against 1 hits on 5, and power 6 + 1 against 1 wounds even on a 6.
        self.attack((32.6, 20), "Engaged with Rabble", (32.6, 18), "Power, charging")
        self.roll("1 2 5 6 6 6 1 2 6")
        self.assertEqual(self.state("rabble")["damage"], 3)
        while window.saved()["side"] == "Marches":
            waiting = window.saved()["agenda"]
            self.press("Roll for All" if waiting else "Next Phase")
        window.find("Turn 1 · Horde · Movement and command")

    def test_a_turn_of_seasons_of_war(self):
        window = self.start("senlac", "place breton-horse 9.8 24 0")
        window.click_for((9.8, 24.8), "Roll: Discipline Test…")
        window.press("Roll: Discipline Test…")
        self.roll("2")
        window.press("Shieldwall")
        window.find("That is a Strategic Action.*")
        window.click_for((9.8, 17.2), "Charges home")
        self.roll("1")
        window.keys("Escape")
        self.press("Test the Rest, and Stand")
        while window.saved()["agenda"]:
            self.press("Roll for All")
        self.press("Next Phase")

        # A grade and a mounted charge, against higher ground and more bases.
        self.attack((9.8, 18.8), "In a fight.*", (9.8, 17.2), "Mounted units that .*")
        self.press("Go Ahead")
        window.find(".*Re-rolls to share out: 1.")
        self.press("Go Ahead")
        self.roll("6 6 6 6 6 1 1 1 1")
        self.roll("1 1 1 1 1 1 1 1 1 1 1 1")
        self.roll("1")
        self.roll("1")
        window.find("It runs 5″, and meets nobody.")
        self.press("Go Ahead")
        self.roll("4 4")
        window.find("West Levy is caught, and is charged in the rear.")
        self.press("Go Ahead")
        self.press("Next Phase")
        self.assertEqual(window.unit("west-levy")["stands"], 4)
        window.find("Turn 1 .* English .*")

    def test_a_turn_of_mortem_et_gloriam(self):
        window = self.start(
            "pikes-and-bows",
            "place salm-lances 23.15 30 180;place count-of-salm 18 27;"
            "set count-of-salm green-cards 1",
        )
        self.press("Roll for All")
        window.find("League: 8 cards · Crown: 6 cards")
        window.press("Show Cards: League")
        window.find("Captain Reding: .*Count of Salm: .*Green.* · Crown: 6 cards")
        self.press("Next Phase")
        window.find("Turn 1 · League · Charge Phase")
        self.attack(
            (23.15, 29),
            "4 of 4 bases",
            (23.15, 34.8),
            "Go Ahead",
        )
        self.press("Go Ahead")
        window.find("Show Cards: Crown")
        window.find("League: 7 cards · Crown: 6 cards")
        self.choose("Stand")
        self.roll("blank blank blank")
        self.press("Go Ahead")

        self.attack((23.15, 33), "In combat.*", (23.15, 35.2), "What counts here")
        self.roll("s blank")
        window.find("A neighbouring file has shattered")
        self.roll("skull blank")
        self.assertEqual(window.unit("left-bowmen")["stands"], 7)

        while window.saved()["turn"] == 1:
            saved = window.saved()
            if (saved["phase"], saved["side"]) == ("movement", "League"):
                self.step(lambda: window.drag((31.8, 16.5), (31.8, 26)))
                self.assertAlmostEqual(window.unit("main-pikes")["y"], 22.72, delta=0.1)
            fights = any(task["required"] for task in saved["agenda"])
            self.press("Roll for All" if fights else "Next Phase")
        window.find("Turn 2 · League · Cards")


if __name__ == "__main__":
    tap.main()
