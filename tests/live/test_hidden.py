"""Two hosted games that differ only in what the Americans cannot see."""

import json
import re
import subprocess

import tap
from hosting import HostTest, cli, next_event

SEATS = ("--seats", "grant", "Center Division", "American")
VIEW = {"corner": {"x": 0, "y": 0}, "width": 720, "height": 900, "zoom": 10}
CHECKED = "roll maneuver 2-det-40-ft dice=7;roll maneuver 1-det-1-lt dice=7"
# Each is far from the Americans, in thick fog. The second has more steps, by more seats.
MARCHES = (
    [("Center Division", "advance 2-det-40-ft 1")],
    [
        ("Center Division", "advance 2-det-40-ft 3"),
        ("Center Division", "order 2-det-40-ft march 28 60"),
        ("grant", "advance 1-det-1-lt 2"),
        ("grant", "undo"),
        ("grant", "advance 1-det-1-lt 4"),
    ],
)
LINES = (
    "advance 2-det-40-ft 1",
    "roll fire 1-3-md at 2-det-40-ft",
    "roll fire 1-3-md at cornwallis",
    "next",
    "undo",
    "note hello",
)


def all_that_is_sent(host, seat, stream):
    sent = [host.view(seat)]
    for page in range(6):
        sent.append(host.gesture(seat, "page", number=page))
    mark = {"x": 28.45, "y": 46}
    for at in ({"x": 20, "y": 22}, mark):
        sent.append(host.gesture(seat, "tap", zoom=10, to=at))
        sent.append(host.gesture(seat, "look", "/api/picture", sight=True, **VIEW))
    for what in ("drag", "tape"):
        ends = {"from": {"x": 20, "y": 22}, "to": mark}
        sent.append(host.gesture(seat, what, "/api/picture", **ends, **VIEW))
    sent += [host.command(seat, line) for line in LINES]
    host.command("American", "note the end")
    # Steps that follow closely may share an event, so only the last is sure to come.
    while "the end" not in (event := next_event(stream))["text"]:
        assert event["entry"] <= host.entry(seat)
    sent.append(event)
    return sent


class Hidden(HostTest):
    def played(self, march, seat):
        game = self.new_game("germantown", CHECKED, "--option", "hidden")
        host = self.host(game, *SEATS)
        stream = host.listen(seat)
        opening = next_event(stream)
        for author, line in march:
            status, answer = host.command(author, line)
            self.assertEqual(status, 200, answer)
        return host, [opening, *all_that_is_sent(host, seat, stream)]

    def test_a_seat_gets_the_same_bytes(self):
        for seat in ("American", "spectator"):
            (first, one), (second, other) = (self.played(m, seat) for m in MARCHES)
            self.assertEqual(one, other)
            self.assertNotEqual(first.view("grant"), second.view("grant"))
            for command in ("show", "log", "replay"):
                told = [cli(command, h.game, "--as", seat) for h in (first, second)]
                self.assertEqual(*told)

    def test_the_unseen_are_left_out_or_stale(self):
        game = self.new_game("germantown", CHECKED, "--option", "hidden")
        cli("play", game, given="advance 2-det-40-ft 3")
        shown = json.loads(cli("show", game, "--as", "American", "--json"))
        units = {unit["id"]: unit for unit in shown["units"]}
        self.assertNotIn("cornwallis", units)
        self.assertEqual(
            (units["2-det-40-ft"]["y"], units["2-det-40-ft"]["stale"]), (47.1, True)
        )
        self.assertFalse(units["1-det-40-ft"]["stale"])

    def test_each_briefing_has_its_seats_link(self):
        game = self.new_game("germantown")
        paper = game.with_name("briefings.pdf")
        host = self.host(game, *SEATS, "--briefings", paper)
        subprocess.run(["pdftoppm", "-r", "120", "-png", paper, paper], check=True)
        pages = sorted(game.parent.glob("*.png"))
        read = subprocess.run(
            ["zbarimg", "-q", "--nodbus", *pages], capture_output=True, text=True
        )
        self.assertEqual(
            sorted(re.findall(r"QR-Code:(.*)", read.stdout)),
            sorted(seat["url"] for seat in host.told["seats"]),
        )


if __name__ == "__main__":
    tap.main()
