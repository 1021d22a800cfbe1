// A right solution to mutate: a segment tree of the bars that stand, and one ordered set of every
// window's key and first bar.
#include <array>
#include <set>

namespace {

constexpr unsigned kLeaves = 131072;

std::array<unsigned, kLeaves + kLeaves> standing;
std::array<int, kLeaves> heights_by_id;
std::set<long> windows;
unsigned built;

void set_standing(unsigned id, unsigned stands) {
    unsigned node = id + kLeaves;
    standing[node] = stands;
    for (node /= 2; node > 0; node /= 2)
        standing[node] = standing[node + node] + standing[2 * node + 1];
}

unsigned id_at(unsigned position) {
    unsigned node = 1;
    while (node < kLeaves) {
        node *= 2;
        if (standing[node] <= position) {
            position -= standing[node];
            ++node;
        }
    }
    return node - kLeaves;
}

unsigned position_of(unsigned id) {
    unsigned position = 0;
    for (unsigned node = id + kLeaves; node > 1; node /= 2) {
        if (node % 2 == 1) position += standing[node - 1];
    }
    return position;
}

long key_of(const std::array<int, 5>& five) {
    long key = 0;
    for (unsigned i = 1; i < 5; ++i) key = key * 19 + five[i] - five[0] + 9;
    return key * kLeaves;
}

// The windows that start up to four bars left of `position`, and before `end`.
void list_windows(unsigned position, unsigned end, bool adds) {
    std::array<int, 5> five{};
    std::array<unsigned, 5> ids{};
    const unsigned first = position > 4 ? position - 4 : 0;
    for (unsigned at = first; at < end + 4 && at < standing[1]; ++at) {
        ids = {ids[1], ids[2], ids[3], ids[4], id_at(at)};
        five = {five[1], five[2], five[3], five[4], heights_by_id[ids[4]]};
        if (at < first + 4) continue;
        if (adds) windows.insert(key_of(five) + ids[0]);
        if (!adds) windows.erase(key_of(five) + ids[0]);
    }
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming, readability-non-const-parameter): the contest's.
void init() {
    for (unsigned id = 0; id < built; ++id) set_standing(id, 0);
    windows.clear();
    built = 0;
}

void makeWall(int* heights) {
    const unsigned length = standing[1];
    for (int i = 0; i < 5; ++i) {
        heights_by_id[built] = heights[i];
        set_standing(built, 1);
        ++built;
    }
    list_windows(length, length + 1, true);
}

int matchPiece(int* heights) {
    const long key = key_of({-heights[4], -heights[3], -heights[2], -heights[1], -heights[0]});
    auto found = windows.lower_bound(key + kLeaves);
    if (found == windows.begin()) return -1;
    --found;
    if (*found < key) return -1;
    const unsigned position = position_of(static_cast<unsigned>(*found - key));
    list_windows(position, position + 5, false);
    for (int n = 0; n < 5; ++n) set_standing(id_at(position), 0);
    list_windows(position, position, true);
    return static_cast<int>(position) + 1;
}
// NOLINTEND(readability-identifier-naming, readability-non-const-parameter)
