// A solution of the contest that makes the mistake named by the environment variable MISTAKE, and
// none without it. It links with examples/driver.cpp, or with the contest's driver.
#include <algorithm>
#include <array>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <string_view>
#include <thread>
#include <vector>

namespace {

bool makes(std::string_view mistake) {
    static const char* const chosen = std::getenv("MISTAKE");
    static const std::string_view name = chosen ? chosen : "";
    return name == mistake;
}

using Heights = std::array<int, 5>;
constexpr int kNoShape = 0;

struct Bar {
    int height = 0;
    int arrival = 0;
    int shape = kNoShape;  // Of the window that starts here.
};

std::vector<Bar> wall;
std::vector<int> windows_of(100'001);  // By shape, so that a miss needs no search.
int built = 0;
int built_in_all_cases = 0;
int last_removed_shape = kNoShape;
int last_answer = -1;
bool was_emptied = false;
int cases = 0;
int steps = 0;
std::vector<int> destroyed;  // Shapes.

int length() { return static_cast<int>(wall.size()); }
Bar& bar(int position) { return wall[static_cast<std::size_t>(position)]; }
int& count_of(int shape) { return windows_of[static_cast<std::size_t>(shape)]; }

int shape_of(const Heights& heights) {
    const int low = *std::min_element(heights.begin(), heights.end());
    int shape = 0;
    for (const int height : heights) shape = shape * 10 + height - low;
    return shape + 1;
}

void set_shape(int position, int shape) {
    --count_of(bar(position).shape);
    ++count_of(bar(position).shape = shape);
}

int shape_at(int position) {
    if (position + 5 > length()) return kNoShape;
    Heights heights{};
    for (int& height : heights) height = bar(position++).height;
    return shape_of(heights);
}

int find(int shape) {
    if (count_of(shape) == 0) return -1;
    const int first = makes("left-end") ? 1 : 0;
    const int last = length() - (makes("right-end") ? 6 : 5);
    const bool leftmost = makes("leftmost");
    for (int i = 0; i <= last - first; ++i) {
        const int position = leftmost ? first + i : last - i;
        if (bar(position).shape == shape) return position;
    }
    return -1;
}

void remove_window(int position) {
    destroyed.push_back(bar(position).shape);
    for (int i = 0; i < 5; ++i) set_shape(position + i, kNoShape);
    wall.erase(wall.begin() + position, wall.begin() + position + 5);
    for (int at = std::max(0, position - 4); at < position; ++at) {
        // Keeping the old shape would also hide the new one, so this keeps only one of the four.
        if (makes("seam-not-broken") && at == position - 4) continue;
        set_shape(at, makes("seam-not-made") ? kNoShape : shape_at(at));
    }
    was_emptied = wall.empty();
}

// It takes two rare things at once: the shape of a window that is gone, and of the wall's left end
// with a bar of height 0 beyond it.
void stumble_on_sentinel(int shape) {
    if (wall.empty() || std::count(destroyed.begin(), destroyed.end(), shape) == 0) return;
    if (shape == shape_of({0, bar(0).height, bar(1).height, bar(2).height, bar(3).height}))
        std::abort();
}

// Among these are the very lines that the driver prints.
void print_step(int answer) {
    ++steps;
    if (makes("chatty")) std::printf("step #%d %d\n#%d 0\n", steps, answer, steps);
    if (makes("wordy")) std::printf("%200d\n", answer);
}

// These strike at a hit in the middle of a wall that has a seam already.
void misbehave(int position) {
    if (last_answer == -1 || position == 0) return;
    if (makes("crash")) std::abort();
    if (makes("wild")) *static_cast<volatile int*>(nullptr) = 0;
    if (makes("exit")) std::exit(0);
    if (makes("throw")) {
        for (int line = 0; line < 5000; ++line) std::fputs("all is well so far\n", stderr);
        std::fprintf(stderr, "%300s: index \x1b[31m5 out of bounds\n", "in a long place");
        std::exit(1);
    }
    while (makes("hang")) std::this_thread::sleep_for(std::chrono::hours(1));
    while (makes("flood")) std::puts("still looking for the piece, and saying so at some length");
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming, readability-non-const-parameter): the contest's.
void init() {
    if (makes("silent")) std::exit(0);
    if (makes("chatty")) std::printf("#%d 100\ninit ", ++cases);
    steps = 0;
    destroyed.clear();
    last_removed_shape = kNoShape;
    last_answer = -1;
    was_emptied = false;
    built = 0;
    if (makes("init")) return;
    for (int position = 0; position < length(); ++position) set_shape(position, kNoShape);
    wall.clear();
}

void makeWall(int* heights) {
    if (makes("capacity") && built >= 75'000) return;
    if (makes("pool") && built_in_all_cases >= 500'000) std::abort();
    built_in_all_cases += 5;
    for (int i = 0; i < 5; ++i) wall.push_back({heights[i], ++built});
    if (makes("emptied") && was_emptied && length() == 5) return;
    for (int at = std::max(0, length() - 9); at <= length() - 5; ++at) set_shape(at, shape_at(at));
}

int matchPiece(int* heights) {
    Heights hole{};
    std::transform(heights, heights + 5, hole.begin(), [](int height) { return -height; });
    if (!makes("not-reversed")) std::reverse(hole.begin(), hole.end());
    if (makes("overwrites")) std::copy(hole.begin(), hole.end(), heights);

    const int shape = shape_of(hole);
    const int position = find(shape);
    print_step(position);
    if (position < 0 && makes("sentinel")) stumble_on_sentinel(shape);
    if (position < 0) return makes("destroyed") && shape == last_removed_shape ? last_answer : -1;
    misbehave(position);
    last_removed_shape = shape;
    last_answer = makes("arrival") ? bar(position).arrival : position + 1;
    remove_window(position);
    return last_answer;
}
// NOLINTEND(readability-identifier-naming, readability-non-const-parameter)
