"""The computer opponent, its advice and the simulation, in the real window."""

import re
import time
import unittest

import tap
from driver import wait_for, window_for


class ComputerTest(unittest.TestCase):
    def setUp(self):
        self.window = window_for(self)
        self.window.newest_first = True
        self.game = self.window.home / "game.sandtable"

    def start(self, scenario, lines=""):
        self.window.cli("new", scenario, "-o", self.game, "--seed", "1")
        self.window.cli("play", self.game, given=lines)
        self.window.start(self.game)

    def log(self):
        return [entry["text"] for entry in self.window.saved("log", self.game)]

    def assert_idle(self):
        before = self.log()
        time.sleep(2.5)
        self.assertEqual(self.log(), before)

    def go_on(self):
        steps = len(self.log())
        self.window.press("Go On")
        wait_for(lambda: len(self.log()) > steps, "another step")

    def test_it_plays_stops_and_is_remembered(self):
        window = self.window
        self.start("germantown")
        window.keys("ctrl+g")
        # With both sides it never runs out of steps, however slowly the window is read.
        window.tick("British")
        window.tick("American")
        window.press("_?Play.*")
        window.find("The computer is playing: British, American")
        wait_for(lambda: len(self.log()) > 3, "three steps")
        stopped = "The computer is stopped: British, American"
        window.press("Stop")
        window.find(stopped)
        # The bar gives no reason for ending a phase.
        while re.search(r"Turn \d+ · ", self.log()[-1]):
            self.go_on()
            window.press("Stop")
            window.find(stopped)
        window.find("(.+: )?" + re.escape(self.log()[-1].split("Computer: ")[1]))
        self.assert_idle()
        self.go_on()
        window.press("Undo")
        window.find(stopped)
        self.assert_idle()
        window.quit()
        window.start(self.game)
        window.find(stopped)

    def test_it_answers_a_person(self):
        window = self.window
        self.start("hall-raid")
        window.keys("ctrl+g")
        window.tick("Aldwick")
        window.press("_?Play.*")
        window.find("Your move. The computer has: Aldwick")
        window.press("Next Phase")
        wait_for(lambda: any("Computer: " in text for text in self.log()), "its reply")

    def test_a_suggestion_does_nothing_until_it_is_taken(self):
        window = self.window
        self.start("germantown", "roll-all\n")
        before = self.log()
        window.keys("s")
        window.find("Suggested: .*")
        window.keys("Escape")
        window.wait_until_gone("Suggested: .*")
        window.keys("s")
        window.find("Suggested: .*")
        self.assertEqual(self.log(), before)
        window.press("Do It")
        wait_for(lambda: len(self.log()) == len(before) + 1, "the move")

    def test_a_simulation_gives_the_same_figures_as_the_command_line(self):
        window = self.window
        self.start("hall-raid")
        figures = window.cli("simulate", self.game, "--games", "200", "--seed", "1")
        wins = int(figures.split()[1])
        window.keys("F5")
        window.press("Run")
        window.find("Keep and Replay")
        window.find(f"Raiders: {100 * (wins / 200):.0f}%")
        window.find("These results rest on house figures.*")
        window.press("Keep and Replay")
        window.find(r"Step 0 of \d+")
        self.assertEqual(len(window.games()), 1)
        self.assertEqual(len(self.log()), 1)


if __name__ == "__main__":
    tap.main()
