"""Hosting from the real window, on the loopback address."""

import json
import subprocess
import unittest
import urllib.error
import urllib.request

import tap
from driver import wait_for, window_for

LINK = r"http://127\.0\.0\.1:\d+/#[0-9a-f]{32}"


def ask(link, path, body=None):
    url, key = link.split("#")
    data = body and json.dumps(body).encode()
    request = urllib.request.Request(
        url + path, data, {"Authorization": "Bearer " + key}
    )
    try:
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(
            request
        ) as answer:
            return answer.status
    except urllib.error.HTTPError as refusal:
        return refusal.code


class HostingTest(unittest.TestCase):
    def test_a_guest_plays_by_the_code_on_the_screen_until_it_is_changed(self):
        window = window_for(self)
        window.start_battle("The Raid on Aldwick Hall")
        window.keys("ctrl+shift+h")
        window.press("Host on This Machine Only")
        window.find(LINK)
        window.pause()
        picture = window.home / "screen.png"
        window.screenshot(picture)
        read = subprocess.run(
            ["zbarimg", "--quiet", "--raw", picture], capture_output=True, text=True
        )
        links = read.stdout.split()
        self.assertEqual(len(links), 3)
        statuses = [
            ask(link, "api/commands", {"id": "1", "after": 2, "line": "next"})
            for link in links
        ]
        self.assertIn(200, statuses)
        self.assertIn("Aldwick", [entry["seat"] for entry in window.saved("log")])
        window.press("New Link")
        wait_for(
            lambda: sorted(ask(link, "api/view") for link in links) == [200, 200, 401],
            "a new key",
        )
        window.press("Stop Hosting")
        window.find("Host on This Machine Only")
        with self.assertRaises(urllib.error.URLError):
            ask(links[0], "api/view")


if __name__ == "__main__":
    tap.main()
