// A right solution to mutate: a linked list with a sentinel, a lazy heap for each shape, and a
// sorted list of the bars removed.
#include <algorithm>
#include <array>
#include <queue>
#include <vector>

namespace {

struct Bar {
    int height;
    unsigned left;
    unsigned right;
    bool stands;
};

std::array<Bar, 100001> bars;
std::array<std::priority_queue<unsigned>, 130321> heaps;
std::vector<unsigned> used_keys;
std::vector<unsigned> removed;
unsigned built;

unsigned with_step(unsigned key, int step) { return key * 19 + static_cast<unsigned>(step + 9); }

// Of the window that ends at this bar. False if there is none.
bool key_at(unsigned id, unsigned& key) {
    if (!bars[id].stands) return false;
    key = 0;
    for (int n = 0; n < 4; ++n) {
        const unsigned left = bars[id].left;
        if (left == 0) return false;
        key = with_step(key, bars[id].height - bars[left].height);
        id = left;
    }
    return true;
}

void note(unsigned id) {
    unsigned key = 0;
    if (!key_at(id, key)) return;
    heaps[key].push(id);
    used_keys.push_back(key);
}

void take_out(unsigned id) {
    bars[id].stands = false;
    bars[bars[id].left].right = bars[id].right;
    bars[bars[id].right].left = bars[id].left;
    removed.insert(std::lower_bound(removed.begin(), removed.end(), id), id);
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming, readability-non-const-parameter): the contest's.
void init() {
    for (const unsigned key : used_keys) {
        while (!heaps[key].empty()) heaps[key].pop();
    }
    used_keys.clear();
    removed.clear();
    built = 0;
    bars[0].left = 0;
}

void makeWall(int* heights) {
    for (int i = 0; i < 5; ++i) {
        const unsigned last = bars[0].left;
        ++built;
        bars[built] = {heights[i], last, 0, true};
        bars[last].right = built;
        bars[0].left = built;
        note(built);
    }
}

int matchPiece(int* heights) {
    unsigned sought = 0;
    for (int i = 0; i < 4; ++i) sought = with_step(sought, heights[i + 1] - heights[i]);
    auto& heap = heaps[sought];
    unsigned key = 0;
    while (!heap.empty() && (!key_at(heap.top(), key) || key != sought)) heap.pop();
    if (heap.empty()) return -1;
    unsigned id = heap.top();
    const auto before = std::lower_bound(removed.begin(), removed.end(), id) - removed.begin();
    const int position = static_cast<int>(id - before) - 4;
    unsigned right = bars[id].right;
    for (int n = 0; n < 5; ++n) {
        take_out(id);
        id = bars[id].left;
    }
    for (int n = 0; n < 4 && right != 0; ++n) {
        note(right);
        right = bars[right].right;
    }
    return position;
}
// NOLINTEND(readability-identifier-naming, readability-non-const-parameter)
