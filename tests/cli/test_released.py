"""Games and a correspondence saved by commit 7f86f3f; shown.json is what it said of them."""

import json
import shutil
from pathlib import Path

import tap
from program import ROSTER, ProgramTest

SAVED = Path(__file__).resolve().parents[1] / "saved/7f86f3f"


class Released(ProgramTest):
    def setUp(self):
        super().setUp()
        shutil.copytree(SAVED, self.folder, dirs_exist_ok=True)

    def test_each_game_opens_whole_and_plays_to_its_end(self):
        for game, then in json.loads((SAVED / "shown.json").read_text()).items():
            with self.subTest(game):
                now = self.json(f"show {game}")
                self.assertEqual(
                    [now["turn"], now["side"], now["phase"]], then["moment"]
                )
                self.assertEqual(len(self.json(f"log {game}")), then["entries"])
                self.assertEqual(now["score"]["winner"], then["winner"])
                titles = [
                    condition["title"] for condition in now["score"]["conditions"]
                ]
                self.assertEqual(titles, then["conditions"])
                for unit, was in zip(now["units"], then["units"], strict=True):
                    if "state" in was:
                        unit["state"] = {k: unit["state"][k] for k in was["state"]}
                    self.assertEqual({key: unit[key] for key in was}, was)
                sides = {unit["side"] for unit in now["units"]}
                self.call(["computer", game, *sides])
                self.assertTrue(self.json(f"show {game}")["score"]["final"])

    def test_a_game_that_was_made_of_doubled_files_goes_by_the_first_of_each(self):
        self.call("new germantown -o game")
        before = self.json("show game"), self.call("replay game --json")
        texts = {
            name: (ROSTER.parent / f"{name}.json").read_text() + '{"name": "Other"}'
            for name in ("scenario", "map")
        }
        self.store("game", **texts)
        after = self.json("show game"), self.call("replay game --json")
        self.assertEqual(after, before)

    def test_a_first_letter_makes_its_game(self):
        self.assertIn("Letter 1 (League)", self.call("receive new 1.sandmail"))

    def test_a_correspondence_plays_on(self):
        for number, side in enumerate(["League", "Crown"] * 3, 2):
            game = f"{side.lower()}.sandtable"
            self.call(f"receive {game} {number}.sandmail")
            self.call(f"computer {game} {side}")
            self.call(f"send {game} -o {number + 1}.sandmail")
        self.call("receive league.sandtable 8.sandmail")
        ours, theirs = (self.json(f"show {s}.sandtable") for s in ("league", "crown"))
        for unit in ours["units"] + theirs["units"]:
            unit["orders"] = unit["order"] = None
            unit["state"] = {
                k: v
                for k, v in unit["state"].items()
                if not k.endswith("-cards")
                and "order-" not in k
                and k != "lasting-order"
            }
        self.assertEqual(ours["units"], theirs["units"])
        for own, sealed in zip(ours["hands"], theirs["hands"], strict=True):
            if own["side"] == "Crown":
                own, sealed = sealed, own
            self.assertGreater(own["count"], 0)
            self.assertEqual(sealed, own | {"cards": None})


if __name__ == "__main__":
    tap.main()
