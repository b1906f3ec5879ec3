"""The right game is opened and recovered, and nothing that a user made is written over."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import tap
from program import ROSTER, ProgramTest

SAVED = Path(__file__).resolve().parents[1] / "saved"
TAPES = '[[{"unit":null,"at":[1,1]},{"unit":null,"at":[9,9]}]]'
DRAWING = """<svg xmlns="http://www.w3.org/2000/svg" width="4in" height="4in" viewBox="0 0 4 4">
<g id="woods"><rect width="2" height="2"/></g></svg>"""


class Keeping(ProgramTest):
    SEED = ""

    def game(self, name, word, count, scenario="germantown"):
        self.call(f"new {scenario} -o {name} {self.SEED}")
        self.note(name, word, count)

    def note(self, name, word, count):
        self.call(f"play {name}", f"note {word}\n" * count)

    def sql(self, name, statement, *values):
        with closing(sqlite3.connect(self.folder / name)) as database, database:
            return database.execute(statement, values).fetchall()

    def spoil(self, name, how):
        path = self.folder / name
        size = path.stat().st_size
        if how == "entry":
            self.sql(name, "UPDATE journal SET entry = 'x' WHERE number = 1")
        elif how == "documents":
            self.sql(name, "UPDATE documents SET content = 'x'")
        else:
            kept = {"half": size // 2, "head": 100}.get(how, 0)
            path.write_bytes(path.read_bytes()[:kept] + b"\0" * size * (how == "zeros"))

    def recovered(self, name):
        (self.folder / "saved").unlink(missing_ok=True)
        self.call(f"recover {name} -o saved")
        return [entry["text"] for entry in self.json("log saved")[1:]]

    def test_a_game_that_takes_anothers_name_keeps_its_own_backups(self):
        for how in "entry", "documents", "half", "head", "zeros", "empty":
            with self.subTest(how):
                self.game(f"{how}-a", "first", 70)
                self.game(f"{how}-b", "second", 35)
                (self.folder / f"{how}-b").rename(self.folder / f"{how}-a")
                self.spoil(f"{how}-a", how)
                notes = self.recovered(f"{how}-a")
                self.assertGreaterEqual(len(notes), 31)
                self.assertEqual({"second" in note for note in notes}, {True})

    def test_a_stranger_is_not_given_the_backups_of_its_name(self):
        (self.folder / "away").mkdir()
        self.game("game", "first", 40)
        self.game("away/game", "second", 3, "hall-raid")
        (self.folder / "away/game").rename(self.folder / "game")
        self.spoil("game", "zeros")
        self.assertIn("nothing shows", self.call("recover game -o saved", status=1))

    def test_a_new_game_does_not_displace_the_backups_of_an_old_one(self):
        self.game("game", "first", 40)
        (self.folder / "game").rename(self.folder / "renamed")
        self.game("game", "second", 130)
        self.spoil("renamed", "empty")
        self.assertEqual(len(self.recovered("renamed")), 31)

    def test_a_copy_that_went_its_own_way_has_its_own_backups(self):
        self.game("game", "both", 2)
        shutil.copy(self.folder / "game", self.folder / "copy")
        self.note("game", "first", 70)
        self.note("copy", "second", 35)
        self.spoil("copy", "entry")
        notes = self.recovered("copy")
        self.assertEqual(len(notes), 31)
        self.assertIn("second", notes[-1])

    def test_a_copy_never_gets_the_moves_of_its_original(self):
        self.game("game", "both", 2)
        for name in "copy", "played":
            shutil.copy(self.folder / "game", self.folder / name)
        self.note("played", "second", 1)
        self.note("game", "first", 40)
        for name in "copy", "played":
            self.spoil(name, "documents")
            self.attempt(f"recover {name} -o {name}-saved")
            self.assertNotIn("first", self.attempt(f"log {name}-saved").stdout)
        self.assertIn("second", self.call("log played-saved"))

    def test_a_game_copied_over_another_takes_its_name_with_one_step(self):
        self.game("game", "first", 40)
        self.game("other", "second", 1, "hall-raid")
        shutil.copy(self.folder / "other", self.folder / "game")
        self.note("game", "second", 1)
        self.spoil("game", "empty")
        self.assertEqual(self.recovered("game"), ["Note: second"] * 2)

    def test_a_backup_of_the_first_release_still_serves(self):
        backups = self.folder / ".sandtable-backups/1"
        backups.mkdir(parents=True)
        for folder in self.folder, backups:
            shutil.copy(SAVED / "hall-raid-2.sandtable", folder / "game")
        whole = len(self.json("log game")) - 1
        self.spoil("game", "entry")
        self.assertEqual(len(self.recovered("game")), whole)

    def test_tapes_and_the_computers_side_are_recovered(self):
        for how in "entry", "empty":
            self.game(how, "note", 1)
            self.sql(how, "INSERT INTO extras VALUES ('tapes', ?)", TAPES)
            self.sql(how, "INSERT INTO extras VALUES ('computer', '[\"British\"]')")
            self.note(how, "note", 32 * (how == "empty"))
            self.spoil(how, how)
            self.recovered(how)
            extras = dict(self.sql("saved", "SELECT name, content FROM extras"))
            self.assertEqual(extras["tapes"].decode(), TAPES)
            self.assertEqual(extras["computer"].decode(), '["British"]')

    def test_sqlites_own_tools_do_a_game_no_harm(self):
        self.game("game", "note", 2)
        index = "CREATE INDEX by_hash ON journal (hash)"
        for statement in "ANALYZE", "VACUUM", index, "PRAGMA journal_mode = WAL":
            self.sql("game", statement)
            self.note("game", "note", 1)
        self.assertEqual(len(self.json("log game")), 7)
        self.assertEqual(self.sql("game", "PRAGMA journal_mode"), [("delete",)])
        self.sql("game", "CREATE INDEX costly ON journal (zeroblob(number))")
        self.assertIn("damaged", self.call("show game", status=1))

    def test_a_path_is_followed_as_the_system_follows_it(self):
        (self.folder / "far/deep").mkdir(parents=True)
        (self.folder / "link").symlink_to("far/deep")
        self.game("game", "near", 0)
        self.game("link/../game", "far", 33)
        self.assertEqual(len(self.json("log game")), 1)
        self.assertEqual(len(self.json("log far/game")), 34)
        self.assertTrue((self.folder / "far/.sandtable-backups/2/game").exists())

    def test_no_output_replaces_an_input(self):
        shutil.copytree(ROSTER.parent, self.folder / "own")
        (self.folder / "m.svg").write_text(DRAWING)
        (self.folder / "link.svg").symlink_to("m.svg")
        (self.folder / "map.png").hardlink_to(self.folder / "own/map.json")
        files = [self.folder / "m.svg", *self.folder.glob("own/*")]
        before = [path.read_bytes() for path in files]
        for words in (
            "import m.svg -o m.svg",
            "import m.svg -o ./own/../link.svg",
            "export own/scenario.json roster -o own/roster.csv",
            "render own/scenario.json -o map.png",
            "simulate own/scenario.json --games 1 --heat-map map.png",
            "simulate hall-raid --games 1 --keep 1 -o both.png --heat-map both.png",
        ):
            self.assertIn("own files", self.call(words, status=1), words)
        self.assertEqual([path.read_bytes() for path in files], before)
        self.call("import m.svg -o m.json")
        self.call("import m.svg -o m.json")
        self.assertEqual(
            len(json.loads((self.folder / "m.json").read_text())["features"]), 1
        )


class KeepingWithSeeds(Keeping):
    """Such games have no id."""

    SEED = "--seed 1"


if __name__ == "__main__":
    tap.main()
