"""The host's requests: keys, commands, playing together, and what it refuses."""

import json
import random
import socket

import tap
from hosting import HostTest, cli, next_event


class Commands(HostTest):
    def test_a_seat_for_each_side_and_the_same_links_again(self):
        host = self.host(self.new_game("hall-raid"))
        first = host.told
        self.assertEqual([s["seat"] for s in first["seats"]], ["Raiders", "Aldwick"])
        self.assertRegex(host.links["Raiders"], r"^http://127.0.0.1:\d+/#[0-9a-f]{32}$")
        host.kill()
        host.start()
        self.assertEqual(host.told, first)
        self.assertNotIn(host.keys["Raiders"], cli("replay", host.game))

    def test_the_view_is_what_show_gives_that_seat(self):
        host = self.host(self.new_game("pikes-and-bows", "roll-all"))
        shown = json.loads(cli("show", host.game, "--as", "Crown", "--json"))
        self.assertEqual(host.view("Crown"), {**shown, "entry": 3})

    def test_each_refusal_has_its_status(self):
        host = self.host(self.new_game("hall-raid"))
        attack = "roll lead-attack sea-wolves at farm-levy"
        for seat, line, status in (
            ("0" * 32, attack, 401),
            ("spectator", attack, 403),
            ("Aldwick", attack, 403),
            ("Raiders", attack + " dice=6,6", 403),
            ("Raiders", "move sea-wolves 30 13", 422),
        ):
            answer = host.command(seat, line)
            self.assertEqual((answer[0], list(answer[1])), (status, ["error"]), line)
        for body, status in (("{", 400), ({"id": "a"}, 400), ("x" * 70000, 413)):
            self.assertEqual(host.ask("Raiders", "/api/commands", body)[0], status)
        self.assertEqual(host.view()["entry"], 2)

    def test_an_id_is_carried_out_once_even_across_a_kill(self):
        host = self.host(self.new_game("hall-raid"))
        first = host.command("Raiders", "advance sea-wolves 1", 2, "once")
        host.command("Raiders", "note later")
        host.kill()
        host.start()
        self.assertEqual(first[0], 200)
        self.assertEqual(
            host.command("Raiders", "advance sea-wolves 1", 2, "once"), first
        )
        self.assertEqual(host.view()["entry"], 4)

    def test_only_a_command_on_what_has_changed_clashes(self):
        host = self.host(self.new_game("hall-raid"))
        host.command("Raiders", "advance sea-wolves 1", 2)
        status, answer = host.command("Raiders", "advance sea-wolves 2", 2)
        self.assertEqual(status, 409)
        self.assertIn("Sea-Wolves has changed", answer["error"])
        self.assertEqual(host.command("Raiders", "advance second-keel 1", 2)[0], 200)

    def test_a_phase_ends_when_all_are_ready(self):
        seats = "captain-reding", "count-of-salm", "Crown"
        game = self.new_game("pikes-and-bows", "next;next", "--deploy")
        host = self.host(game, "--seats", *seats)
        while host.view()["side"] != "League":
            host.command("Crown", "next")
        before = host.view()
        self.assertEqual(
            host.command(seats[0], "next")[1]["text"], "Waiting for Count of Salm"
        )
        host.kill()
        host.start()
        self.assertEqual(host.view()["entry"], before["entry"])
        self.assertEqual(host.command(seats[1], "next")[0], 200)
        self.assertNotEqual(host.view()["phase"], before["phase"])

    def test_a_phase_waits_for_an_umpire_who_has_pieces_to_play(self):
        game = self.new_game("pikes-and-bows", "roll-all")
        host = self.host(game, "--seats", "umpire", "count-of-salm")
        while host.view()["phase"] != "movement" or host.view()["side"] != "League":
            self.assertEqual(host.command("umpire", "overrule next")[0], 200)
        answer = host.command("count-of-salm", "next")[1]
        self.assertEqual(answer["text"], "Waiting for Umpire")
        self.assertEqual(host.view()["side"], "League")

    def test_at_a_real_table_a_player_gives_the_range_and_his_die(self):
        game = self.new_game("germantown", "roll-all;next;overrule next", "--tracker")
        host = self.host(game, "--seats", "umpire", "British", "American")
        host.command("umpire", "trust yes")
        while host.view()["phase"] != "offensive-fire":
            host.command("umpire", "overrule next")
        side = host.view()["side"]
        roster = controls(host.gesture(side, "page", number=1)["page"])
        own = next(c for c in roster if c["text"].startswith(("1 & 3 MD", "5 Ft")))
        host.gesture(side, "select", number=own["number"])
        roster = controls(host.gesture(side, "page", number=1)["page"])
        aim = [c for c in roster if c["what"] == "aim"][1]
        screen = host.gesture(side, "aim", number=aim["number"])
        box = next(c for c in controls(screen["page"]) if c["kind"] == "number")
        host.gesture(side, "input", number=box["number"], value=3)
        self.assertIsNone(host.gesture(side, "perform", text="7")["notice"])
        last = json.loads(cli("log", game, "--json"))[-1]
        self.assertEqual(
            (last["procedure"], last["dice"], last["seat"]), ("fire", [7], side)
        )

    def test_taking_back_a_roll_needs_consent(self):
        host = self.host(self.new_game("hall-raid"))
        host.command("Raiders", "roll lead-attack sea-wolves at farm-levy")
        for answer, waiting in (("no", True), ("yes", False)):
            self.assertEqual(host.command("Raiders", "undo")[0], 403)
            self.assertEqual(host.command("Raiders", "consent yes")[0], 422)
            self.assertEqual(host.command("Aldwick", "consent " + answer)[0], 200)
            self.assertEqual(host.view()["waiting"] is not None, waiting)

    def test_the_computer_fills_a_seat(self):
        host = self.host(self.new_game("thornford"), "--computer", "Marches")
        stream = host.listen("Horde")
        while next_event(stream)["entry"] < 4:
            pass
        self.assertEqual(
            json.loads(cli("log", host.game, "--json"))[2]["seat"], "computer"
        )
        self.assertEqual(host.command("Marches", "note mine")[0], 403)

    def test_it_takes_in_what_another_program_has_played(self):
        host = self.host(self.new_game("hall-raid"))
        host.gesture("Raiders", "look")
        cli("play", host.game, given="note from outside")
        self.assertEqual(host.command("Raiders", "note mine")[0], 409)
        self.assertEqual(host.command("Raiders", "note mine")[1]["entry"], 4)
        self.assertEqual(host.gesture("Raiders", "look")["entry"], 4)


