package game2048logic;

import game2048rendering.Side;

public class GameLogic {
    public static void tilt(int[][] rows, Side side) {
        int step = new int[] {4, -1, -4, 1}[side.ordinal()];
        for (int lane = 0; lane < 4; lane++) {
            int wall = new int[] {lane, 4 * lane + 3, 12 + lane, 4 * lane}[side.ordinal()], to = wall;
            for (int from = wall + step; from != wall + 4 * step; from += step) {
                int tile = rows[from / 4][from % 4], ahead = rows[to / 4][to % 4];
                if (tile == 0) continue;
                rows[from / 4][from % 4] = 0;
                if (ahead != 0 && ahead != tile) to += step;
                rows[to / 4][to % 4] += tile;
                if (ahead == tile) to += step;
            }
        }
    }
}
