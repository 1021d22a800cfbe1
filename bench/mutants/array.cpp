// A right solution to mutate: one array that closes up, searched from the right whenever a count
// says that the shape stands somewhere.
#include <algorithm>
#include <array>

namespace {

std::array<int, 100000> heights_at;
std::array<unsigned, 100000> keys;  // Of the window that starts there.
std::array<int, 100000> counts;
unsigned length;

unsigned key_of(const int* five) {
    int low = five[0];
    for (int i = 1; i < 5; ++i) low = std::min(low, five[i]);
    int key = 0;
    for (int i = 0; i < 5; ++i) key = key * 10 + five[i] - low;
    return static_cast<unsigned>(key);
}

void count_windows(unsigned first, unsigned end, int change) {
    for (unsigned at = first; at < end && at + 5 <= length; ++at) {
        if (change > 0) keys[at] = key_of(&heights_at[at]);
        counts[keys[at]] += change;
    }
}

unsigned reach_left(unsigned position) { return position < 4 ? 0 : position - 4; }

void close_up(unsigned position) {
    count_windows(reach_left(position), position + 5, -1);
    std::copy(heights_at.begin() + position + 5, heights_at.begin() + length,
              heights_at.begin() + position);
    std::copy(keys.begin() + position + 5, keys.begin() + length, keys.begin() + position);
    length -= 5;
    count_windows(reach_left(position), position, 1);
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming, readability-non-const-parameter): the contest's.
void init() {
    count_windows(0, length, -1);
    length = 0;
}

void makeWall(int* heights) {
    const unsigned first = reach_left(length);
    for (unsigned i = 0; i < 5; ++i) heights_at[length + i] = heights[i];
    length += 5;
    count_windows(first, length, 1);
}

int matchPiece(int* heights) {
    std::array<int, 5> hole{};
    for (unsigned i = 0; i < 5; ++i) hole[i] = 11 - heights[4 - i];
    const unsigned key = key_of(hole.data());
    if (counts[key] == 0) return -1;
    unsigned position = length - 5;
    while (keys[position] != key) --position;
    close_up(position);
    return static_cast<int>(position) + 1;
}
// NOLINTEND(readability-identifier-naming, readability-non-const-parameter)
