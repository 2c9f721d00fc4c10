import java.util.*;

/** A right game that asks for a name, and prints a board only when it has changed. */
public class Lines {
    static int[] moved(int[] cells, int direction) {
        int[] result = new int[9], starts = {0, 0, 2, 6}, steps = {1, 3, -1, -3};
        for (int lane = 0; lane < 3; lane++) {
            int wall = starts[direction] + lane * (direction % 2 == 0 ? 3 : 1), step = steps[direction];
            LinkedList<Integer> tiles = new LinkedList<>();
            for (int distance = 0; distance < 3; distance++)
                if (cells[wall + distance * step] != 0)
                    tiles.add(cells[wall + distance * step]);
            for (int cell = wall; !tiles.isEmpty(); cell += step) {
                Integer tile = tiles.pop();
                result[cell] = tile.equals(tiles.peek()) ? tile + tiles.pop() : tile;
            }
        }
        return result;
    }

    public static void main(String[] words) {
        Scanner input = new Scanner(System.in);
        System.out.print("Name: ");
        String name = input.next();
        for (int[] cells = new int[9], last = null;;) {
            if (!Arrays.equals(cells, last)) {
                int free = 0;
                while (cells[free = (int)(Math.random() * 9)] != 0)
                    continue;
                cells[free] = 2;
                for (int cell = 0; cell < 9; cell++)
                    System.out.print((cells[cell] == 0 ? "x" : cells[cell]) + (cell % 3 == 2 ? "\n" : "\t"));
            }
            boolean isOver = true;
            for (int direction = 0; direction < 4; direction++)
                isOver &= Arrays.equals(cells, moved(cells, direction));
            System.out.print(isOver ? "Bye, " + name : "> ");
            int direction = "awds".indexOf(input.next());
            last = cells;
            cells = direction < 0 ? cells : moved(cells, direction);
        }
    }
}
