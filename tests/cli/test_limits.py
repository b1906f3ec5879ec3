"""Files past each limit, and files that point elsewhere, under a cap on memory and time."""

import base64
import gzip
import hashlib
import json
import os
import resource
import shutil
import socket
import sqlite3
import struct
import sys
import zipfile
import zlib
from contextlib import closing

import tap
from program import IS_SANITIZED, ROSTER, ProgramTest, png

MEBIBYTE = 1024 * 1024
BOX = {"type": "Polygon", "coordinates": [[[1, 1], [2, 1], [2, 2]]]}

# A child of the test itself would start with the test's own peak.
PEAK_KIBIBYTES = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:])
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


def cap():
    resource.setrlimit(resource.RLIMIT_CPU, (120 if IS_SANITIZED else 20,) * 2)
    # The sanitizer reserves terabytes of addresses, and has a cap of its own.
    if not IS_SANITIZED:
        resource.setrlimit(resource.RLIMIT_AS, (1024 * MEBIBYTE,) * 2)


def table(features=(), **more):
    terms = {"format": "sandtable-map", "version": 1, "width": 72, "depth": 48}
    return json.dumps({**terms, "features": list(features), **more})


def drawing(body, prologue=""):
    return f"{prologue}<svg width='40in' height='40in' viewBox='0 0 40 40'>{body}</svg>"


class CappedTest(ProgramTest):
    def setUp(self):
        super().setUp()
        self.launch = {"preexec_fn": cap}
        self.environment = {"ASAN_OPTIONS": "hard_rss_limit_mb=3000"}

    def refused(self, words, content, reason):
        data = content.encode() if isinstance(content, str) else content
        (self.folder / "bad").write_bytes(data)
        self.assertRegex(self.call(words, status=1), f"bad.*{reason}")

    def map_refused(self, content, reason):
        self.refused("measure bad 0 0 1 1", content, reason)

    def import_refused(self, content, reason):
        self.refused("import bad -o map.json", content, reason)

    def scenario(self, roster=None, **more):
        shutil.copytree(ROSTER.parent, self.folder / "kit", dirs_exist_ok=True)
        path = self.folder / "kit/scenario.json"
        terms = json.loads(path.read_text())
        if roster is not None:
            (self.folder / "kit/roster.csv").write_text(roster)
            terms.update(units={}, commands=[])
        path.write_text(json.dumps({**terms, **more}))
        return self.call("new kit/scenario.json -o game", status=1)


