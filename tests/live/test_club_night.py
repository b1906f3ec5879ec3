"""Eight clients play all of Germantown at once, through dropped connections and kills."""

import http.client
import json
import random
import sqlite3
import subprocess
import sys
import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import tap
from hosting import PROGRAM, HostTest

sys.path.append(str(Path(__file__).parents[1] / "referee"))
import games  # noqa: E402

SEATS = {
    "British": ("British", "grant", "grey", "agnew"),
    "American": ("American", "stone", "humpton", "greene"),
}
GOALS = {"British": "30 20", "American": "34 52"}
KILLS = 3


class Client:
    def __init__(self, host, seat, side):
        self.host, self.seat, self.side = host, seat, side
        self.chance, self.confirmed, self.entry = random.Random(seat), {}, 0
        self.done = None

    def until_answered(self, path, body=None):
        while True:
            try:
                if body and self.chance.random() < 0.2:
                    self.host.send(self.seat, path, body).close()
                return self.host.ask(self.seat, path, body)
            except (OSError, http.client.HTTPException):
                self.host.check_time()
                time.sleep(0.05)

    def give(self, line):
        body = {"id": str(uuid.uuid4()), "after": self.entry, "line": line}
        status, answer = self.until_answered("/api/commands", body)
        if status == 200:
            self.entry = answer["entry"]
        if status == 200 and line != "next":
            self.confirmed[body["id"]] = answer["entry"]
        return status

    def take_advice(self):
        command = [PROGRAM, "suggest", self.host.game, "--as", self.seat, "--json"]
        advice = subprocess.run(command, capture_output=True).stdout
        return advice and self.give(json.loads(advice)["command"])

    def act(self, view):
        if view["waiting"] or any(t["procedure"] for t in view["agenda"]):
            if self.give("roll-all") in (200, 409):
                return
        if view["phase"] == "maneuver" and view["side"] == self.side != self.seat:
            self.give(f"order {self.seat} attack {GOALS[self.side]}")
            self.give("carry-out")
        if self.give("next") == 422:
            self.take_advice()

    def play(self):
        while True:
            view = self.until_answered("/api/view")[1]
            if view["score"]["final"]:
                return self.confirmed
            self.host.check_time()
            self.entry, was = view["entry"], (view["turn"], view["side"], view["phase"])
            if was != self.done or any(t["required"] for t in view["agenda"]):
                self.act(view)
                self.done = was
            else:
                self.give("next")
            time.sleep(0.1)


class ClubNight(HostTest):
    def test_a_whole_battle_loses_and_repeats_nothing(self):
        seats = [(seat, side) for side in SEATS for seat in SEATS[side]]
        host = self.host(self.new_game("germantown"), "--seats", *dict(seats))
        with ThreadPoolExecutor(len(seats)) as pool:
            results = [pool.submit(Client(host, *seat).play) for seat in seats]
            for _ in range(KILLS):
                time.sleep(2)
                host.kill()
                host.start()
            confirmed = {
                i: entry for result in results for i, entry in result.result().items()
            }
        host.kill()
        with sqlite3.connect(host.game) as file:
            rows = file.execute("SELECT entry FROM journal ORDER BY number").fetchall()
        requests = [json.loads(body).get("request") for body, in rows]
        sent = [request for request in requests if request]
        self.assertEqual(len(sent), len(set(sent)))
        self.assertEqual(confirmed, {i: requests.index(i) + 1 for i in confirmed})
        referee = games.judge(games.replay(host.game))
        print(
            f"# {len(confirmed)} commands confirmed; the referee judged {dict(referee.judged)}"
        )
        self.assertEqual(referee.faults, [])
        self.assertGreater(len(confirmed), 100)


if __name__ == "__main__":
    tap.main()
