"""Plays in the real window with pointer and keys, and checks the saved game."""

import os
import subprocess
import tempfile
import unittest

import tap
from driver import Window, wait_for

CLIVEDON = (37.1, 12)


class WindowTest(unittest.TestCase):
    def setUp(self):
        home = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        self.addCleanup(home.cleanup)
        self.window = Window(os.environ["SAND_PROGRAMS"], home.name)
        self.addCleanup(self.window.kill)

    def expect(self, unit, **values):
        def holds():
            saved = self.window.unit(unit)
            return all(abs(saved[key] - values[key]) < 0.2 for key in values)

        wait_for(holds, f"{unit} to have {values}")

    def roll(self, dice):
        self.window.keys("d")
        self.window.type(dice)
        self.window.keys("Return")

    def test_move_measure_fight_and_carry_on(self):
        window = self.window
        window.start()
        window.calibrate()

        window.drag((20, 21.7), (20, 31.7))
        self.expect("1-3-md", x=20, y=32.5, facing=180)
        window.keys("shift+Right", "e")
        self.expect("1-3-md", facing=195)
        window.keys("ctrl+z")
        self.expect("1-3-md", x=21, y=32.5, facing=180)

        # Stand to stand: the two regiments are 3 inches apart.
        window.keys("t")
        window.drag((37, 20.7), (43, 20.7))
        window.find("3.00″ · 94 yd")
        window.drag((34.5, 13), (40.5, 13), holding="shift")
        window.find("Line of sight is blocked by Clivedon.*")
        window.keys("p", "Escape")

        # Two light guns give 4 points of solid shot: 8 - 1 is Destructive Fire.
        window.keys("Escape")
        window.click((31.4, 13))
        window.click((33.3, 9.5), holding="ctrl")
        window.click(CLIVEDON)
        window.find("Fire points: 4")
        self.roll("8")
        window.find("Bombardment.*Destructive Fire.")

        # Fresh, against fresh veterans with Musgrove behind splintered doors: 9 - 2 - 1.
        window.click((37.3, 8.2))
        window.click(CLIVEDON)
        window.find("Brave colonel attached")
        self.roll("9 2")
        window.find("Storming.*Breach.")
        self.expect("1-2-nc", stands=4, y=11.5)

        # A crash in the middle of the storming, which reopens at the same prompt.
        window.kill()
        window.start()
        window.find("House breached")
        self.roll("0 1")
        # Now worn and disordered, the stormers make 10 - 1 - 2: each side loses a stand.
        self.expect("1-det-40-ft", stands=2)
        self.expect("1-2-nc", stands=3)
        window.quit()

        window.start()
        window.keys("ctrl+z", "ctrl+z")
        self.expect("1-2-nc", stands=5, y=8.9)
        self.expect("1-det-40-ft", stands=3)
        house = window.saved()["features"]["clivedon"]
        self.assertEqual((house["splintered"], house["breached"]), (True, False))
        window.keys("t")
        window.find(r"Remove [56]\.\d\d″.*")
        self.assertEqual(len(window.games()), 1)
        window.quit()

    def test_find_a_unit_and_mark_it(self):
        window = self.window
        window.start()
        window.keys("ctrl+f")
        window.type("49 Ft")
        window.keys("Return")
        window.find("6 of 6 stands")
        window.press("Lose a stand")
        window.press("Lose a stand")
        window.find("Unformed · Worn")
        window.press("Restore a stand")
        self.expect("49-ft", stands=5)
        window.quit()

    def test_labels_and_a_bad_file(self):
        window = self.window
        letter = window.home / "letter.sandtable"
        letter.write_text("Dear Sir, I enclose my orders for the coming turn.")
        window.start(letter)
        window.find(".*letter.sandtable: this is not a Sandtable game")
        window.keys("Escape")
        window.calibrate()

        labels = window.home / "labels.pdf"
        window.keys("ctrl+l")
        window.find("Save Labels as PDF")
        window.keys("ctrl+a")
        window.type(str(labels))
        window.keys("Return")
        window.find("Saved labels.pdf")
        text = subprocess.check_output(["pdftotext", labels, "-"], text=True)
        self.assertIn("Muhlenberg", text)
        window.quit()


if __name__ == "__main__":
    tap.main()
