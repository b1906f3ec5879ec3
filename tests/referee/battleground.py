"""Battleground on the ground, by docs/rules/battleground.md."""

from collections import defaultdict

from shapely.affinity import translate
from shapely.geometry import box

import sweeps
from battle import BRUSH, heading, turn
from blocks import SLACK, BlockReferee
from fights import HOUSES

GOINGS = {
    "forest": ("woods",),
    "brush": ("brush", "orchard", "garden"),
    "shallows": ("stream",),
    "deep": ("pond", "river"),
    "rapids": ("rapids",),
    "swamp": ("swamp",),
    "wet": ("wet-ground",),
    "sand": ("sand",),
    "hedge": ("hedge", "fence", "ditch"),
    "low-wall": ("low-wall",),
}
MANEUVERS = {"about": "about-face", "sideways": "sideways", "backward": "backwards"}


def boxes(piece):
    return sum(piece.state[colour] for colour in ("green", "yellow", "red"))


class Battleground(BlockReferee):
    def __init__(self, setup):
        super().__init__(setup)
        self.ground.slopes_block = True
        self.categories = [self.figures[f"category.{n}"] for n in range(9)]
        self.homes = {
            i: (90 * round(p.facing / 90) + 180) % 360 for i, p in self.pieces.items()
        }
        self.shifts = defaultdict(dict)  # of each unit's move in this turn

    def closed_to(self, piece):
        size = piece.state["size"]
        kinds = () if piece.state["climbing"] else ("cliff", "palisade", "wall")
        if size != "large":
            kinds += ("rapids",) + (() if piece.state["swimmer"] else GOINGS["deep"])
        if size == "wheeled":
            kinds += GOINGS["swamp"] + GOINGS["hedge"] + GOINGS["low-wall"]
        return kinds

    def going(self, piece, name):
        """A Large or Wheeled figure replaces the general one."""
        ids = (f"going.{name}-{piece.state['size']}", f"going.{name}")
        ids += (f"going.{name}-swimming",)
        return next((self.figures[i] for i in ids if i in self.figures), 0)

    def spend(self, a, b, path, inches, maneuver=None):
        if self.keeps_to_road(a, b):
            goings = ["road"]
        else:
            met = (n for n, kinds in GOINGS.items() if self.ground.meets(path, *kinds))
            goings = ["open", *met]
        if self.ground.height(b.centre) > self.ground.height(a.centre) + 0.06:
            goings.append("uphill")
        shifts = self.shifts[a.id]
        worst = min(self.going(a, name) for name in goings)
        shifts["going"] = min(worst, shifts.get("going", worst))
        if maneuver:
            shifts[maneuver] = self.figures[f"maneuver.{maneuver}"]
        category = self.categories.index(float(a.state["move"])) + sum(shifts.values())
        self.moved[a.id] += inches
        self.expect_within(
            a, self.moved[a.id], self.categories[min(8, max(0, category))]
        )

    def moves_engaged(self, act):
        return act.procedure == "rally"

    def check_leg(self, act, a, b, now):
        target = self.remarked(act, a.id, "engages")
        self.expect(
            "allowance",
            act.moment[1] == a.side or a.state["routing"],
            f"{a} moves out of turn",
        )
        if a.state["routing"]:
            self.check_rout(a, b, now)
        elif act.procedure in ("rally", "reform"):
            self.expect_within(
                a, sweeps.slip(a, b, 0)[1] + abs(sweeps.slip(a, b, 0)[0]), 0
            )
            if act.procedure == "reform":
                self.spend(a, b, sweeps.straight_path(b, b), 0, "reform")
        elif target:
            free = self.figures["card.width"] / 4
            inches = self.check_impact(a, b, now, now[target], free)
            self.check_approach(act, a, b, now[target])
            self.spend(a, b, sweeps.charge_path(a, b), inches)
        else:
            path = sweeps.path(a, b)
            self.check_way(a, b, now, path)
            self.spend(
                a, b, path, sweeps.inches(a, b), MANEUVERS.get(sweeps.gait(a, b))
            )

    def run_of(self, piece):
        """Its card turned for home on the spot, but within the sides of the table."""
        home = self.homes[piece.id]
        half = [self.figures["card.width"] / 2, self.figures["card.depth"] / 2]
        across = 1 if home % 180 else 0
        centre = list(piece.centre)
        edge = self.ground.table.bounds[2 + across]
        centre[across] = min(edge - half[0], max(half[0], centre[across]))
        dx, dy = half[::-1] if across else half
        return box(centre[0] - dx, centre[1] - dy, centre[0] + dx, centre[1] + dy)

    def could_stop(self, piece, now, inches):
        """Whether a run of so many inches would end well clear of everything."""
        x, y = heading(self.homes[piece.id])
        card = translate(self.run_of(piece), x * inches, y * inches)
        others = (p for p in now.values() if p.on_table and p.id != piece.id)
        return (
            self.ground.table.buffer(-0.001).covers(card)
            and not self.ground.meets(card, *HOUSES, *self.closed_to(piece))
            and not any(card.buffer(BRUSH).intersects(p.block) for p in others)
        )

    def check_run(self, piece, now, inches):
        """It may go beyond its move only for as long as it has nowhere to stand."""
        move = float(piece.state["move"])
        self.expect("retreat", inches > move - SLACK, f"{piece} routs too short a way")
        stops = (move + i / 4 for i in range(int((inches - move) * 4)))
        is_forced = not any(self.could_stop(piece, now, stop) for stop in stops)
        self.expect("retreat", is_forced, f"{piece} routs too far")

    def check_rout(self, a, b, now):
        home = self.homes[a.id]
        start, (x, y) = self.run_of(a).centroid, heading(home)
        dx, dy = b.centre[0] - start.x, b.centre[1] - start.y
        is_homeward = abs(dx * y - dy * x) < SLACK and abs(turn(b.facing, home)) < 0.1
        self.expect("retreat", is_homeward, f"{a} does not rout toward its home edge")
        self.check_run(a, now, dx * x + dy * y)

    def check_roll(self, act):
        if act.is_new_phase and act.moment[2] == "movement":
            self.moved.clear()
            self.shifts.clear()
        for remark in act.remarks():
            unit = remark["unit"]
            if remark["remark"].startswith("engages"):
                self.begin_charge(act, unit, remark["other"])
            elif remark["remark"] in ("runs", "rallied"):
                self.withdraw(unit)
        if act.procedure in ("maneuver", "rout-move"):
            unit = act.before[act.roll["actors"][0]]
            has_run = act.legs(unit.id) or not act.after[unit.id].stands
            if unit.state["routing"]:
                self.expect("retreat", has_run, f"{unit} is routing, and stays")
        if act.procedure == "attack":
            self.check_attack(act)

    def check_attack(self, act):
        unit, target = act.before[act.roll["actors"][0]], act.before[act.roll["target"]]
        claims = {modifier["id"] for modifier in act.roll["modifiers"]}
        is_right = ("high.skill" in claims) in self.is_higher(unit, target)
        self.expect("slope", is_right, f"{unit} mistakes its height over {target}")
        face = own = None
        if target.id in unit.engaged or not unit.state["range"]:
            self.check_melee(unit, target)
            face = self.face_struck(unit, target)
            own = None if face else self.face_struck(target, unit)
            if act.moment[2] != "combat" and face != "flank":
                face = "rear"
        else:
            self.check_shot(act.before, unit, target, unit.state["range"])
        due = {
            "flank.skill": face == "flank",
            "rear.skill": face == "rear",
            "to-flank.dice": own == "flank",
            "to-rear.skill": own == "rear",
        }
        for claim, is_due in due.items():
            is_right = (claim in claims) == is_due
            self.expect(
                "face", is_right, f"{unit} on {target}: {claim} is not {is_due}"
            )

    def check_losses(self, act):
        for unit in {a.id for a, _ in act.steps()} | {act.roll and act.roll["target"]}:
            if unit in act.before:
                self.check_card(act, act.before[unit], act.after[unit])

    def check_card(self, act, was, now):
        is_hit = act.procedure == "attack" and act.roll["target"] == was.id
        due = min(
            boxes(was), was.state["damage"] + (act.roll["total"] if is_hit else 0)
        )
        self.expect(
            "losses", now.state["damage"] == due, f"{was} should have {due} damage"
        )
        if now.stands == was.stands:
            return
        is_actor = act.roll and was.id in act.roll["actors"] and was.state["routing"]
        if is_actor and act.procedure in ("maneuver", "rout-move"):
            self.check_run(was, act.before, max(self.ground.table.bounds))
        else:
            scatters = is_actor and act.roll["result"] == "fails"
            has_cause = not now.stands and (scatters or due == boxes(was))
            self.expect("losses", has_cause, f"{was} is lost with no roll behind it")

    def check_score(self):
        armies = [self.units_of(side) for side in self.sides]
        lost = [[unit for unit in army if not unit.stands] for army in armies]
        tallies = [(len(gone), len(army)) for gone, army in zip(lost, armies)]
        self.expect_tallies("army-destroyed", tallies)
        points = tuple(sum(unit.state["points"] for unit in gone) for gone in lost)
        self.expect_tallies("points", [points])
        is_wiped = [gone == count for gone, count in tallies]
        merits = [(not wiped, -cost) for wiped, cost in zip(is_wiped, points)]
        self.expect_verdict(self.better(merits), any(is_wiped))
