package kit2048;

import java.util.Collections;
import java.util.List;
import java.util.Random;

/* The steady world for Java, as steady.c is for C. A virtual machine cannot be given another clock,
 * so java.sh makes a program's sources call these in place of the library's own. */
public final class Steady {
    private static final long SEED = Long.parseLong(System.getenv("KIT_SEED"));
    private static final Random CHANCE = new Random(SEED * 0x9E3779B97F4A7C15L);
    private static long elapsed;

    public static final class Dice extends Random {
        public Dice() {}

        public Dice(long ignored) {}

        @Override
        protected int next(int bits) {
            return CHANCE.nextInt() >>> (32 - bits);
        }
    }

    public static double random() {
        return CHANCE.nextDouble();
    }

    public static void shuffle(List<?> list, Random... ignored) {
        Collections.shuffle(list, CHANCE);
    }

    public static long currentTimeMillis() {
        return 1600000000000L + SEED % 100000000 * 1000 + (elapsed += 10);
    }

    public static long nanoTime() {
        return currentTimeMillis() * 1000000;
    }

    public static void sleep(long milliseconds) throws InterruptedException {
        if (Thread.currentThread().getName().equals("main"))
            elapsed += milliseconds;
        else
            Thread.sleep(milliseconds);
    }
}