class Secrets(HostTest):
    def all_that_is_sent(self, host, seat):
        view = dict(corner={"x": 0, "y": 0}, width=600, height=400, zoom=8)
        sent = [host.view(seat), next_event(host.listen(seat))]
        sent += [host.gesture(seat, "page", number=page) for page in range(6)]
        for piece in range(1, 18):
            sent.append(host.gesture(seat, "select", number=piece))
            sent.append(host.gesture(seat, "look", "/api/picture", **view))
        return sent

    def test_two_games_that_differ_in_secrets_send_the_same_bytes(self):
        sent = []
        for cards, x, words in (
            ("red,red,red", 40, "left"),
            ("black,white,green", 50, "right"),
        ):
            game = self.new_game(
                "pikes-and-bows",
                f"roll draw-cards count-of-salm dice={cards};order count-of-salm march {x} 30",
            )
            host = self.host(game)
            host.gesture("League", "say", text=words)
            sent.append(
                [
                    self.all_that_is_sent(host, s)
                    for s in ("Crown", "spectator", "League")
                ]
            )
        self.assertEqual(sent[0][:2], sent[1][:2])
        self.assertNotEqual(sent[0][2], sent[1][2])


class Safety(HostTest):
    def test_another_sites_page_is_refused(self):
        host = self.host(self.new_game("hall-raid"))
        own = f"http://127.0.0.1:{host.port}"
        for headers, status in (
            ({"Origin": own}, 200),
            ({"Origin": "http://elsewhere.invalid"}, 403),
            ({"Host": f"elsewhere.invalid:{host.port}"}, 403),
        ):
            self.assertEqual(host.ask("Raiders", "/api/view", **headers)[0], status)
        page = host.send(None, "/").getresponse()
        self.assertIn("default-src 'none'", page.headers["Content-Security-Policy"])

    def test_a_silent_peer_is_dropped_and_holds_nobody_up(self):
        host = self.host(self.new_game("hall-raid"))
        stream = host.listen("Aldwick")
        with socket.create_connection(("127.0.0.1", host.port), timeout=60) as silent:
            silent.sendall(b"POST /api/commands HTTP/1.1\r\n")
            self.assertEqual(host.command("Raiders", "note still here")[0], 200)
            while silent.recv(4096):
                pass
        host.command("Raiders", "note and the stream lives")
        while "stream lives" not in next_event(stream)["text"]:
            pass

    def test_each_guest_has_his_own_language(self):
        host = self.host(self.new_game("hall-raid"))
        body = {"tab": "1", "after": 2, "what": "look"}
        for language, word in (
            ("de-AT,en;q=0.5", "Runde"),
            ("fr", "Tour"),
            ("pl", "Turn"),
        ):
            headers = {"Accept-Language": language}
            screen = host.ask("Raiders", "/api/gesture", body, **headers)[1]
            self.assertTrue(screen["moment"].startswith(word + " 1"), screen["moment"])

    def test_gestures_at_random_do_no_harm(self):
        """Most are on the page, and the rest have numbers that it never offered."""
        for scenario in (
            "germantown",
            "thornford",
            "senlac",
            "white-river",
            "hall-raid",
        ):
            host = self.host(self.new_game(scenario, "", "--deploy"))
            chance = random.Random(1)
            for _ in range(150):
                self.do_something(host, chance)
            self.assertGreater(host.view()["entry"], 5, scenario)

    def do_something(self, host, chance):
        screens = {seat: host.gesture(seat, "look") for seat in host.keys}
        self.assertEqual([s["error"] for s in screens.values() if "error" in s], [])
        seat = max(screens, key=lambda s: screens[s]["awaited"] + chance.random() * 1.2)
        offered = list(
            controls(
                [screens[seat][part] for part in ("page", "foot", "foot", "hands")]
            )
        )
        control = chance.choice(offered or [{"what": "back", "number": 0, "value": 0}])
        gesture = {"number": control["number"], "value": control["value"] or 0}
        if chance.random() < 0.15:
            gesture = {
                "number": chance.randrange(300),
                "value": chance.randrange(-3, 99),
            }
        self.assertIn("page", host.gesture(seat, control["what"], **gesture))
        if screens[seat]["hold"]:
            start = screens[seat]["hold"][0]
            to = {axis: start[axis] + chance.uniform(-4, 4) for axis in "xy"}
            self.assertIn(
                "page", host.gesture(seat, "drag", **{"from": start, "to": to}, zoom=20)
            )


def controls(blocks):
    for block in blocks:
        if isinstance(block, list) or "blocks" in block:
            yield from controls(block if isinstance(block, list) else block["blocks"])
        elif "what" in block:
            yield block


if __name__ == "__main__":
    tap.main()