class Limits(CappedTest):
    def test_size(self):
        for words in (
            "measure bad 0 0 1 1",
            "roster bad",
            "receive g bad",
        ):
            self.refused(words, b" " * (32 * MEBIBYTE + 1), "limit of 32 MiB")
        self.assertIn("limit of 32 MiB", self.call("roster /dev/zero", status=1))
        self.assertIn("limit of 256 MiB", self.call("import /dev/zero -o m", status=1))
        self.call("new senlac -o game")
        os.truncate(self.folder / "game", 256 * MEBIBYTE + 1)
        self.assertIn("limit of 256 MiB", self.call("show game", status=1))

    def test_json(self):
        self.map_refused("[" * 10**6, "limit of 32")
        self.map_refused("[" + "0," * 15_000_000 + "0]", "limit of 2000000")
        self.map_refused("[" + "{}," * 1_900_000 + "0]", "limit of 2000000")
        self.map_refused(table(name="n" * 10**6), "8192 bytes")

    def test_two_documents_in_one_file(self):
        second = "a second JSON document"
        self.map_refused(table(name="}{") + "\r\n\r\n" + table(), f"line 3: {second}")
        self.import_refused('{"type": "FeatureCollection"}' * 2, f"line 1: {second}")
        self.call("new senlac -o sent")
        self.call("play sent", "mail Normans")
        self.call("send sent -o 1.sandmail")
        letter = (self.folder / "1.sandmail").read_text()
        self.refused("receive g bad", letter * 2, second)
        for name in "scenario.json", "map.json":
            shutil.copytree(ROSTER.parent, self.folder / "kit", dirs_exist_ok=True)
            path = self.folder / "kit" / name
            path.write_text(path.read_text() * 2)
            said = self.call("new kit/scenario.json -o game", status=1)
            self.assertRegex(said, f"{name}: line \\d+: {second}")

    def test_maps(self):
        self.map_refused(table([{"kind": "woods", "geometry": BOX}] * 20_001), "20000")
        line = {"type": "LineString", "coordinates": [[1, 1], [2, 2]] * 250_001}
        self.map_refused(table([{"kind": "fence", "geometry": line}]), "500000")
        self.map_refused(table(width=1201), "1200")
        for size in (16001, 8), (9000, 9000):
            picture = base64.b64encode(png(*size)).decode()
            backdrop = {"picture": picture, "from": [0, 0], "to": [9, 9]}
            self.map_refused(table(backdrop=backdrop), "limit of 64 million pixels")

    def vast_pictures(self, side):
        """Small files of one colour, whose headers are made to give that size."""
        self.tool("convert", "-size", "8x8", "xc:red", "-interlace", "JPEG", "a.jpg")
        jpeg = bytearray((self.folder / "a.jpg").read_bytes())
        struct.pack_into(">HH", jpeg, jpeg.index(b"\xff\xc2") + 5, side, side)
        self.tool(*"convert -size 8x8 xc:red -define webp:lossless=true a.webp".split())
        webp = bytearray((self.folder / "a.webp").read_bytes())
        struct.pack_into(
            "<I", webp, webp.index(b"VP8L") + 9, (side - 1) * (1 + 2**14)
        )
        self.tool(*"convert -size 8x8 xc:red -quality 50 b.webp".split())
        lossy = bytearray((self.folder / "b.webp").read_bytes())
        struct.pack_into("<HH", lossy, lossy.index(b"VP8 ") + 14, side, side)
        canvas = (
            b"VP8X" + struct.pack("<II", 10, 0) + (side - 1).to_bytes(3, "little") * 2
        )
        body = b"WEBP" + canvas + webp[12:]
        extended = b"RIFF" + struct.pack("<I", len(body)) + body
        small = (self.folder / "a.jpg").read_bytes()
        thumbnail = b"\xff\xe1" + struct.pack(">H", len(small) + 2) + small
        # This marker has no length, and what follows must not be taken for one.
        lone = b"\xff\x01"
        jpegs = [jpeg[:2] + part + jpeg[2:] for part in (b"", thumbnail, lone)]
        return png(side, side), *jpegs, webp, lossy, extended

    def test_a_picture_is_refused_before_it_is_decoded(self):
        """Each would take 730 MiB."""
        for picture in self.vast_pictures(16000):
            text = base64.b64encode(picture).decode()
            content = table(backdrop={"picture": text, "from": [0, 0], "to": [9, 9]})
            self.map_refused(content, "limit of 64 million pixels")
            words = self.program, *"measure bad 0 0 1 1".split()
            peak = self.tool(sys.executable, "-c", PEAK_KIBIBYTES, *words)
            self.assertLess(int(peak), 200 * 1024, picture[:12])

    def test_numbers(self):
        for number in "NaN", "Infinity", "-Infinity", "1e999", "1e30", "9" * 40:
            self.map_refused(table().replace("72", number), "")
            woods = table([{"kind": "woods", "geometry": BOX}])
            self.map_refused(woods.replace("[2, 2]", f"[2, {number}]"), "")
            self.refused("roster bad", f"name,strength\na,{number}\n", "row 2")
        self.call("new senlac -o game")
        for number in "nan", "inf", "1e999", "0x10", "9" * 40:
            for line in "place archers # 5", "wheel archers #", "lose archers #":
                self.assertIn(
                    number, self.call("play game", line.replace("#", number), 1)
                )
            self.assertIn(number, self.attempt(f"measure senlac 1 1 2 {number}").stderr)
        self.assertEqual(len(self.json("log game")), 1)

    def test_rosters(self):
        self.refused("roster bad", "name,strength\n" + "a,1\n" * 4001, "limit of 4000")
        self.refused("roster bad", "name,strength\na,65\n", "64")
        self.refused(
            "roster bad", "name,strength\n" + "," * 30_000_000, "limit of 1000000"
        )
        self.refused(
            "roster bad", "name,strength" + "\n" * 30_000_000, "limit of 1000000"
        )
        self.refused("roster bad", f"name,strength\n{'n' * 201},1\n", "200")
        spaces = "\N{NO-BREAK SPACE}" * 4_000_000
        self.refused("roster bad", f"name,strength\na{spaces}b,1\n", "200")

    def test_cycles_of_command(self):
        for chain in (
            ["a,b", "b,a"],
            ["a,b", "b,c", "c,b"],
            [f"u{i},u{i + 1}" for i in range(999)],
        ):
            rows = "".join(f"{link},1,leader,British\n" for link in chain)
            roster = "name,parent,strength,type,side\n" + rows
            self.assertIn("circle", self.scenario(roster))

    def test_drawings(self):
        self.import_refused(drawing("<g>" * 300 + "</g>" * 300), "depth")
        self.import_refused(drawing("<g/>" * 8_000_000), "limit")
        self.import_refused(drawing("<g id='a'><use href='#a'/></g>"), "no shape")
        clones = "<g id='n0'/>" + "".join(
            f"<g id='n{i + 1}'>" + f"<use href='#n{i}'/>" * 10 + "</g>"
            for i in range(12)
        )
        self.import_refused(drawing(clones), "limit")
        self.import_refused(drawing(f"<path d='M0 0{'l1 1' * 7_000_000}'/>"), "limit")
        self.import_refused(
            drawing(f"<path d='M0 0{'a9 9 0 1 1 1 1' * 600_000}'/>"), "limit|no shape"
        )
        heavy = f"<defs><g id='a' style='{'a:b;' * 500_000}'/></defs>"
        self.import_refused(
            drawing(heavy + "<use href='#a'/>" * 90_000), "no shape|limit"
        )
        attributes = " ".join(f"a{i}=''" for i in range(1_000_000))
        self.import_refused(drawing(f"<g {attributes}/>"), "limit")

    def test_entities(self):
        laughs = "<!ENTITY e0 'ha'>" + "".join(
            f"<!ENTITY e{i + 1} '{f'&e{i};' * 10}'>" for i in range(12)
        )
        self.import_refused(
            drawing("<g id='&e12;'/>", f"<!DOCTYPE svg [{laughs}]>"), ""
        )
        wide = f"<!DOCTYPE svg [<!ENTITY e '{'a' * 100_000}'>]>"
        self.import_refused(drawing(f"<g id='{'&e;' * 100_000}'/>", wide), "limit")

    def test_archives(self):
        def archive(*parts):
            with zipfile.ZipFile(
                self.folder / "made", "w", zipfile.ZIP_DEFLATED
            ) as made:
                for name, content in parts:
                    made.writestr(name, content)
            return (self.folder / "made").read_bytes()

        self.refused(
            "roster bad", archive(("content.xml", bytes(300 * MEBIBYTE))), "128 MiB"
        )
        self.import_refused(archive(*((str(i), "") for i in range(50_001))), "50000")
        self.import_refused(gzip.compress(bytes(300 * MEBIBYTE), 1), "128 MiB")
        cell = "<table-cell number-columns-repeated='9999' value='1'/>"
        row = f"<table-row number-rows-repeated='999999'>{cell}</table-row>"
        book = f"<d><body><spreadsheet><table>{row}</table></spreadsheet></body></d>"
        self.refused("roster bad", archive(("content.xml", book)), "1000000")

    def test_a_letter_that_unpacks_to_a_gigabyte(self):
        packer = zlib.compressobj(1)
        packed = b"".join(packer.compress(bytes(MEBIBYTE)) for _ in range(1024))
        body = base64.b64encode(packed + packer.flush())
        seal = hashlib.sha256(body).hexdigest()
        letter = {"format": "sandtable-letter", "version": 1, "seal": seal}
        letter["body"] = body.decode()
        self.refused("receive game bad", json.dumps(letter), "limit of 32 MiB")

    def test_lines(self):
        self.call("new senlac -o game")
        self.assertIn("8192", self.call("play game", "note " + "n" * 50_000_000, 1))

    def test_newer_formats(self):
        newer = "version 99 needs a newer Sandtable"
        self.map_refused(table(version=99), newer)
        self.assertIn(newer, self.scenario(version=99))
        letter = json.dumps({"format": "sandtable-letter", "version": 99})
        self.refused("receive game bad", letter, newer)
        self.call("new senlac -o game")
        with closing(sqlite3.connect(self.folder / "game")) as game:
            game.execute("PRAGMA user_version = 99")
        self.assertIn(newer, self.call("show game", status=1))
        self.assertIn(newer, self.call("recover game -o older", status=1))


