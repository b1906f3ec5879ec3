"""What the other rule systems ask of the real window: lists to tick, spots and cards."""

import os
import tempfile
import unittest

import tap
from driver import Window, wait_for


class SystemsTest(unittest.TestCase):
    def start(self, scenario, arrangement="", *options):
        home = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        self.addCleanup(home.cleanup)
        self.window = window = Window(os.environ["SAND_PROGRAMS"], home.name)
        self.addCleanup(window.kill)
        game = window.home / "data/sandtable/games/test.sandtable"
        game.parent.mkdir(parents=True)
        window.cli("new", scenario, "-o", game, "--seed", "1", *options)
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
        window = self.start("hall-raid", "lose reeve-s-riders 16")
        self.attack((13, 18.8), "28 of 28 warriors", (26, 14.4), ".*The palisade.*")
        self.roll("5 5")
        self.choose("Strike hard.*", "Drive a wedge.*", "Cut them off.*")
        self.roll("1 1")
        window.find("Sea-Wolves has driven a wedge into you.")
        self.choose("Surrender")
        # Behind the palisade the Guard takes 3 + 1 less 2 + 2, and gives 2 + 2 less 2.
        self.press("Go Ahead")
        window.find("Go On")
        self.assertEqual(self.state("hearth-guard")["losses"], "whole")
        self.press("Go Ahead")
        self.assertEqual(self.state("hearth-guard")["fate"], "surrendered")
        self.assertEqual(self.state("sea-wolves")["losses"], "limping")

        self.attack((12.6, 25.5), "20 of 20 warriors", (26.4, 28.3), ".*Farm Levy")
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

    def test_a_unit_that_is_a_card(self):
        window = self.start("thornford")
        window.click_for((28, 24), "Card")
        window.press("Change Standing Order")
        self.choose("Hold")
        self.step(lambda: window.drag((25, 28), (25, 26.5)))

    def test_deployment(self):
        window = self.start("senlac", "", "--deploy")
        window.find(".* English · Deployment")
        self.step(lambda: window.drag((9.8, 17.3), (9.8, 13.3)))
        self.assertAlmostEqual(window.unit("west-levy")["y"], 14, delta=0.2)
        self.press("Next Phase")
        window.find(".* Normans · Deployment")
        self.press("Next Phase")
        window.wait_until_gone(".* Deployment")

    def test_a_card_is_played_by_a_click(self):
        window = self.start(
            "pikes-and-bows",
            "place halberdiers 28.663 32 180;place captain-reding 30 27;"
            "set captain-reding red-cards 1;roll-all;next",
        )
        window.press("Show Cards: League")
        window.press("Captain Reding: Red")
        self.attack((28.6, 31.3), "6 of 6 bases", (28.6, 34.6), "Has the better of it")
        self.press("Go Ahead")
        self.assertIn("red card", window.cli("log", window.games()[0]))

    def test_a_hand_over_and_dice_with_pictures(self):
        window = self.start(
            "pikes-and-bows",
            "place salm-lances 23.15 30 180;place count-of-salm 18 27;"
            "set count-of-salm green-cards 1;roll-all;next",
        )
        window.press("Show Cards: League")
        self.attack((23.15, 29), "4 of 4 bases", (23.15, 34.8), "Go Ahead")
        self.press("Go Ahead")
        window.find("Show Cards: Crown")
        self.choose("Stand")
        self.roll("blank blank blank")
        window.find(r"Blank \(white\)")


if __name__ == "__main__":
    tap.main()
