"""The geometry of one leg of a block's move, and of a shot between blocks."""

import math

from shapely.geometry import MultiPoint, Point, Polygon
from shapely.ops import nearest_points, unary_union

from battle import FACES, bearing, step, turn
from fights import line

# A moving block may clip a corner by this much: nobody wheels figures more exactly.
CLIP = 0.2


def degrees_turned(a, b):
    return turn(a.facing, b.facing)


def gait(a, b):
    """More than 15° off straight ahead is sideways."""
    turned = abs(degrees_turned(a, b))
    if turned > 179 and math.dist(a.centre, b.centre) < 0.06:
        return "about"
    if turned > 0.001:
        return "wheel"
    drift = abs(turn(a.facing, bearing(a.at, b.at)))
    if drift < 15.5 or math.dist(a.at, b.at) < 0.01:
        return "ahead"
    return "sideways" if drift < 105.5 else "backward"


def inches(a, b):
    """What its farther front corner travels."""
    if a.is_leader or gait(a, b) == "about":
        return math.dist(a.centre, b.centre)
    chord = max(map(math.dist, a.corners[:2], b.corners[:2]))
    half = math.radians(degrees_turned(a, b)) / 2
    return chord * half / math.sin(half) if half else chord


def inner_corners(piece):
    left, right, rear, front = piece.limits
    xs, ys = (left + CLIP, right - CLIP), (front - CLIP, rear + CLIP)
    return [piece.to_table(xs[x], ys[y]) for x, y in ((0, 0), (1, 0), (1, 1), (0, 1))]


def straight_path(a, b):
    if a.is_leader:
        return line(a.centre, b.centre).buffer(0.25)
    return MultiPoint(inner_corners(a) + inner_corners(b)).convex_hull


def path(a, b):
    """The ground that it passes over, wheeling about the one point that stays still."""
    if a.is_leader or gait(a, b) != "wheel":
        return straight_path(a, b)
    degrees = degrees_turned(a, b)
    if abs(degrees) > 179.99:
        degrees = math.copysign(180, a.local(b.at)[0])
    start, end = complex(*a.at), complex(*b.at)
    whole = 1j ** (degrees / 90)
    pivot = (end - start * whole) / (1 - whole)
    corners = [complex(*corner) - pivot for corner in inner_corners(a)]
    count = math.ceil(abs(degrees) / 6)
    spins = (1j ** (degrees / 90 * i / count) for i in range(count + 1))
    places = ([pivot + corner * spin for corner in corners] for spin in spins)
    return unary_union([Polygon([(p.real, p.imag) for p in ps]) for ps in places])


def charge_path(a, b):
    """A charger squares up as it goes, so what counts is the way of its front."""
    lines = zip(a.corners[:2], b.corners[:2])
    (left, left_end), (right, right_end) = lines
    ground = Polygon([left, left_end, right_end, right]).buffer(0)
    return ground.buffer(-CLIP).union(Polygon(inner_corners(b)))


def slip(a, b, degrees):
    """How far its middle went along a heading, and how far off it."""
    distance = math.dist(a.centre, b.centre)
    off = math.radians(turn(degrees, bearing(a.centre, b.centre)))
    return distance * math.cos(off), abs(distance * math.sin(off))


def face_against(piece, other):
    """The face of `other` that a piece's front is square to and outside, or None."""
    degrees = (piece.facing + 180 - other.facing) % 360
    quarter = round(degrees / 90)
    if abs(degrees - 90 * quarter) > 10:
        return None
    left, right, rear, front = other.limits
    x, y = other.local(piece.at)
    # A front that is a little askew passes behind the line of a face that it only overlaps.
    aside = (
        max(0, left - x, x - right) if quarter % 2 == 0 else max(0, rear - y, y - front)
    )
    out = (y - front, x - right, rear - y, left - x)[quarter % 4]
    out += aside * math.tan(math.radians(abs(degrees - 90 * quarter)))
    return FACES[quarter % 4] if out > -CLIP else None


def faces_approached(piece, target):
    """The side that it is off; but one that comes head on meets the front, or rear."""
    _, _, rear, front = target.limits
    ahead = target.local(piece.at)[1]
    off = abs(turn(piece.facing, target.facing))
    faces = target.faces_toward(piece.at)
    for face, out, angle in (
        ("front", ahead - front, 180 - off),
        ("rear", rear - ahead, off),
    ):
        if out > -0.07 and angle < 40.01:
            return {face} | (faces if out < -0.05 or angle > 39.99 else set())
    return faces


def nearest(piece, point):
    return nearest_points(piece.block, Point(point))[0].coords[0]


def arc(left, right, facing, degrees):
    """All within so many degrees of straight ahead of a front edge."""
    far = 200
    rim = [step(left, facing - degrees, far), step(left, facing, far)]
    rim += [step(right, facing, far), step(right, facing + degrees, far)]
    return Polygon([left, *rim, right]).buffer(0.02, 1)


def marks(target, eye):
    """The points of a block that are worth trying for a clear line, the nearest first."""
    ring = target.block.exterior
    spots = [ring.interpolate(i / 24, normalized=True).coords[0] for i in range(24)]
    corners = target.corners
    middles = [
        ((p[0] + q[0]) / 2, (p[1] + q[1]) / 2)
        for p, q in zip(corners, corners[1:] + corners[:1])
    ]
    return [nearest(target, eye), *corners, *middles, *spots]
