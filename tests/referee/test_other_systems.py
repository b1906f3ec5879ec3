"""Referees a few games of four systems, and breaks each rule once to see it noticed."""

import copy
import tempfile
import unittest
from collections import Counter
from functools import cache
from pathlib import Path

import games
import tap

# One seed for each pairing of the computer and the random player.
SEEDS = (1, 2, 3, 4)
BLOCKS = ("thornford", "senlac", "white-river")
COMMON = {"room", "through", "charge", "slope", "retreat", "losses", "score", "zone"}
MEASURED = {"allowance", "shot", "face"}
CHECKS = dict.fromkeys((*BLOCKS, "pikes-and-bows"), COMMON | MEASURED)
CHECKS["hall-raid"] = COMMON
# A unit, and an enemy of it.
PAIRS = {
    "thornford": ("gate-swords", "rabble"),
    "senlac": ("norman-spears", "kent-fyrd"),
    "white-river": ("old-legion", "hill-clans"),
    "hall-raid": ("second-keel", "hearth-guard"),
}


@cache
def played(scenario, seed):
    with tempfile.TemporaryDirectory() as folder:
        game = Path(folder) / "game.sandtable"
        games.play(scenario, seed, game)
        return games.replay(game)


def staged(scenario, *commands):
    with tempfile.TemporaryDirectory() as folder:
        game = Path(folder) / "game.sandtable"
        games.cli("new", scenario, "-o", game)
        games.cli("play", game, given="\n".join(commands))
        return games.replay(game)


def place_of(scenario, unit):
    piece = next(u for u in played(scenario, SEEDS[0])[0]["units"] if u["id"] == unit)
    return piece["x"], piece["y"]


def until(scenario, is_wanted):
    """A game up to the first entry that is wanted, which is a copy to tamper with."""
    for seed in SEEDS:
        entries = played(scenario, seed)
        for index, entry in enumerate(entries):
            if index and is_wanted(entry):
                return entries[:index] + [copy.deepcopy(entry)]
    raise LookupError(f"no game of {scenario} has such an entry")


def rolls(procedure):
    return lambda entry: [r["procedure"] for r in entry["rolls"]] == [procedure]


def says(remark):
    return lambda entry: any(c.get("remark") == remark for c in entry["changes"])


def standings(entry):
    return [change for change in entry["changes"] if change.get("on_table")]


def nudge(change, inches):
    change["x"] += inches
    change["y"] += inches
    change["outlines"] = [
        [[x + inches, y + inches] for x, y in stand] for stand in change["outlines"]
    ]


class OtherSystems(unittest.TestCase):
    def assert_fails(self, check, entries):
        last = entries[-1]["number"]
        found = {f.check for f in games.judge(entries).faults if f.entry == last}
        self.assertIn(check, found, entries[0]["system"])

    def test_seeded_games_have_no_fault(self):
        for scenario, checks in CHECKS.items():
            judged = Counter()
            for seed in SEEDS:
                referee = games.judge(played(scenario, seed))
                self.assertEqual(referee.faults, [], f"{scenario}, seed {seed}")
                judged += referee.judged
            self.assertEqual(checks - set(judged), set(), scenario)

    def test_a_unit_on_another_or_off_the_table(self):
        for scenario, (unit, enemy) in PAIRS.items():
            for x, y in (place_of(scenario, enemy), (0.1, 0.1)):
                self.assert_fails("room", staged(scenario, f"place {unit} {x} {y} 90"))

    def test_a_unit_in_a_house_or_a_river(self):
        self.assert_fails("room", staged("hall-raid", "place second-keel 38.5 27 0"))
        self.assert_fails("room", staged("thornford", "place gate-swords 2.5 4 0"))

    def test_too_long_a_move(self):
        for scenario in BLOCKS:
            move = f"overrule advance {PAIRS[scenario][0]} 9"
            self.assert_fails("allowance", staged(scenario, move))

    def test_a_move_through_an_enemy_or_his_wall(self):
        for scenario, (unit, enemy) in PAIRS.items():
            start, end = place_of(scenario, unit), place_of(scenario, enemy)
            x, y = (b + (b - a) / 4 for a, b in zip(start, end))
            move = f"overrule move {unit} {x:.2f} {y:.2f}"
            self.assert_fails("through", staged(scenario, move))

    def test_a_charge_that_is_forgotten(self):
        remarks = ("engages", "charges", "contacts", "leads")
        for scenario, remark in zip(PAIRS, remarks):
            entries = until(scenario, says(remark))
            for change in standings(entries[-1]):
                change["engaged"] = []
            self.assert_fails("charge", entries)

    def test_a_charge_that_ends_for_no_cause_or_a_false_one(self):
        entries = until("white-river", lambda entry: entry["ended"])
        entries[-1]["ended"][0]["why"] = "umpire"
        self.assert_fails("charge", entries)
        entries[-1]["ended"] = []
        self.assert_fails("charge", entries)

    def test_a_shot_at_the_farthest_enemy(self):
        def shoots_long(entry):
            claims = (m["id"] for roll in entry["rolls"] for m in roll["modifiers"])
            return rolls("attack")(entry) and "long.skill" in claims

        def volleys(entry):
            return rolls("shoot")(entry) and entry["phase"] != "charges"

        for scenario, is_shot in zip(BLOCKS, (shoots_long, volleys, volleys)):
            entries = until(scenario, is_shot)
            roll, referee = entries[-1]["rolls"][0], games.judge(entries[:-1])
            shooter = referee.pieces[roll["actors"][0]]
            enemies = referee.enemies(referee.pieces, shooter, 100)
            roll["target"] = max(
                enemies, key=lambda p: shooter.block.distance(p.block)
            ).id
            self.assert_fails("shot", entries)

    def assert_false_claims_fail(self, check, claims):
        for scenario, (procedure, figure) in zip(PAIRS, claims):
            entries = until(scenario, rolls(procedure))
            roll = entries[-1]["rolls"][0]
            others = [m for m in roll["modifiers"] if m["id"] != figure]
            claim = {"id": figure, "party": "attacker", "value": 6}
            roll["modifiers"] = others + [claim] * (others == roll["modifiers"])
            self.assert_fails(check, entries)

    def test_a_false_face(self):
        claims = [("attack", "flank.skill"), ("fight", "strength.rear")]
        self.assert_false_claims_fail(
            "face", claims + [("combat", "claim.flank-charge")]
        )

    def test_a_false_slope(self):
        claims = [("attack", "high.skill"), ("fight", "strength.uphill")]
        claims += [("combat", "claim.uphill"), ("harm", "position.2")]
        self.assert_false_claims_fail("slope", claims)

    def test_a_retreat_gone_astray(self):
        for scenario, remark in zip(PAIRS, ("runs", "runs", "evades", "driven")):
            entries = until(scenario, lambda e: says(remark)(e) and standings(e))
            for inches, change in enumerate(standings(entries[-1]), 2):
                nudge(change, inches)
            self.assert_fails("retreat", entries)

    def test_a_loss_without_a_roll(self):
        for scenario, (unit, _) in PAIRS.items():
            self.assert_fails("losses", staged(scenario, f"lose {unit} 1"))

    def test_a_false_winner(self):
        for scenario in PAIRS:
            entries = until(
                scenario, lambda entry: entry.get("score", {}).get("winner")
            )
            entries[-1]["score"]["winner"] = None
            self.assert_fails("score", entries)


if __name__ == "__main__":
    tap.main()
