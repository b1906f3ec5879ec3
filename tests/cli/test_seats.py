"""What each seat may do, and what it is told."""

import json

import tap
from program import WRITES_SVG, ProgramTest


class Authority(ProgramTest):
    def setUp(self):
        super().setUp()
        self.call("new germantown -o game --seed 1")

    def play(self, seat, lines, status=0):
        return self.call(["play", "game", "--as", seat], lines, status)

    def test_a_seat_commands_only_its_own_pieces(self):
        for seat in "American", "grey", "Center Division", "grey,agnew":
            self.assertIn("not yours", self.play(seat, "roll surprise 5-ft", 1))
        for seat in "British", "grant", "Right Division", "grey, grant", "umpire":
            self.play(seat, "roll surprise 5-ft\nundo")
        for line in (
            "advance 5-ft 1",
            "attach grey 5-ft",
            "set 5-ft formation line",
            "detach grant",
        ):
            self.assertIn("is not yours", self.play("grey", line, 1))

    def test_the_umpires_verbs_are_his_alone(self):
        for line in (
            "place 5-ft 9 9",
            "lift 5-ft",
            "arrive cornwallis",
            "lose 5-ft 1",
            "restore 5-ft 1",
            "correct 1 5-ft 0",
            "set 5-ft disordered yes",
            "set battle weather clear",
            "track yes",
            "tables",
            "trust yes",
            "pass",
            "mail British",
            "overrule next",
        ):
            self.assertIn("Only the umpire", self.play("British", line, 1), line)
        self.assertIn("only watch", self.play("spectator", "note hello", 1))
        self.assertIn("no seat", self.play("5-ft", "note hello", 1))
        self.assertEqual(len(self.json("log game")), 1)

    def test_a_seat_rolls_for_all_of_its_own_and_cannot_end_anothers_phase(self):
        self.play("grey", "roll-all")
        waiting = {
            unit for task in self.json("show game")["agenda"] for unit in task["units"]
        }
        self.assertTrue({"5-ft", "37-ft"} <= waiting)
        self.assertNotIn("44-ft", self.unchecked())
        self.assertIn("other side", self.play("American", "next", 1))
        self.play("British", "roll-all")
        self.assertIn("yet to act", self.play("grey", "next", 1))
        self.play("British", "next")

    def unchecked(self):
        tasks = self.json("show game")["agenda"]
        return [unit for task in tasks if task["required"] for unit in task["units"]]

    def test_a_seat_undoes_only_its_own_latest_steps(self):
        self.play("grey,agnew", "roll surprise 44-ft")
        self.play("grant", "roll surprise 5-ft")
        self.assertIn("not yours", self.play("grey,agnew", "undo", 1))
        self.assertIn("not yours", self.play("grant", "undo\nundo", 1))
        self.assertIn("not yours", self.play("grey,agnew", "redo", 1))
        self.play("agnew,grey", "undo")
        seats = [entry["seat"] for entry in self.json("log game")]
        self.assertEqual(seats[:4], [None, seats[4], "grant", "grant"])

    def test_the_umpire_can_turn_off_typed_dice(self):
        self.assertIn("Real dice", self.play("grant", "roll surprise 5-ft dice=9"))
        self.call("play game", "trust no")
        for line in "roll surprise 4-ft dice=9", "roll maneuver 2-lt quality=elite":
            self.assertIn("turned off", self.play("British", line, 1))
        self.play("British", "roll surprise 4-ft")

    def test_a_waiting_roll_is_for_the_pieces_that_it_concerns(self):
        self.call(
            "play game",
            "overrule attach grant 5-ft\noverrule roll fire 9-va at 5-ft range=1 points=1 dice=10",
        )
        self.assertEqual(self.json("show game")["waiting"]["units"], ["grant"])
        for seat in "grey", "American":
            self.assertIn("not yours", self.play(seat, "roll", 1))
        self.play("grant", "roll")


class Secrets(ProgramTest):
    def seen(self, game, seat):
        """Every byte that a seat can be given."""
        told = [
            self.call(f"{words} {game} --as {seat}")
            for words in ("show", "show --json", "log", "log --json", "replay")
        ]
        told.append(self.attempt(f"suggest {game} --as {seat}").stdout)
        for words, file in ("report", "out.html"), ("render", "out.svg"):
            self.call(f"{words} {game} --as {seat} -o {file}", **WRITES_SVG)
            told.append((self.folder / file).read_text())
        return told

    def check_two_games(self, scenario, draws, holder, other):
        for game, lines in zip("ab", draws):
            self.call(f"new {scenario} -o {game} --seed 5")
            self.call(f"play {game}", lines)
        for seat in other, "spectator":
            self.assertEqual(self.seen("a", seat), self.seen("b", seat))
        for seat in holder, "umpire":
            self.assertNotEqual(
                *(self.json(f"show {game} --as {seat}") for game in "ab")
            )
        own, hidden = (
            self.json(f"show a --as {seat}")["hands"][0] for seat in (holder, other)
        )
        self.assertEqual(hidden, own | {"cards": None})
        return own

    def test_battlegrounds_hands(self):
        draws = [
            f"roll draw-card dice={a}\nroll draw-card dice={b}"
            for a, b in (("skill", "skill"), ("power", "defense"))
        ]
        own = self.check_two_games("thornford", draws, "Marches", "Horde")
        self.assertEqual((own["count"], own["cards"]), (2, ["skill", "skill"]))

    def test_a_generals_hand(self):
        self.call("new pikes-and-bows -o game")
        general = self.json("show game")["hands"][0]
        draws = [
            f"roll draw-cards {general['holder']} cards=2 dice={cards}"
            for cards in ("red,red", "black,white")
        ]
        own = self.check_two_games("pikes-and-bows", draws, "League", "Crown")
        self.assertEqual(own["cards"], ["red", "red"])

    def test_a_card_that_has_been_seen_cannot_be_put_back(self):
        self.call("new thornford -o game")
        self.call("play game --as Marches", "roll draw-card")
        self.assertIn("showed a card", self.call("play game --as Marches", "undo", 1))

    def test_seats_can_play_by_their_own_suggestions(self):
        for scenario in "hall-raid", "white-river":
            self.call(f"new {scenario} -o {scenario} --seed 2")
            sides = {unit["side"] for unit in self.json(f"show {scenario}")["units"]}
            for _ in range(40):
                offers = {
                    s: self.attempt(f"suggest {scenario} --as {s} --json")
                    for s in sorted(sides)
                }
                side = next((s for s in offers if offers[s].returncode == 0), None)
                if side is None:
                    self.assertTrue(self.json(f"show {scenario}")["score"]["final"])
                    break
                self.call(
                    f"play {scenario} --as {side}",
                    json.loads(offers[side].stdout)["command"],
                )


if __name__ == "__main__":
    tap.main()
