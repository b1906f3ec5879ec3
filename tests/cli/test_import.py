"""Maps from drawings and boards. Areas and lengths are worked from the drawings."""

import base64
import gzip
import json
import math
import struct
import unittest
import zipfile
from pathlib import Path

import tap
from program import ProgramTest, png

SAMPLES = Path(__file__).resolve().parents[3] / "shared/samples"
PAGE = 'width="40in" height="30in" viewBox="0 0 40 30"'
AT = 'x="4" y="4" width="6" height="6"'
OTHER = 'x="24" y="4" width="6" height="6"'
BOX = f"<rect {AT}/>"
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
            'width="4064Q" viewBox="100 50 80 60"',
            'style="stroke-width:2in;width:40in" viewBox="100 50 80 60"',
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
        line = '<path d="M1 1L30 1" style="fill:none;stroke:red;stroke-width:2"/>'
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

    def kinds(self, body, options=""):
        self.write(body)
        features = self.run_import("in.svg", options)["features"]
        return [(f["kind"], f.get("level"), f.get("name")) for f in features]

    def test_only_what_is_shown_counts(self):
        for hidden in (
            '<style>.off{display:none}</style><rect class="off" BOX/>',
            '<style>g > .bare{fill:none}</style><rect class="bare" BOX/>',
            '<rect fill="none" BOX/>',
            '<rect fill="transparent" BOX/>',
            '<rect fill="rgba(1, 2, 3, 0)" BOX/>',
            '<rect fill="#12345600" BOX/>',
            '<rect style="fill:#1230" BOX/>',
            '<rect fill="hsla(9, 50%, 50%, 0)" BOX/>',
            '<rect fill="rgba(1, 2, 3, 0%)" BOX/>',
            '<rect style="fill-opacity:0" BOX/>',
            '<g opacity="0"><rect BOX/></g>',
            '<g visibility="hidden"><rect BOX/></g>',
            '<switch><rect requiredExtensions="x" BOX/><g/><rect BOX/></switch>',
            "<defs><rect BOX/></defs>",
            '<image BOX href="data:image/png;base64,AAAA"/>',
        ):
            found = self.woods(hidden.replace("BOX", OTHER) + BOX)
            self.assertEqual(list(map(bounds, found)), [[4, 4, 10, 10]], hidden)

    def test_whatever_is_shown_counts(self):
        for shown in (
            '<g visibility="hidden"><rect visibility="visible" AT/></g>',
            '<rect style="transform:translate(2px,3px)" x="2" y="1" width="6" height="6"/>',
            '<rect opacity=".3" style="color:red;fill:currentColor" AT/>',
            '<style>.a{fill:#0f0!important;color:red}</style><rect class="a" AT/>',
            '<linearGradient id="p"><stop/><stop offset="1" stop-color="red"/></linearGradient>'
            '<rect fill="url(#p)" AT/>',
            '<pattern id="p" width=".1" height=".1"><circle r=".2"/></pattern>'
            '<rect style="fill:url(#p)" AT/>',
            '<filter id="f"><feGaussianBlur stdDeviation="1"/></filter><rect filter="url(#f)" AT/>',
            '<rect fill="none" stroke="red" stroke-dasharray="1 1" AT/>',
            '<rect fill="red" fill-opacity=".5" stroke="blue" paint-order="stroke" AT/>',
            '<clipPath id="c"><rect AT/></clipPath>'
            '<circle cx="7" cy="7" r="6" clip-path="url(#c)"/>',
            '<mask id="m"><rect fill="white" AT/></mask>'
            '<g mask="url(#m)"><circle cx="7" cy="7" r="6"/></g>',
            '<style>.a{mask:url(#m)}</style><mask id="m"><rect fill="white" AT/></mask>'
            '<g class="a"><circle cx="7" cy="7" r="6"/></g>',
            '<rect fill="#123400" AT/>',
            '<rect fill="rgb(1, 2, 0)" AT/>',
            '<path d="M20 1L25 x"/><path d="M20 1L1e999 5"/>'
            '<rect width="-3" height="2"/><rect AT/>',
        ):
            (feature,) = self.woods(shown.replace("AT", AT))
            self.assertEqual(bounds(feature), [4, 4, 10, 10], shown)
            self.assertAlmostEqual(area(feature), 36, delta=0.05, msg=shown)

    def test_a_mask_on_a_clipped_shape_is_reported(self):
        self.woods(
            '<clipPath id="c"><rect width="4" height="9"/></clipPath>'
            '<mask id="m"><rect width="9" height="4" fill="white"/></mask>'
            '<rect width="8" height="8" clip-path="url(#c)" style="mask:url(#m)"/>'
        )
        self.assertIn("only one of the two hides anything (1)", self.notes)

    def test_a_clip_cuts_a_road(self):
        (road,) = self.drawing(
            '<clipPath id="c"><circle cx="10" cy="10" r="5"/></clipPath><g id="Roads" '
            'clip-path="url(#c)"><path d="M0 10H40" stroke="red"/></g>'
        )["features"]
        ends = sorted(round(x, 1) for x, _ in road["geometry"]["coordinates"])
        self.assertEqual((ends, road["width"]), ([5, 15], 1))

    def test_a_large_hidden_scan_and_a_packed_file(self):
        scan = '<image display="none" href="data:image/png;base64,%s"/>' % (
            "A" * 40_000_000
        )
        self.assertEqual(len(self.woods(scan + BOX)), 1)
        self.write(f'<g id="Woods">{BOX}</g>')
        packed = gzip.compress((self.folder / "in.svg").read_bytes())
        (self.folder / "in.svgz").write_bytes(packed)
        self.assertEqual(len(self.run_import("in.svgz")["features"]), 1)

    def test_a_river_that_is_filled_but_not_closed(self):
        (river,) = self.drawing('<g id="River"><path d="M0 4H40V6H0"/></g>')["features"]
        self.assertAlmostEqual(area(river), 80)

    def test_a_page_with_no_size(self):
        page = 'width="100%" height="100%" viewBox="0 0 40 20"'
        self.assertEqual(bounds(self.woods(BOX, page)[0]), [4, 4, 10, 10])
        self.assertIn("40 by 20", self.notes)
        self.assertEqual(self.run_import("in.svg", "--width 80")["depth"], 40)
        self.assertEqual(
            self.drawing(f'<g id="Woods">{BOX}</g>', 'viewBox="0 0 960 480"')["width"],
            10,
        )

    def test_names_as_programs_write_them(self):
        hill = "elevation"
        for group, expected in (
            ('id="Hills-2" data-name="Hills"', (hill, 1)),
            ('xmlns:serif="s" id="Hills1" serif:id="Hills 3"', (hill, 3)),
            ('inkscape:label="Sheet 1: Hills 2"', (hill, 2)),
            ('id="hills_x5F_2"', (hill, 2)),
            ('id="Hills_4_"', (hill, 1)),
            ('id="_x32_nd_level"', (hill, 2)),
            ('id="Path"', ("road", None)),
        ):
            self.assertEqual(
                self.kinds(f"<g {group}>{BOX}</g>")[0][:2], expected, group
            )
        found = self.kinds(
            f'<g id="Woods">{BOX}</g><g id="Path_12">{BOX}</g><rect id="Path" {AT}/>'
        )
        self.assertEqual(found, [("woods", None, None)])
        self.assertIn("“Path_12”, which has no kind", self.notes)

    def test_a_layer_outranks_its_groups_and_a_frame_does_not(self):
        inner = f'<g inkscape:label="Beech Ridge">{BOX}</g>'
        self.assertEqual(
            self.kinds(f'<g id="Woods">{inner}</g>'), [("woods", None, "Beech Ridge")]
        )
        self.assertEqual(
            self.kinds(f'<g id="Wald">{inner}</g>', "--kind Wald=woods"),
            [("woods", None, "Beech Ridge")],
        )
        framed = (
            f'<g id="Bunker Hill"><g id="Woods">{BOX}</g><g id="Ponds">{BOX}</g></g>'
        )
        self.assertEqual([kind for kind, *_ in self.kinds(framed)], ["woods", "pond"])

    def test_shapes_decide_in_a_layer_of_two_kinds(self):
        names = "Mill Road", "Ash River", "Hill 2"
        shapes = "".join(f'<rect inkscape:label="{name}" {AT}/>' for name in names[:2])
        shapes += f'<g inkscape:label="{names[2]}">{BOX}</g>'
        for layer, kinds in (
            ("Roads and rivers", ["elevation", "river", "road"]),
            ("Roads_and_rivers", ["elevation", "river", "road"]),
            ("Rivers/Roads &amp; hills", ["elevation", "river", "road"]),
            ("Roads and tracks", ["road"] * 3),
            ("River roads", ["road"] * 3),
        ):
            found = self.kinds(f'<g inkscape:label="{layer}">{shapes}</g><g/>')
            self.assertEqual(sorted(kind for kind, *_ in found), kinds, layer)
        found = self.kinds(f'<g id="Roads, rivers"><g id="North">{shapes}{BOX}</g></g>')
        self.assertIn(("road", None, "Mill Road"), found)
        self.assertIn("“Roads, rivers” is river (1)", self.notes)

    def test_a_clone_is_of_the_layer_where_it_stands(self):
        found = self.kinds(
            f'<g id="Woods"><rect id="Copse" {AT}/></g><g id="Ponds"><use href="#Copse" x="9"/></g>'
        )
        self.assertEqual([kind for kind, *_ in found], ["woods", "pond"])

    def test_levels_from_sublayers_and_heights(self):
        def hills(*names):
            layers = (
                f'<g inkscape:groupmode="layer" inkscape:label="{name}">'
                f'<circle cx="15" cy="15" r="{9 - 2 * i}" fill="none" stroke="red"/></g>'
                for i, name in enumerate(names)
            )
            self.write(f'<g inkscape:label="Contours">{"".join(layers)}</g>')
            features = self.run_import("in.svg")["features"]
            return [f["level"] for f in sorted(features, key=area, reverse=True)]

        self.assertEqual(hills("1", "Level 3"), [1, 3])
        self.assertEqual(hills("Foot", "Shoulder", "Top"), [1, 2, 3])
        self.assertEqual(hills("80 m", "100 m", "120m"), [1, 2, 3])
        self.assertEqual(hills("Contour 10", "Contour 20"), [1, 2])

    def test_one_hill_on_another_is_higher(self):
        rings = "".join(f'<circle cx="15" cy="15" r="{r}"/>' for r in (6, 9, 3))
        for name, levels in (
            ("Hills", [2, 1, 3]),
            ("contours_10m", [2, 1, 3]),
            ("Hills 2", [2] * 3),
        ):
            self.assertEqual(
                [level for _, level, _ in self.kinds(f'<g id="{name}">{rings}</g>')],
                levels,
            )

    def test_guesses_are_told_and_overruled(self):
        self.write(
            f'<g id="Woods">{BOX}</g><g id="Berg">{BOX}{BOX}</g><g id="Ponds">{BOX}</g>'
        )
        told = self.json(
            "import in.svg -o map.json --kind berg=elevation:2 --kind Ponds=none"
        )
        self.assertEqual(
            [tuple(layer.values()) for layer in told["layers"]],
            [
                ("Woods", "woods", None, True, 1),
                ("Berg", "elevation", 2, False, 2),
                ("Ponds", None, None, False, 1),
            ],
        )
        for option, cause in (
            ("Moor=woods", "Berg"),
            ("Berg=lava", "lava"),
            ("Berg=woods:2", "level"),
        ):
            self.assertIn(
                cause, self.call(f"import in.svg -o m --kind {option}", status=1)
            )

    def test_bad_drawings_are_refused(self):
        for body, cause in (
            (f'<g id="Ebene_1">{BOX}</g>', "(?s)--kind.*Ebene_1"),
            ("<g/>", "shows no shape"),
            ("<g>", "line 1"),
        ):
            self.write(body)
            self.assertRegex(self.call("import in.svg -o map.json", status=1), cause)
            self.assertFalse((self.folder / "map.json").exists())


