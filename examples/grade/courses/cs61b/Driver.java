// Berkeley's CS 61B: the class Model or GameLogic, anywhere in a student's repository.
//
//     2048 grade --with examples/grade/courses/cs61b --check score,status class/*
//
// Its package, its constructor and its way to move differ from term to term, so they are looked up.
// A repository of spring 2025 has GameLogic twice. To say which counts, add /proj0 or /proj0_hardmode
// to the end of the command.
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.util.Scanner;

public class Driver {
    static final String[] SIDES = {"WEST", "NORTH", "EAST", "SOUTH"};

    static Class<?> find(String... names) throws ClassNotFoundException {
        for (String name : names) {
            try {
                return Class.forName(name);
            } catch (ClassNotFoundException absent) {
                continue;
            }
        }
        throw new ClassNotFoundException(String.join(" or ", names));
    }

    // The rows are followed by a score, and in some terms by a best score and whether it is over.
    static Object create(Class<?> model, int[][] rows) throws Exception {
        for (Constructor<?> constructor : model.getConstructors()) {
            Class<?>[] types = constructor.getParameterTypes();
            if (types.length == 0 || types[0] != int[][].class)
                continue;
            return constructor.newInstance(java.util.Arrays.copyOf(new Object[] {rows, 0, 0, false}, types.length));
        }
        throw new NoSuchMethodException("Model(int[][], ...)");
    }

    // The side is the last argument, after the rows if there are any.
    static void tilt(Class<?> type, Object model, String side, Object... arguments) throws Exception {
        int last = arguments.length;
        Method tilt = null;
        for (Method method : type.getMethods())
            if (method.getParameterCount() == last + 1 && method.getParameterTypes()[last].isEnum()
                && (method.getName().equals("tiltWrapper") || (method.getName().equals("tilt") && tilt == null)))
                tilt = method;
        if (tilt == null)
            throw new NoSuchMethodException(type.getName() + ".tilt");
        arguments = java.util.Arrays.copyOf(arguments, last + 1);
        arguments[last] = tilt.getParameterTypes()[last].getField(side).get(null);
        tilt.invoke(model, arguments);
    }

    static Object get(Object object, String name) throws Exception {
        return object.getClass().getMethod(name).invoke(object);
    }

    static String outcome(int[][] rows, Object score, boolean isOver) {
        return "score " + score + ", " + (!isOver ? "playing" : hasWon(rows) ? "won" : "lost");
    }

    // This and the next change the rows by one move, and return its outcome.
    static String playModel(Class<?> type, int[][] rows, String side) throws Exception {
        Object model = create(type, rows);
        tilt(type, model, side);
        // Model counts its rows from the bottom.
        for (int cell = 0; cell < 16; cell++) {
            Object tile = type.getMethod("tile", int.class, int.class).invoke(model, cell % 4, 3 - cell / 4);
            rows[cell / 4][cell % 4] = tile == null ? 0 : (int) get(tile, "value");
        }
        return outcome(rows, get(model, "score"), (boolean) get(model, "gameOver"));
    }

    // GameLogic only slides. The course's own code works out the rest from its board, and so does this.
    static String playLogic(Class<?> type, int[][] rows, String side) throws Exception {
        int before = worth(rows);
        tilt(type, null, side, (Object) rows);
        return outcome(rows, Math.max(0, worth(rows) - before), hasWon(rows) || isStuck(rows));
    }

    // A merge adds its points to this sum.
    static int worth(int[][] rows) {
        int sum = 0;
        for (int[] row : rows)
            for (int tile : row)
                sum += tile * Integer.numberOfTrailingZeros(tile);
        return sum;
    }

    static boolean hasWon(int[][] rows) {
        for (int[] row : rows)
            for (int tile : row)
                if (tile >= 2048)
                    return true;
        return false;
    }

    static boolean isStuck(int[][] rows) {
        for (int y = 0; y < 4; y++)
            for (int x = 0; x < 4; x++)
                if (rows[y][x] == 0 || (x > 0 && rows[y][x] == rows[y][x - 1]) || (y > 0 && rows[y][x] == rows[y - 1][x]))
                    return false;
        return true;
    }

    public static void main(String[] arguments) throws Exception {
        java.io.PrintStream answers = System.out;
        System.setOut(System.err);
        Class<?> type = find("game2048.Model", "game2048logic.Model", "game2048logic.GameLogic");
        for (Scanner in = new Scanner(System.in); in.hasNextInt();) {
            int[][] rows = new int[4][4];
            for (int cell = 0; cell < 16; cell++)
                rows[cell / 4][cell % 4] = in.nextInt();
            String side = SIDES[in.nextInt()];
            String outcome = type.getSimpleName().equals("Model") ? playModel(type, rows, side) : playLogic(type, rows, side);
            for (int cell = 0; cell < 16; cell++)
                answers.print(rows[cell / 4][cell % 4] + (cell % 4 < 3 ? " " : "\n"));
            answers.println(outcome);
        }
    }
}
