// A driver for a solution in Java: it plays the game on standard input and prints a score for each
// case. The solution is a class UserSolution with init(), makeWall(int[]) and matchPiece(int[]).
//
//     javac -d . examples/Driver.java UserSolution.java
//     java Driver < resources/examples/sample.txt
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;

public final class Driver {
    private final StreamTokenizer words =
            new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
    private final UserSolution solution = new UserSolution();

    private Driver() {}

    private boolean hasMore() throws IOException {
        final boolean more = words.nextToken() != StreamTokenizer.TT_EOF;
        words.pushBack();
        return more;
    }

    private int nextNumber() throws IOException {
        if (words.nextToken() != StreamTokenizer.TT_NUMBER) {
            throw new IOException("line " + words.lineno() + ": expected a number");
        }
        return (int) words.nval;
    }

    // Whether the command's answer, if it has one, was right.
    private boolean playCommand() throws IOException {
        final int code = nextNumber();
        if (code == 100) {
            solution.init();
            return true;
        }
        final int[] heights = new int[5];
        for (int bar = 0; bar < heights.length; ++bar) {
            heights[bar] = nextNumber();
        }
        if (code == 300) {
            return solution.matchPiece(heights) == nextNumber();
        }
        if (code != 200) {
            throw new IOException("line " + words.lineno() + ": there is no command " + code);
        }
        solution.makeWall(heights);
        return true;
    }

    public static void main(String[] arguments) throws IOException {
        final Driver driver = new Driver();
        final int cases = driver.nextNumber();
        final int mark = driver.nextNumber();
        for (int number = 1; number <= cases && driver.hasMore(); ++number) {
            boolean allRight = true;
            for (int commands = driver.nextNumber(); commands > 0; --commands) {
                allRight &= driver.playCommand();
            }
            System.out.println("#" + number + " " + (allRight ? mark : 0));
        }
    }
}
