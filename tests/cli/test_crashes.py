"""Kills, full disks, read-only folders, rival programs and damaged files."""

import json
import random
import shutil
import signal
import sqlite3
import subprocess
from contextlib import closing

import tap
from program import ProgramTest, faults

# Two dice that differ by 8 breach the house, and another round of storming then waits.
STORMING = """overrule next
overrule next
overrule next
roll-all
overrule roll storming 1-2-nc at clivedon dice=10,2
note between two rounds
undo
undo
redo
roll dice=9,1
lose 5-ft 1
place 4-ft 30 60 90"""
RAID = """roll lead-attack sea-wolves at hearth-guard dice=6,6
note a choice is waiting
overrule pass
lose farm-levy 3
undo
overrule next
overrule next
roll lead-attack second-keel at farm-levy"""
FORD = """roll-all
overrule next
lose rabble 1
overrule next
roll-all
undo"""


def notes(count, word="note"):
    return "".join(f"note {word} {i}\n" for i in range(count))


class Kills(ProgramTest):
    def count_changes(self, words, given, prepare):
        """How many changes to files a run makes."""
        low, high = 1, 2048
        while low < high:
            middle = (low + high + 1) // 2
            prepare()
            done = self.attempt(words, given, **faults(SAND_KILL_AT=middle))
            low, high = (middle, high) if done.returncode else (low, middle - 1)
        return low

    def set_out(self):
        (self.folder / "game-journal").unlink(missing_ok=True)
        shutil.copy(self.folder / "start", self.folder / "game")

    def kill_in(self, scenario, script, kills):
        """Returns the prompts at which the game reopened."""
        lines = [line + "\n" for line in script.splitlines()]
        self.call(f"new {scenario} -o start --seed 7")
        self.set_out()
        states = [self.json("show game")]
        for line in lines:
            self.call("play game", line)
            states.append(self.json("show game"))
        changes = self.count_changes("play game", script, self.set_out)
        prompts = set()
        for point in random.Random(1777).sample(range(1, changes + 1), kills):
            self.set_out()
            done = self.attempt("play game", script, **faults(SAND_KILL_AT=point))
            self.assertEqual(done.returncode, -signal.SIGKILL)
            state = self.json("show game")
            with closing(sqlite3.connect(self.folder / "game")) as game:
                (saved,) = game.execute("SELECT max(number) FROM journal").fetchone()
            # The one command that was under way may have been saved before it was confirmed.
            self.assertIn(saved - done.stdout.count("\n"), (0, 1), point)
            self.assertEqual(state, states[saved], point)
            prompts.add(state["waiting"] and state["waiting"]["procedure"])
            if point % 5 == 0:
                self.call("play game", "".join(lines[saved:]), **faults())
                self.assertEqual(self.json("show game"), states[-1], point)
        return prompts

    def test_eighty_kills_in_germantown(self):
        self.assertIn("storming", self.kill_in("germantown", STORMING, 80))

    def test_seventy_kills_in_a_raid(self):
        self.assertIn("attack-options", self.kill_in("hall-raid", RAID, 70))

    def test_fifty_kills_at_the_ford(self):
        self.assertIn(None, self.kill_in("thornford", FORD, 50))

    def test_a_new_game_is_whole_or_absent(self):
        game = self.folder / "game"
        for point in range(1, 1000, 3):
            done = self.attempt("new senlac -o game", **faults(SAND_KILL_AT=point))
            if game.exists():
                self.assertEqual(self.json("show game")["turn"], 1)
                game.unlink()
            if done.returncode == 0:
                break
        self.assertGreater(point, 10)

    def test_an_export_is_old_or_new(self):
        self.call("new senlac -o game")
        self.call("export game roster -o new.csv")
        new, export = (self.folder / "new.csv").read_bytes(), self.folder / "old.csv"
        seen = set()
        for point in range(1, 8):
            export.write_bytes(b"old")
            self.attempt("export game roster -o old.csv", **faults(SAND_KILL_AT=point))
            seen.add(export.read_bytes())
        self.assertEqual(seen, {b"old", new})


