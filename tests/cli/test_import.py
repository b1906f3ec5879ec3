"""Maps from SVG and Universal VTT. Areas and lengths are worked from the drawings."""

import base64
import json
import math
import unittest
from pathlib import Path

import tap
from program import ProgramTest

SAMPLES = Path(__file__).resolve().parents[3] / "shared/samples"
PAGE = 'width="40in" height="30in" viewBox="0 0 40 30"'
SPACES = (
    'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
    'xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape"'
)


def rings(feature):
    shape = feature["geometry"]
    return (
        shape["coordinates"]
        if shape["type"] == "MultiPolygon"
        else [shape["coordinates"]]
    )


def area(feature):
    def of(ring):
        return abs(sum(a[0] * b[1] - a[1] * b[0] for a, b in zip(ring, ring[1:]))) / 2

    return sum(of(outer) - sum(map(of, holes)) for outer, *holes in rings(feature))


def bounds(feature):
    xs, ys = zip(*(point for polygon in rings(feature) for point in polygon[0]))
    return [round(value, 1) for value in (min(xs), min(ys), max(xs), max(ys))]


class Importing(ProgramTest):
    def run_import(self, name, options=""):
        self.notes = self.complaints(f"import {name} -o map.json {options}")
        return json.loads((self.folder / "map.json").read_text())


class Svg(Importing):
    def write(self, body, page=PAGE):
        (self.folder / "in.svg").write_text(f"<svg {SPACES} {page}>{body}</svg>")

    def drawing(self, body, page=PAGE):
        self.write(body, page)
        return self.run_import("in.svg")

    def woods(self, body, page=PAGE):
        return self.drawing(f'<g inkscape:label="Woods">{body}</g>', page)["features"]

    def test_units_and_view_box(self):
        box = '<rect x="110" y="60" width="20" height="10"/>'
        for page in (
            'width="1016mm" height="76.2cm" viewBox="100 50 80 60"',
            'width="3840" viewBox="100,50,80,60"',
            'width="2880pt" height="60in" viewBox="100 50 80 60" preserveAspectRatio="xMinYMin"',
        ):
            self.assertEqual(bounds(self.woods(box, page)[0]), [5, 5, 15, 10], page)
        centred = 'width="40in" height="40in" viewBox="100 50 80 60"'
        self.assertEqual(bounds(self.woods(box, centred)[0]), [5, 10, 15, 15])

    def test_nested_transforms_and_clones(self):
        turned, clone, symbol = self.woods(
            '<defs><symbol id="s" viewBox="0 0 1 1"><rect width="1" height="1"/></symbol></defs>'
            '<g transform="translate(20,5)"><g transform="rotate(90) scale(2 1)">'
            '<rect id="r" width="3" height="4"/></g></g>'
            '<use xlink:href="#r" x="1" y="2" transform="matrix(2 0 0 2 0 0)"/>'
            '<use href="#s" x="30" y="20" width="5" height="5"/>'
        )
        self.assertEqual(bounds(turned), [16, 5, 20, 11])
        self.assertEqual(bounds(clone), [2, 4, 8, 12])
        self.assertEqual(bounds(symbol), [30, 20, 35, 25])

    def test_every_path_command_and_shape(self):
        for shape, expected, box in (
            ('<path d="m5 5 10 0v10H5z"/>', 100, [5, 5, 15, 15]),
            ('<path d="M5,10a5 5 0 0110 0Z"/>', 12.5 * math.pi, [5, 5, 15, 10]),
            (
                '<path d="M10 5A5 5 0 1 0 15 10L10 10z"/>',
                18.75 * math.pi,
                [5, 5, 15, 15],
            ),
            ('<path d="M5 10Q10 0 15 10T25 10V20H5z"/>', 200, [5, 5, 25, 20]),
            ('<path d="M5 10c0-4 10-4 10 0s10 4 10 0V20H5z"/>', 200, [5, 7, 25, 20]),
            ('<path d="M5 10C5 6 15 6 15 10z"/>', 24, [5, 7, 15, 10]),
            ('<circle cx="10" cy="10" r="4"/>', 16 * math.pi, [6, 6, 14, 14]),
            ('<ellipse cx="10" cy="10" rx="4" ry="2"/>', 8 * math.pi, [6, 8, 14, 12]),
            (
                '<rect x="1" y="1" width="8" height="6" rx="1"/>',
                44 + math.pi,
                [1, 1, 9, 7],
            ),
            ('<polygon points="1,1 5,1 1,4"/>', 6, [1, 1, 5, 4]),
            ('<rect x="-5" y="-5" width="10" height="10"/>', 25, [0, 0, 5, 5]),
        ):
            (feature,) = self.woods(shape)
            self.assertAlmostEqual(area(feature), expected, delta=0.15, msg=shape)
            self.assertEqual(bounds(feature), box, shape)

    def test_holes_follow_the_fill_rule(self):
        same, opposite = "M2 2h10v10H2zM5 5h2v2H5z", "M2 2h10v10H2zM5 5v2h2V5z"
        for data, rule, expected in (
            (same, "nonzero", 100),
            (same, "evenodd", 96),
            (opposite, "", 96),
        ):
            (feature,) = self.woods(f'<path style="fill-rule:{rule}" d="{data}"/>')
            self.assertAlmostEqual(area(feature), expected)

    def test_a_crossed_outline_is_repaired_and_named(self):
        (feature,) = self.woods('<path d="M0 0L10 10V0L0 10z"/>')
        self.assertAlmostEqual(area(feature), 50)
        self.assertIn("crosses itself", self.notes)

    def test_kinds_are_guessed_and_omissions_told(self):
        line = '<path d="M1 1L30 1" style="fill:none;stroke-width:2"/>'
        box = '<rect x="1" y="1" width="9" height="9"/>'
        features = self.drawing(
            f'<g inkscape:label="Forest Roads">{line}</g><g id="low_walls">{line}</g>'
            f'<g inkscape:label="Terrain"><g inkscape:label="Hills 2">{box}</g></g>'
            f'<g inkscape:label="Doodles">{box}<text>x</text></g>'
            f'<g inkscape:label="Woods" style="display:none">{box}</g>'
        )["features"]
        self.assertEqual(
            [f["kind"] for f in features], ["road", "low-wall", "elevation"]
        )
        self.assertEqual((features[0]["width"], features[2]["level"]), (2, 2))
        for omission in "Doodles", "text", "hidden":
            self.assertIn(omission, self.notes)

    def test_bad_drawings_are_refused(self):
        doubling = "".join(
            f'<g id="g{i + 1}"><use href="#g{i}"/><use href="#g{i}"/></g>'
            for i in range(25)
        )
        for body, cause in (
            ('<path d="M0 0L5 x"/>', "line 1, <path>"),
            ('<path d="M0 0L5 1e999"/>', "cannot be read"),
            ('<g transform="spin(3)"/>', "transform"),
            ('<g id="a"><use href="#a"/></g>', "limit"),
            (f'<defs><g id="g0"/>{doubling}</defs><use href="#g25"/>', "limit"),
            ("<g>", "line 1"),
        ):
            self.write(body)
            self.assertIn(cause, self.call("import in.svg -o map.json", status=1))
            self.assertFalse((self.folder / "map.json").exists())


