"""Stands in for each of the course's modules that a player may import."""
import random
from copy import deepcopy  # A player may get it by `from Grid import *`.

vecIndex = UP, DOWN, LEFT, RIGHT = range(4)
directionVectors = UP_VEC, DOWN_VEC, LEFT_VEC, RIGHT_VEC = (-1, 0), (1, 0), (0, -1), (0, 1)


class BaseAI:
    def getMove(self, grid):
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

    def merge(self, cells):
        """Joins the equal neighbours in a list of tiles, in place."""
        for at, tile in enumerate(cells):
            if cells[at + 1:at + 2] == [tile]:
                cells[at:at + 2] = [2 * tile]

    def _slide(self, lane, is_backward):
        step = -1 if is_backward else 1
        tiles = [tile for tile in lane[::step] if tile]
        self.merge(tiles)
        return (tiles + [0] * (self.size - len(tiles)))[::step]

    def _become(self, rows):
        """A player may hold on to the map or a row of it, so they stay the same lists."""
        has_moved = False
        for row, new in zip(self.map, rows):
            has_moved |= list(row) != list(new)
            row[:] = new
        return has_moved

    def moveLR(self, right=False):
        return self._become([self._slide(row, right) for row in self.map])

    def moveUD(self, down=False):
        return self._become(zip(*[self._slide(column, down) for column in zip(*self.map)]))

    def move(self, direction):
        if direction in (UP, DOWN):
            return self.moveUD(direction == DOWN)
        return self.moveLR(direction == RIGHT) if direction in (LEFT, RIGHT) else None

    def canMove(self, dirs=vecIndex):
        return bool(self.getAvailableCells()) or any(self.clone().move(direction) for direction in dirs)

    def getAvailableMoves(self, dirs=vecIndex):
        return [direction for direction in dirs if self.clone().move(direction)]


class NewGrid(OldGrid):
    """That of the terms whose player is IntelligentAgent."""

    crossBound = OldGrid._has

    def setCellValue(self, place, value):
        if self._has(place):
            super().setCellValue(place, value)

    def insertTile(self, place, value):
        if self.canInsert(place):
            self.setCellValue(place, value)

    def getAvailableMoves(self, dirs=vecIndex):
        copies = [(direction, self.clone()) for direction in dirs]
        return [(direction, copy) for direction, copy in copies if copy.move(direction)]