class Elsewhere(CappedTest):
    """Opening the pipe would hang, and a call to the port would be seen."""

    def setUp(self):
        super().setUp()
        self.launch["timeout"] = 120
        self.pipe = self.folder / "pipe"
        os.mkfifo(self.pipe)
        self.port = socket.create_server(("127.0.0.1", 0))
        self.port.setblocking(False)
        self.addCleanup(self.port.close)

    def test_a_drawing_fetches_nothing(self):
        woods = "<rect id='woods' width='9' height='9'/>"
        for place in self.pipe, f"http://127.0.0.1:{self.port.getsockname()[1]}/a":
            for prologue, body in (
                (f"<!DOCTYPE svg SYSTEM '{place}'>", ""),
                (f"<!DOCTYPE svg [<!ENTITY e SYSTEM '{place}'>]>", "<g>&e;</g>"),
                (f"<!DOCTYPE svg [<!ENTITY % e SYSTEM '{place}'>%e;]>", ""),
                (f"<?xml-stylesheet href='{place}'?>", f"<image href='{place}'/>"),
                ("", f"<use href='{place}#a'/>"),
                (
                    "",
                    f"<include xmlns='http://www.w3.org/2001/XInclude' href='{place}'/>",
                ),
            ):
                (self.folder / "in.svg").write_text(drawing(woods + body, prologue))
                self.assertIn(self.attempt("import in.svg -o map").returncode, (0, 1))
        self.assertRaises(BlockingIOError, self.port.accept)

    def test_a_map_draws_no_svg(self):
        picture = base64.b64encode(drawing(f"<image href='{self.pipe}'/>").encode())
        backdrop = {"picture": picture.decode(), "from": [0, 0], "to": [9, 9]}
        self.map_refused(table(backdrop=backdrop), "not PNG, JPEG or WebP")

    def test_a_scenario_keeps_to_its_folder(self):
        (self.folder / "kit").mkdir()
        (self.folder / "kit/link").symlink_to(ROSTER.parent / "map.json")
        os.mkfifo(self.folder / "kit/pipe")
        for name in "../pipe", str(self.pipe), "link", "pipe", "..":
            self.assertIn("own folder", self.scenario(map=name))

    def test_a_game_runs_no_sql_of_its_own(self):
        self.call("new senlac -o game")
        with closing(sqlite3.connect(self.folder / "game")) as game:
            game.executescript(
                "DROP TABLE extras; CREATE VIEW extras AS WITH RECURSIVE"
                " n(name, content) AS (SELECT 1, 1 UNION ALL SELECT 1, 1 FROM n)"
                " SELECT * FROM n"
            )
        self.assertIn("not those of a game", self.call("show game", status=1))


if __name__ == "__main__":
    tap.main()