class UniversalVtt(Importing):
    def write(self, picture):
        def line(*points):
            return [{"x": x, "y": y} for x, y in points]

        self.tool("convert", "-size", "100x80", "xc:red", picture)
        scene = {
            "resolution": {
                "map_origin": {"x": 2, "y": 12},
                "map_size": {"x": 10, "y": 8},
            },
            "line_of_sight": [line((7, 0), (7, 15)), line((50, 14), (50, 12))],
            "portals": [
                {"bounds": line((7, 15), (7, 16)), "closed": True},
                {"bounds": line((7, 16), (7, 17)), "closed": False},
            ],
            "image": base64.b64encode((self.folder / picture).read_bytes()).decode(),
        }
        (self.folder / "in.uvtt").write_text(json.dumps(scene))

    def test_walls_doors_and_picture(self):
        for picture in "p.png", "p.webp":
            self.write(picture)
            table = self.run_import("in.uvtt", "--inches-per-square 2")
            self.assertEqual((table["width"], table["depth"]), (20, 16))
            walls = [
                feature["geometry"]["coordinates"] for feature in table["features"]
            ]
            self.assertEqual(walls, [[[10, 0], [10, 6]], [[10, 6], [10, 8]]])
            self.assertIn("outside the picture (1)", self.notes)
            for y, visible in (3, False), (7, False), (9, True):
                self.assertEqual(
                    self.json(f"measure map.json 1 {y} 19 {y}")["visible"], visible
                )
            self.call("render map.json -o out.png")
            pixel = self.tool(
                "convert", "out.png", "-format", "%[hex:p{w/4,h/2}]", "info:"
            )
            self.assertGreater(int(pixel[:2], 16) - int(pixel[2:4], 16), 200)

    def test_a_picture_of_another_kind_is_refused(self):
        self.write("p.gif")
        self.assertIn(
            "not PNG, JPEG or WebP", self.call("import in.uvtt -o m.json", status=1)
        )

    @unittest.skipUnless(SAMPLES.is_dir(), "the real exports are not here")
    def test_real_exports(self):
        for name, size in ("azheim-meeting", (8, 8)), ("red-tower", (10, 12)):
            table = self.run_import(SAMPLES / f"{name}.dd2vtt")
            self.assertEqual((table["width"], table["depth"]), size)
            self.assertIn("backdrop", table)


if __name__ == "__main__":
    tap.main()
