"""Every stand lost has a roll behind it, and the score follows from the losses."""

from shapely.geometry import Polygon

from fury_table import Table


class Score(Table):
    def fire_losses(self, act, target):
        result = act.roll["result"]
        if act.procedure == "bombardment":
            row = "loss-if-disordered" if target.state["disordered"] else "loss"
            return int(act.roll["total"] >= self.figures[f"bombardment.{row}"])
        if self.is_guns(target):
            return int(
                result == "withering"
                or (result == "telling" and target.state["damaged"])
            )
        shaken = target.state["disordered"] or self.formation(target) == "broken"
        return {"withering": 2, "telling": 1, "galling": int(shaken)}.get(result, 0)

    def combat_losses(self, act, attackers, defenders):
        """What the table takes from the leading unit of each side, and the guns that go with it."""
        result, margin = act.roll["result"], abs(act.roll["total"])
        if act.procedure == "storming":
            house = self.post(defenders[0])[0]["id"]
            breached = house in self.breached
            if result in ("breach", "last-stand"):
                self.breached.add(house)
            taken = {"last-stand": 99 if breached else 1, "breach": int(breached)}
            return [
                (attackers, int(result in ("repulsed", "breach"))),
                (defenders, taken.get(result, 0)),
            ]
        rout = 2 + max(0, margin - self.figures["charge.slaughter"])
        table = {"desperate-struggle": (1, 1), "recoil": (1, 0), "repulsed": (rout, 0)}
        table |= {"driven-back": (0, 1), "swept": (0, rout)}
        return list(zip((attackers, defenders), table.get(result, (0, 0))))

    def due_in_combat(self, act):
        result, due = act.roll["result"], {}
        told = {r["remark"]: r for r in act.remarks()}
        attackers, defenders = self.combat_of(act.before, act.roll["target"])
        leading = [
            told["leads"]["unit"] if "leads" in told else act.roll["actors"][0],
            told["fights-beside"]["other"]
            if "fights-beside" in told
            else act.roll["target"],
        ]
        for lead, (_, stands) in zip(
            leading, self.combat_losses(act, attackers, defenders)
        ):
            due[lead] = stands
        for guns in filter(self.is_guns, defenders):
            wrecked = result == "swept" or (
                result == "driven-back" and guns.state["damaged"]
            )
            due[guns.id] = int(
                wrecked or (result == "desperate-struggle" and guns.id in due)
            )
        return due

    def due_in_maneuver(self, act):
        unit = act.before[act.roll["actors"][0]]
        if act.roll["result"] != "panic":
            return {}
        if self.is_guns(unit):
            return {unit.id: int(self.traits[unit.id]["no-limber"])}
        shaken = unit.state["disordered"] or self.formation(unit) == "broken"
        below = self.figures["maneuver.wavering"] - 1 - act.roll["total"]
        return {unit.id: below if shaken else 0}

    def check_losses(self, act):
        due = {}
        if act.procedure in ("fire", "bombardment"):
            due[act.roll["target"]] = self.fire_losses(
                act, act.before[act.roll["target"]]
            )
        elif act.procedure in ("charge", "storming"):
            due = self.due_in_combat(act)
        elif act.procedure == "maneuver":
            due = self.due_in_maneuver(act)
        for remark in act.remarks():
            if remark["remark"] in ("surrenders", "leaves-field") and act.roll:
                due[remark["unit"]] = 99
        lost = act.losses()
        for piece in map(act.before.get, set(due) | set(lost)):
            wanted = min(due.get(piece.id, 0), piece.stands)
            holds = lost.get(piece.id, 0) == wanted or self.falls_alone(act, piece)
            self.expect(
                "losses", holds, f"{piece} loses {lost.get(piece.id, 0)}, not {wanted}"
            )

    def falls_alone(self, act, piece):
        """A brave colonel or an amusette: with its unit, or by a roll of its own."""
        if self.is_unit(piece) or not act.roll:
            return False
        if piece.attached and act.after[piece.attached].stands == 0:
            return True
        is_own_roll = piece.id in act.roll["actors"]
        return is_own_roll and (
            act.roll["result"] == "fallen" or act.roll["dice"] == [10]
        )

    def __init__(self, setup):
        super().__init__(setup)
        self.breached, self.stands = set(), None
        garrisons = (p for p in self.pieces.values() if self.is_unit(p) and p.on_table)
        self.forts = [p.id for p in garrisons if self.is_fortified(p)]

    def other(self, side):
        return next(name for name in self.sides if name != side)

    def lost(self, is_counted):
        units = (p for p in self.pieces.values() if self.is_unit(p) and is_counted(p))
        return sum(p.facts["full_stands"] - p.stands for p in units)

    def threshold(self, command):
        raised = command.get("raised", {"by": []})
        came = (self.pieces[unit] for unit in raised["by"] if unit in self.pieces)
        if any(p.on_table or p.stands == 0 for p in came):
            return raised["threshold"]
        return command["threshold"]

    def camps(self):
        keys = [i for i, traits in self.traits.items() if traits["key-position"]]
        if not keys:
            return []
        grounds = [self.ground.named(key) for key in keys]
        owner = self.sides[self.scenario["features"][keys[0]].get("owner", 0)]
        is_taken = any(
            ground.contains(Polygon(stand).centroid)
            for p in self.pieces.values()
            if p.side != owner and self.is_unit(p) and self.formation(p) != "broken"
            for ground in grounds
            if p.on_table and ground.intersects(p.block)
            for stand in p.outlines
        )
        return [self.other(owner) if is_taken else owner]

    def check_score(self):
        stands = sum(piece.stands for piece in self.pieces.values())
        if (
            stands == self.stands
            and "score" not in self.entry
            and self.entry["number"] % 20
        ):
            return
        self.stands = stands
        due = []
        for command in self.scenario.get("commands", []):
            lost = self.lost(lambda p: self.command(p) is command)
            due.append(
                self.other(command["side"]) if lost >= self.threshold(command) else None
            )
        first, second = (self.lost(lambda p: p.side == side) for side in self.sides)
        due.append(None if first == second else self.sides[first > second])
        due += self.camps()
        for garrison in map(self.pieces.get, self.forts):
            due.append(garrison.side if garrison.stands else self.other(garrison.side))
        given = [condition["side"] for condition in self.score["conditions"]]
        first, second = map(due.count, self.sides)
        winner = None if first == second else self.sides[second > first]
        holds = given == due and self.score["winner"] == winner
        self.expect("score", holds, f"the score is {given}, not {due}")
