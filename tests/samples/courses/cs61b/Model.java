package game2048;

public class Model {
    public enum Side { NORTH, EAST, SOUTH, WEST }

    public static class Tile {
        int value;

        public int value() { return value; }
    }

    private final int[] cells = new int[16];
    private int score;

    public Model(int[][] rows, int score, int best, boolean over) {
        for (int at = 0; at < 16; at++) cells[at] = rows[at / 4][at % 4];
    }

    public Tile tile(int column, int row) {
        Tile tile = new Tile();
        tile.value = cells[4 * (3 - row) + column];
        return tile.value == 0 ? null : tile;
    }

    public int score() { return score; }

    public boolean gameOver() {
        boolean alive = false;
        for (int at = 0; at < 16; at++) {
            if (cells[at] == 2048) return true;
            alive |= cells[at] == 0 || (at % 4 > 0 && cells[at] == cells[at - 1]) || (at > 3 && cells[at] == cells[at - 4]);
        }
        return !alive;
    }

    public void tilt(Side side) {
        int step = new int[] {4, -1, -4, 1}[side.ordinal()];
        for (int lane = 0; lane < 4; lane++) {
            int wall = new int[] {lane, 4 * lane + 3, 12 + lane, 4 * lane}[side.ordinal()], to = wall;
            for (int from = wall + step; from != wall + 4 * step; from += step) {
                int tile = cells[from];
                cells[from] = 0;
                if (tile != 0 && cells[to] == tile) {
                    score += cells[to] = 2 * tile;
                    to += step;
                } else if (tile != 0) {
                    cells[to += cells[to] != 0 ? step : 0] = tile;
                }
            }
        }
    }
}
