"""How soon 8 players and 24 spectators all have a step, against that command alone."""

import statistics
import time

import tap
from hosting import HostTest, next_event

SEATS = "British grant grey agnew American stone humpton greene".split()
SPECTATORS, ROUNDS, TARGET = 24, 60, 3


def time_step(host, streams, number):
    entry = host.view()["entry"]
    start = time.perf_counter()
    status, answer = host.command("umpire", f"place 5-ft {20 + number % 2} 50", entry)
    assert status == 200, answer
    for stream in streams:
        while next_event(stream)["entry"] < answer["entry"]:
            pass
    return time.perf_counter() - start


class Live(HostTest):
    def test_all_have_a_step_soon(self):
        alone, watched = (
            self.host(self.new_game("germantown"), "--seats", "umpire", *SEATS)
            for _ in range(2)
        )
        streams = [watched.listen(seat) for seat in SEATS + ["spectator"] * SPECTATORS]
        times = [
            (time_step(alone, [], n), time_step(watched, streams, n))
            for n in range(ROUNDS)
        ]
        one, everyone = map(statistics.median, zip(*times))
        print(f"# alone {one * 1000:.1f} ms, to all {everyone * 1000:.1f} ms")
        print(f"# ratio {everyone / one:.2f}, target {TARGET}")
        self.assertLessEqual(everyone / one, TARGET)


if __name__ == "__main__":
    tap.main()