class Vassal(Importing):
    def write(self, grid, part="buildFile.xml"):
        self.tool("convert", "-size", "600x400", "gradient:red-blue", "main.png")
        self.tool("convert", "-size", "200x100", "xc:red", "track.png")
        with zipfile.ZipFile(self.folder / "in.vmod", "w") as module:
            module.writestr(
                part,
                '<V.GameModule><V.Board name="Turn" image="track.png"/><V.Board name="Box"/>'
                f'<V.Board name="Main" image="mäin.png">{grid}</V.Board></V.GameModule>',
            )
            module.write(self.folder / "main.png", "images/mäin.png")
            module.write(self.folder / "track.png", "images/track.png")
            module.writestr("../outside", "x")

    def size(self, options=""):
        table = self.run_import("in.vmod", options)
        self.assertIn("backdrop", table)
        return table["width"], table["depth"]

    def test_the_grid_gives_the_scale(self):
        self.write('<V.HexGrid dx="43.3" dy="50"/>')
        self.assertEqual(self.size("--inches-per-square 4"), (48, 32))
        self.assertIn("(Turn, Main)", self.notes)
        self.assertFalse((self.folder.parent / "outside").exists())
        zone = (
            '<V.Zone path="0,0;{0},0;{0},{0}"><V.SquareGrid dx="{1}"/></V.Zone>'.format
        )
        zoned = f"<V.ZonedGrid>{zone(50, 9)}{zone(400, 20)}</V.ZonedGrid>"
        self.write(zoned, "buildFile")
        self.assertEqual(self.size(), (30, 20))

    def test_a_grid_has_defaults_and_a_zone_may_not_use_its_own(self):
        self.write("<V.HexGrid/>")
        self.assertEqual(self.size(), (600 / 64, 400 / 64))
        self.write(
            '<V.ZonedGrid><V.Zone useParentGrid="true"><V.SquareGrid dx="9"/></V.Zone>'
            '<V.Zone path="0,0;9,0;9,9"><V.SquareGrid/></V.Zone></V.ZonedGrid>'
        )
        self.assertEqual(self.size()[0], 600 / 48)

    def board(self, image, entry, picture, others=""):
        with zipfile.ZipFile(self.folder / "in.vmod", "w") as module:
            board = f'<V.Board name="Main" image="{image}"/>'
            module.writestr(
                "buildFile", f"<V.GameModule>{board}{others}</V.GameModule>"
            )
            module.writestr(f"images/{entry}", picture)

    def test_pictures_are_sought_as_vassal_seeks_them(self):
        self.board("m\u00e4in.png", "ma\u0308in.png", png(600, 400))
        self.assertEqual(self.size(), (6, 4))
        lost = '<V.Board name="Sea" image="sea.png"/>'
        self.board("a.png", "a.png", png(600, 400), lost)
        self.size()
        self.assertRegex(self.notes, "“Sea”.*“sea.png”")
        self.board("a.png", "b.png", png(600, 400))
        self.assertIn("“a.png”", self.call("import in.vmod -o m", status=1))

    def test_a_board_that_is_too_long_to_keep_is_shrunk_in_proportion(self):
        # ImageMagick's own limit on a side may be 16,000.
        self.tool(*"convert -size 16x162 xc:red a.jpg".split())
        jpeg = bytearray((self.folder / "a.jpg").read_bytes())
        struct.pack_into(">H", jpeg, jpeg.index(b"\xff\xc0") + 7, 16200)
        for picture in png(16200, 162), jpeg:
            self.board("a", "a", picture)
            table = self.run_import("in.vmod")
            self.assertAlmostEqual(table["width"] / table["depth"], 100)
            kept = base64.b64decode(table["backdrop"]["picture"])
            rows_and_columns = kept.index(b"\xff\xc0") + 5
            size = struct.unpack_from(">HH", kept, rows_and_columns)
            self.assertEqual(size, (160, 16000))

    def test_a_gif(self):
        frames = "-size 600x400 xc:red xc:blue -interlace GIF a.gif"
        self.tool("convert", *frames.split())
        gif = (self.folder / "a.gif").read_bytes()
        for image in "a.gif", "a":
            self.board(image, "a.gif", gif)
            self.assertEqual(self.size(), (6, 4))
        kept = self.run_import("in.vmod")["backdrop"]["picture"]
        (self.folder / "kept.png").write_bytes(base64.b64decode(kept))
        pixel = self.tool(
            "convert", "kept.png", "-format", "%[hex:p{599,399}]", "info:"
        )
        self.assertEqual(pixel[:6], "FF0000")
        size, huge = struct.pack("<HH", 600, 400), b"\xff" * 4
        frame = b",\0\0\0\0"
        for bad, cause in (
            (gif.replace(size, huge, 1), "over the limit"),
            (gif.replace(frame + size, frame + huge, 1), "over the limit"),
            (gif[:60], "cannot be read"),
        ):
            self.board("a.gif", "a.gif", bad)
            self.assertIn(cause, self.call("import in.vmod -o m", status=1))

    def test_another_board(self):
        self.write("")
        self.assertEqual(self.size("--board turn --width 20"), (20, 10))
        self.assertIn("no grid", self.notes)
        self.assertIn(
            "Turn, Main", self.call("import in.vmod -o m --board Sea", status=1)
        )

    @unittest.skipUnless(SAMPLES.is_dir(), "the real module is not here")
    def test_a_real_module(self):
        table = self.run_import(SAMPLES / "hex-template.vmod")
        self.assertAlmostEqual(table["width"], 750 / 93.9, places=2)


