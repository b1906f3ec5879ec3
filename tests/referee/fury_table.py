"""What the checks of Fire and Fury all need to know of units and ground."""

from shapely.geometry import Point

from battle import bearing, turn
from referee import Referee

IMPASSABLE = ("pond", "building", "wall", "river", "rapids", "cliff", "palisade")
ROUGH = ("woods", "orchard", "garden", "stream", "house", "swamp", "brush", "ditch")
SLACK = 0.03


class Table(Referee):
    def formation(self, piece):
        return piece.state.get("formation")

    def is_amusette(self, piece):
        return self.traits[piece.id]["weapon"] == "amusette"

    def is_guns(self, piece):
        return piece.type == "artillery" and not self.is_amusette(piece)

    def is_unit(self, piece):
        return not piece.is_leader and not self.is_amusette(piece)

    def post(self, piece, pieces=None):
        """The building that it, or the unit that it is with, holds: its feature and walls."""
        host = (pieces or self.pieces)[piece.attached] if piece.attached else piece
        if not host.on_table or self.formation(host) != "garrison":
            return None, None
        return self.ground.holding(host.at, "building")

    def is_fortified(self, piece):
        feature, _ = self.post(piece)
        return bool(feature) and self.traits[feature["id"]]["fortified"]

    def held(self, piece):
        """The ground that it holds: its block, or the walls of its building."""
        _, walls = self.post(piece)
        return piece.block if walls is None else walls

    def forbidden_to(self, piece):
        return ("pond",) if self.post(piece)[0] else ("house", *IMPASSABLE)

    def foes(self, pieces, piece, inches):
        return [e for e in self.enemies(pieces, piece, inches + 3) if self.is_unit(e)]

    def command(self, piece):
        named = (
            c
            for c in self.scenario.get("commands", [])
            if (c["name"], c["side"]) == (piece.facts["command"], piece.side)
        )
        return next(named, None)

    def rate(self, piece, going):
        formation = self.formation(piece)
        if piece.is_leader:
            gait = "leader"
        elif piece.type == "cavalry":
            gait = "horse-line" if formation.endswith("line") else "horse-column"
        else:
            gait = {
                "field-column": "loose",
                "open-order": "loose",
                "march-column": "column",
                "broken": "rout",
                "limbered": "limbered",
                "unlimbered": "by-hand",
            }.get(formation, "line")
        return self.figures[f"{gait}.{going}"]

    def is_formed(self, piece):
        unformed = self.formation(piece) in ("broken", "limbered")
        return not unformed and not piece.state["unformed"]

    def faces(self, piece, block, slack=0.0):
        """Whether the nearest point of a block, or its middle, is in a unit's arc."""
        edge = block.exterior
        spots = edge.interpolate(edge.project(Point(piece.at))), block.centroid
        turns = (turn(piece.facing, bearing(piece.at, (s.x, s.y))) for s in spots)
        return any(abs(t) <= self.figures["stand.arc"] + slack for t in turns)

    def close_enemies(self, pieces, piece, slack=0.0):
        """Those that have it within close range, the nearest first."""
        found = []
        for enemy in self.foes(pieces, piece, self.figures["close.guns"]):
            guns = self.is_guns(enemy)
            gap = piece.block.distance(self.held(enemy))
            reach = self.figures["close.guns" if guns else "close.troops"]
            if self.is_formed(enemy) and gap <= reach + slack:
                if not guns or self.faces(enemy, piece.block, slack):
                    found.append((gap, enemy.id))
        return [pieces[enemy] for _, enemy in sorted(found)]