class Disks(ProgramTest):
    def test_a_full_disk(self):
        self.call("new senlac -o game")
        self.call("play game", "lose archers 1\n")
        before = self.json("show game")
        full = faults(SAND_FULL=self.folder)
        done = self.finish("play game", "lose archers 1\n", 1, **full)
        self.assertEqual(done.stdout, "")
        self.assertRegex(done.stderr, "game: .*disk is full")
        self.assertEqual(self.json("show game"), before)
        self.assertIn("disk is full", self.call("new senlac -o other", "", 1, **full))
        self.assertFalse((self.folder / "other").exists())

    def test_no_export_leaves_half_a_file(self):
        self.call("new hall-raid -o game")
        self.call("play game", "mail raiders\n")
        self.call("send game -o first.sandmail")
        drawing = (
            "<svg viewBox='0 0 999 999'><rect id='woods' width='99' height='99'/></svg>"
        )
        (self.folder / "in.svg").write_text(drawing)
        for words in (
            "export game log -o good.csv",
            "labels game -o good.pdf",
            "print game state -o good.pdf",
            "report game -o good.html",
            "render game -o good.png --pixels-per-inch 4",
            "import in.svg -o good.json",
            "send game -o good.sandmail",
        ):
            good = self.folder / words.split("-o ")[1].split()[0]
            good.write_text("good")
            before = set(self.folder.iterdir())
            self.assertRegex(
                self.call(words, "", 1, **faults(SAND_FULL=good)),
                f"{good.name}: No space left",
            )
            self.assertEqual(good.read_text(), "good")
            self.assertEqual(set(self.folder.iterdir()), before)
        self.assertIn("is a game", self.call("import in.svg -o game", status=1))

    def test_read_only_places(self):
        self.give_up_root()
        shelf = self.folder / "shelf"
        shelf.mkdir()
        shelf.chmod(0o777)
        self.call("new senlac -o shelf/game")
        shelf.chmod(0o555)
        self.addCleanup(shelf.chmod, 0o777)
        self.assertIn("folder is read-only", self.call("play shelf/game", "note a", 1))
        self.assertIn("Permission denied", self.call("new senlac -o shelf/b", "", 1))
        self.assertEqual(len(self.json("log shelf/game")), 1)
        shelf.chmod(0o777)
        (shelf / "game").chmod(0o444)
        self.assertIn("file is read-only", self.call("play shelf/game", "note a", 1))

    def test_rival_programs(self):
        self.call("new senlac -o game")
        confirmed = []
        for _ in range(3):
            rivals = [
                subprocess.Popen(
                    [self.program, "play", self.folder / "game"],
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    stderr=subprocess.PIPE,
                    text=True,
                )
                for _ in range(3)
            ]
            for rival in rivals:
                rival.stdin.write(notes(20, rival.pid))
                rival.stdin.flush()
            for rival in rivals:
                said, complaint = rival.communicate()
                confirmed += [line[3:] for line in said.splitlines()]
                self.assertRegex(
                    complaint, "another program" if rival.returncode else "^$"
                )
        logged = [entry["text"] for entry in self.json("log game")[1:]]
        self.assertGreaterEqual(len(logged), 20)
        self.assertEqual(sorted(logged), sorted(confirmed))


class Damage(ProgramTest):
    def setUp(self):
        super().setUp()
        self.game = self.folder / "game"
        self.call("new senlac -o game")
        self.call("play game", notes(140), **faults())

    def recover(self, content):
        """Returns how many entries were saved from a file with this content."""
        self.game.write_bytes(content)
        self.assertRegex(
            self.call("show game", status=1), "(?s)game: .*damaged.*recover"
        )
        (self.folder / "saved").unlink(missing_ok=True)
        count = self.json("recover game -o saved")["entries"]
        self.assertEqual(self.game.read_bytes(), content)
        self.assertEqual(self.json("log saved")[-1]["text"], f"Note: note {count - 2}")
        self.call("play saved", "note and on\n")
        return count

    def test_backups_rotate(self):
        backups = sorted(self.folder.glob(".sandtable-backups/*/*"))
        lengths = [len(json.loads(self.call(["log", "--json", b]))) for b in backups]
        self.assertEqual(lengths, [128, 96, 64])

    def test_the_longest_good_state_is_offered(self):
        good = self.game.read_bytes()
        self.assertEqual(self.recover(good.replace(b"note 135", b"nose 135")), 136)
        self.assertEqual(self.recover(good.replace(b'note 10"', b'nose 10"')), 128)
        self.assertEqual(self.recover(b"\0" * 16 + good[16:]), 141)
        self.assertEqual(self.recover(b""), 128)
        (self.folder / ".sandtable-backups/1/game").write_text("spoilt too")
        self.assertEqual(self.recover(good[:5000]), 96)
        shutil.rmtree(self.folder / ".sandtable-backups")
        self.assertIn(self.recover(good[:-4096]), range(90, 141))
        self.game.write_text("no game")
        self.assertIn("no backup", self.call("recover game -o other", status=1))


if __name__ == "__main__":
    tap.main()
