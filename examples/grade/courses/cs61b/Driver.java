// Berkeley's CS 61B: the class Model, anywhere in a student's repository.
//
//     2048 grade --with examples/grade/courses/cs61b --check score,status class/*
//
// Its package, its constructor and its way to move differ from term to term, so they are looked up.
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.util.Scanner;

public class Driver {
    static final String[] SIDES = {"WEST", "NORTH", "EAST", "SOUTH"};

    static Class<?> findModel() throws ClassNotFoundException {
        try {
            return Class.forName("game2048.Model");
        } catch (ClassNotFoundException absent) {
            return Class.forName("game2048logic.Model");
        }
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

    static void tilt(Object model, String side) throws Exception {
        Method tilt = null;
        for (Method method : model.getClass().getMethods())
            if (method.getName().equals("tiltWrapper") || (method.getName().equals("tilt") && tilt == null))
                tilt = method;
        tilt.invoke(model, tilt.getParameterTypes()[0].getField(side).get(null));
    }

    static Object get(Object object, String name) throws Exception {
        return object.getClass().getMethod(name).invoke(object);
    }

    public static void main(String[] arguments) throws Exception {
        java.io.PrintStream answers = System.out;
        System.setOut(System.err);
        for (Scanner in = new Scanner(System.in); in.hasNextInt();) {
            int[][] rows = new int[4][4];
            for (int cell = 0; cell < 16; cell++)
                rows[cell / 4][cell % 4] = in.nextInt();
            Object model = create(findModel(), rows);
            tilt(model, SIDES[in.nextInt()]);
            int best = 0;
            // Model counts its rows from the bottom.
            for (int cell = 0; cell < 16; cell++) {
                Object tile = model.getClass().getMethod("tile", int.class, int.class).invoke(model, cell % 4, 3 - cell / 4);
                int value = tile == null ? 0 : (int) get(tile, "value");
                best = Math.max(best, value);
                answers.print(value + (cell % 4 < 3 ? " " : "\n"));
            }
            String status = !(boolean) get(model, "gameOver") ? "playing" : best >= 2048 ? "won" : "lost";
            answers.println("score " + get(model, "score") + ", " + status);
        }
    }
}
