"""What leaves the program carries nothing that its user did not mean to send."""

import base64
import csv
import json
import re
import struct
import zlib

import tap
from program import WRITES_SVG, ProgramTest, infantry

SECRET = b"40.0436N 75.1819W"


def exif(orientation):
    entry = struct.pack(">HHIHH", 0x112, 3, 1, orientation, 0)
    return b"MM\0*\0\0\0\x08\0\x01" + entry + b"\0\0\0\0" + SECRET


def segment(kind, content):
    return bytes([0xFF, kind]) + struct.pack(">H", len(content) + 2) + content


def png_chunk(name, content):
    check = struct.pack(">I", zlib.crc32(name + content))
    return struct.pack(">I", len(content)) + name + content + check


class Leaks(ProgramTest):
    def plain(self, kind):
        """40 by 20 pixels: red on the left, and blue on the right."""
        halves = "-size 20x20 xc:red xc:blue +append -strip".split()
        self.tool("convert", *halves, f"plain.{kind}")
        return (self.folder / f"plain.{kind}").read_bytes()

    def photograph(self, kind, orientation=1):
        plain = self.plain(kind)
        if kind == "jpg":
            notes = segment(0xE1, b"Exif\0\0" + exif(orientation)) + segment(
                0xFE, SECRET
            )
            return plain[:2] + notes + plain[2:] + SECRET
        if kind == "png":
            notes = png_chunk(b"eXIf", exif(1)) + png_chunk(
                b"tEXt", b"Place\0" + SECRET
            )
            return plain[:33] + notes + plain[33:] + SECRET
        head = b"VP8X" + struct.pack("<II", 10, 8) + b"\x27\0\0\x13\0\0"
        body = (
            b"WEBP"
            + head
            + plain[12:]
            + b"EXIF"
            + struct.pack("<I", 44)
            + exif(1)
            + b"\0"
        )
        return b"RIFF" + struct.pack("<I", len(body)) + body

    def lay(self, picture):
        whole = self.scenario()
        text = base64.b64encode(picture).decode()
        whole["map"]["backdrop"] = {"picture": text, "from": [0, 0], "to": [48, 24]}
        self.write("battle.json", whole)
        (self.folder / "game").unlink(missing_ok=True)
        self.call("new battle.json -o game")
        return whole["map"]

    def picture_in(self, text):
        picture = base64.b64decode(json.loads(text)["backdrop"]["picture"])
        self.assertNotIn(SECRET, picture)
        (self.folder / "sent").write_bytes(picture)
        return picture

    def sent_picture(self):
        self.call("play game", "mail Red")
        self.call("send game -o 1.sandmail")
        letter = json.loads((self.folder / "1.sandmail").read_text())
        body = json.loads(zlib.decompress(base64.b64decode(letter["body"])))
        return self.picture_in(body["map"])

    def look(self):
        """Its size, and whether its top right corner is blue."""
        form = "%wx%h %[fx:round(p{w-2,1}.b)]"
        return self.tool("convert", "sent", "-format", form, "info:")

    def test_only_the_picture_is_kept(self):
        for kind in "jpg", "png", "webp":
            with self.subTest(kind):
                self.lay(self.photograph(kind))
                picture = self.sent_picture()
                self.assertEqual(self.look(), "40x20 1")
                self.assertTrue(kind != "jpg" or picture == self.plain(kind))

    def test_a_photograph_taken_sideways_is_turned(self):
        self.lay(self.photograph("jpg", 6))
        self.sent_picture()
        self.assertEqual(self.look(), "20x40 0")

    def test_what_is_sent_from_an_older_game_is_cleaned(self):
        ground = self.lay(self.photograph("jpg"))
        self.store("game", map=json.dumps(ground))
        self.sent_picture()
        self.call("receive theirs 1.sandmail")

    def test_an_imported_picture_is_cleaned(self):
        size = {"map_size": {"x": 4, "y": 2}, "map_origin": {"x": 0, "y": 0}}
        image = base64.b64encode(self.photograph("png")).decode()
        resolution = size | {"pixels_per_grid": 10}
        self.write(
            "m.dd2vtt", dict(resolution=resolution, line_of_sight=[], image=image)
        )
        self.call("import m.dd2vtt -o map.json")
        self.picture_in((self.folder / "map.json").read_text())
        self.assertEqual(self.look(), "40x20 1")

    def test_no_part_of_a_cell_is_a_formula(self):
        names = ["x;=1+1", 'x; "@a', "=a;+b;-c|=d", "x;'=1", "x;＝1", "x;y"]
        rows = [infantry(name, "Red") | {"id": f"u{i}"} for i, name in enumerate(names)]
        self.scenario(roster=rows)
        self.call("new battle.json -o game")
        self.call("play game", "note x;=1+1\nlose u0 1")
        for sheet in "log", "roster":
            self.call(f"export game {sheet} -o {sheet}.csv")
            text = (self.folder / f"{sheet}.csv").read_text("utf-8-sig")
            for parting in ",;\t|":
                rows = csv.reader(text.splitlines(), delimiter=parting)
                for cell in (cell for row in rows for cell in row):
                    self.assertNotRegex(cell, r'^[ "]*[=+@＝-]')
        self.assertEqual([u["name"] for u in self.json("roster roster.csv")][2:], names)

    def test_a_drawing_keeps_its_true_size(self):
        self.scenario()
        self.call("render battle.json -o table.svg", **WRITES_SVG)
        start = (self.folder / "table.svg").read_text()[:500]
        self.assertEqual(
            re.findall(r'(?:width|height)="[\d.]+(\w*)"', start)[:2], ["pt"] * 2
        )


if __name__ == "__main__":
    tap.main()
