"""Two players, each with a copy of the game, and the letters between them."""

import base64
import hashlib
import json
import shutil
import zlib

import tap
from program import ProgramTest


class Mail(ProgramTest):
    def setUp(self):
        super().setUp()
        self.call("new hall-raid -o ours --seed 424242")
        self.call("play ours", "mail raiders\nnext\n")
        self.pass_on("ours", 1, "theirs")

    def pass_on(self, writer, number, reader):
        self.call(f"send {writer} -o {number}.sandmail")
        return self.call(f"receive {reader} {number}.sandmail")

    def copy(self, old, new):
        shutil.copy(self.folder / old, self.folder / new)

    def body(self, name):
        letter = json.loads((self.folder / name).read_text())
        return json.loads(zlib.decompress(base64.b64decode(letter["body"])))

    def forge(self, body):
        text = base64.b64encode(zlib.compress(json.dumps(body).encode()))
        letter = {"format": "sandtable-letter", "version": 1, "body": text.decode()}
        letter["seal"] = hashlib.sha256(text).hexdigest()
        (self.folder / "forged").write_text(json.dumps(letter))

    def refused(self, game, letter, reason):
        before = (self.folder / game).read_bytes()
        self.assertRegex(
            self.call(f"receive {game} {letter}", status=1), f"{letter}.*{reason}"
        )
        self.assertEqual((self.folder / game).read_bytes(), before)

    def test_each_keeps_to_his_own_side_and_time(self):
        self.assertIn("have been sent", self.call("play ours", "note wait", 1))
        self.assertIn("have been sent", self.call("play ours", "undo", 1))
        self.assertIn("cannot be undone", self.call("play theirs", "undo", 1))
        self.assertIn("opponent's", self.call("play theirs", "advance sea-wolves 1", 1))
        self.call("play theirs", "next\nundo\nredo\n")
        self.assertIn("must decide", self.call("play theirs", "next", 1))
        self.assertEqual(
            self.json("show theirs")["mail"],
            {"side": "Aldwick", "letters": 1, "sent": False, "due": True},
        )
        self.pass_on("theirs", 2, "ours")
        self.assertIn("cannot be undone", self.call("play ours", "undo", 1))
        self.assertEqual(self.json("log ours"), self.json("log theirs"))

    def test_a_letter_carries_no_order(self):
        self.call("new germantown -o red --seed 1")
        self.call("play red", "mail british\norder 2-det-40-ft hold 20 56\nroll-all\n")
        self.call("play red", "carry-out\n")
        self.pass_on("red", 9, "blue")
        self.assertNotIn("order-way", json.dumps(self.body("9.sandmail")))
        ours, theirs = (
            next(
                unit for unit in self.json(show)["units"] if unit["id"] == "2-det-40-ft"
            )
            for show in ("show red", "show blue")
        )
        self.assertEqual(ours["order"]["kind"], "hold")
        self.assertEqual(theirs, ours | {"order": None})
        self.assertGreater(theirs["y"], 48)

    def test_what_was_irregular_shows_to_both(self):
        attack = "roll lead-attack hearth-guard at sea-wolves"
        lines = f"{attack}\nundo\nlose sea-wolves 5\n{attack} dice=6,6\noverrule pass\n"
        self.call("play theirs", lines)
        self.assertIn("[undone]", self.pass_on("theirs", 2, "ours"))
        for game in "ours", "theirs":
            self.assertEqual(
                self.json(f"log {game}")[-1]["text"],
                "Letter 2 (Aldwick) has 5 steps. 1 roll was undone."
                " 1 roll had typed dice. 2 steps overruled the rules or the table.",
            )

    def test_wrong_letters(self):
        self.refused("theirs", "1.sandmail", "opened already")
        self.refused("ours", "1.sandmail", "your own")
        self.copy("ours", "behind")
        self.copy("theirs", "retry")
        self.pass_on("theirs", 2, "ours")
        self.call("send retry -o again.sandmail")
        self.refused("ours", "again.sandmail", "stale.*played again")
        self.pass_on("ours", 3, "theirs")
        self.refused("retry", "3.sandmail", "stale.*different letter 2")
        self.pass_on("theirs", 4, "ours")
        self.refused("ours", "2.sandmail", "stale.*at letter 4")
        self.refused("behind", "4.sandmail", "out of order")
        self.assertIn("open that game", self.call("receive none 4.sandmail", status=1))
        self.call("new hall-raid -o twin --seed 424242")
        self.refused("twin", "2.sandmail", "this game is not one")
        self.call("play twin", "mail raiders\nnext\n")
        self.call("send twin -o twin.sandmail")
        self.refused("twin", "2.sandmail", "another game")

    def test_altered_letters(self):
        self.call("play theirs", "lose farm-levy 1\n")
        self.call("send theirs -o 2.sandmail")
        text = (self.folder / "2.sandmail").read_text()
        (self.folder / "changed").write_text(text[:-20] + "AAAA" + text[-16:])
        self.refused("ours", "changed", "altered")
        (self.folder / "cut").write_text(text[:-20])
        self.refused("ours", "cut", "ends before")
        body = self.body("2.sandmail")
        (loss,) = body["entries"]
        undo = '{"entry":"undo","events":[]}'
        for entries, reason in (
            ([loss, undo, undo], "nothing to undo"),
            ([loss.replace('"step"', '"setup"')], "no move"),
            ([loss, loss.replace("23", "25")], "more stands"),
        ):
            self.forge({**body, "entries": entries})
            self.refused("ours", "forged", reason)

    def test_a_lost_letter_can_be_written_again(self):
        self.call("send ours -o again.sandmail")
        self.assertEqual(self.body("again.sandmail"), self.body("1.sandmail"))

    def test_no_letter_or_seed_foretells_the_dice(self):
        self.assertNotIn("424242", json.dumps(self.body("1.sandmail")))
        self.call("play theirs", "next\n")
        self.pass_on("theirs", 2, "ours")
        throws = set()
        for _ in range(12):
            self.copy("ours", "copy")
            throws.add(
                self.call("play copy", "roll lead-attack sea-wolves at hearth-guard")
            )
        self.assertGreater(len(throws), 1)

    def test_stopping(self):
        self.call("play ours", "mail off\nnext\n")
        self.assertIsNone(self.json("show ours")["mail"])
        self.assertIn("mail SIDE", self.call("send ours -o 2.sandmail", status=1))


if __name__ == "__main__":
    tap.main()
