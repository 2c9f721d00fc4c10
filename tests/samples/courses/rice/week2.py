import random

import poc_2048_gui


class TwentyFortyEight:
    def __init__(self, height, width):
        self.cells = [0] * (height * width)

    def set_tile(self, row, column, value):
        self.cells[4 * row + column] = value

    def get_tile(self, row, column):
        return self.cells[4 * row + column]

    def move(self, direction):
        before = list(self.cells)
        for lane in xrange(8 / 2):
            places = range(lane, 16, 4) if direction < 3 else range(4 * lane, 4 * lane + 4)
            if direction % 2 == 0:
                places.reverse()
            tiles = [self.cells[at] for at in places if self.cells[at]]
            for at in places:
                tile = tiles.pop(0) if tiles else 0
                self.cells[at] = 2 * tile if tiles[:1] == [tile] and tiles.pop(0) else tile
        print "moved", direction
        if self.cells != before:
            self.cells[random.choice([at for at in range(16) if not self.cells[at]])] = 2


poc_2048_gui.run_gui(TwentyFortyEight(4, 4))
