"""Stands in for each of the course's modules that a player may import."""
import random

vecIndex = UP, DOWN, LEFT, RIGHT = range(4)
directionVectors = UP_VEC, DOWN_VEC, LEFT_VEC, RIGHT_VEC = (-1, 0), (1, 0), (0, -1), (0, 1)


class BaseAI:
    pass


class BaseDisplayer:
    def display(self, grid):
        pass


Displayer = BaseDisplayer


class ComputerAI(BaseAI):
    def getMove(self, grid):
        return random.choice(grid.getAvailableCells() or [None])


class OldGrid:
    """The board of the terms whose player is PlayerAI."""

    def __init__(self, size=4):
        self.size = size
        self.map = [[0] * size for _ in range(size)]

    def clone(self):
        copy = type(self)(self.size)
        copy.map = [list(row) for row in self.map]
        return copy

    def _has(self, place):
        return 0 <= place[0] < self.size and 0 <= place[1] < self.size

    def crossBound(self, place):
        return not self._has(place)

    def getCellValue(self, place):
        return self.map[place[0]][place[1]] if self._has(place) else None

    def setCellValue(self, place, value):
        self.map[place[0]][place[1]] = value

    insertTile = setCellValue

    def canInsert(self, place):
        return self.getCellValue(place) == 0

    def getAvailableCells(self):
        return [(row, column) for row, line in enumerate(self.map) for column, tile in enumerate(line) if not tile]

    def getMaxTile(self):
        return max(map(max, self.map))

    def move(self, direction):
        before, is_upright, step = self.map, int(direction) < LEFT, -1 if int(direction) % 2 else 1
        lanes = []
        for lane in zip(*before) if is_upright else before:
            tiles, merged = [tile for tile in lane[::step] if tile], []
            while tiles:
                tile = tiles.pop(0)
                merged.append(tile + tiles.pop(0) if tiles[:1] == [tile] else tile)
            lanes.append((merged + [0] * (self.size - len(merged)))[::step])
        self.map = [list(row) for row in zip(*lanes)] if is_upright else lanes
        return self.map != before

    def canMove(self, dirs=vecIndex):
        return bool(self.getAvailableCells()) or any(self.clone().move(direction) for direction in dirs)

    def getAvailableMoves(self, dirs=vecIndex):
        return [direction for direction in dirs if self.clone().move(direction)]


class NewGrid(OldGrid):
    """That of the terms whose player is IntelligentAgent."""

    crossBound = OldGrid._has

    def insertTile(self, place, value):
        if self.canInsert(place):
            self.setCellValue(place, value)

    def getAvailableMoves(self, dirs=vecIndex):
        copies = [(direction, self.clone()) for direction in dirs]
        return [(direction, copy) for direction, copy in copies if copy.move(direction)]
