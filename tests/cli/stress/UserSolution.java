// A plain scan, which takes the leftmost fit if the environment variable MISTAKE is set.
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

final class UserSolution {
    private final List<Integer> wall = new ArrayList<>();

    void init() {
        wall.clear();
    }

    void makeWall(int[] heights) {
        Arrays.stream(heights).forEach(wall::add);
    }

    int matchPiece(int[] heights) {
        final int last = wall.size() - 5;
        for (int tried = 0; tried <= last; ++tried) {
            final int place = System.getenv("MISTAKE") == null ? last - tried : tried;
            if (IntStream.range(0, 5).map(i -> wall.get(place + i) + heights[4 - i]).distinct().count() == 1) {
                wall.subList(place, place + 5).clear();
                return place + 1;
            }
        }
        return -1;
    }
}
