from BaseAI import BaseAI


class IntelligentAgent(BaseAI):
    def getMove(self, grid):
        print("left")
        return max(grid.getAvailableMoves(), key=lambda move: len(move[1].getAvailableCells()))[0]