class UniversalVtt(Importing):
    def write(self, picture, size="100x80", image=None):
        def line(*points):
            return [{"x": x, "y": y} for x, y in points]

        self.tool("convert", "-size", size, "xc:red", picture)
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
        scene["image"] = (image or "{}").format(scene["image"])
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

    def test_walls_are_kept_without_a_picture(self):
        for picture, image, note in ("p.bmp", None, "not PNG"), (
            "p.png",
            "maps/p.png",
            "only names",
        ):
            self.write(picture, image=image)
            table = self.run_import("in.uvtt")
            self.assertEqual((len(table["features"]), "backdrop" in table), (2, False))
            self.assertIn(note, self.notes)

    def test_a_data_uri(self):
        self.write("p.png", image="data:image/png;base64,{}")
        self.assertIn("backdrop", self.run_import("in.uvtt"))

    def test_a_picture_that_is_too_large_is_scaled_down(self):
        self.write("p.png", image=base64.b64encode(png(20000, 160)).decode())
        self.assertIn("backdrop", self.run_import("in.uvtt"))
        self.assertIn("16000 by 128", self.notes)

    @unittest.skipUnless(SAMPLES.is_dir(), "the real exports are not here")
    def test_real_exports(self):
        for name, size in ("azheim-meeting", (8, 8)), ("red-tower", (10, 12)):
            table = self.run_import(SAMPLES / f"{name}.dd2vtt")
            self.assertEqual((table["width"], table["depth"]), size)
            self.assertIn("backdrop", table)


if __name__ == "__main__":
    tap.main()
