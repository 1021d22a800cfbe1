#include "core/levels/adventure.h"

#include <algorithm>
#include <numeric>
#include <span>
#include <string>

#include "core/levels/level_text.h"

namespace wallfit {
namespace {

constexpr int kLevelsVersion = 2;
constexpr std::size_t kOpenAhead = 2;

// Those after the furthest finished world come first, then those that were skipped.
std::vector<int> levels_to_win(const Stars& stars, World trail) {
    std::vector<int> numbers = levels_on_trail(trail);
    const auto ends_a_finished_world = [&](int number) {
        return number == last_level_of(world_of(number)) && stars.contains(number);
    };
    std::ranges::rotate(
        numbers, std::find_if(numbers.rbegin(), numbers.rend(), ends_a_finished_world).base());
    std::erase_if(numbers, [&](int number) { return stars.contains(number); });
    return numbers;
}

}  // namespace

std::vector<int> levels_on_trail(World world) {
    std::vector<int> numbers(is_of_adventure(world) ? kAdventureLevels : kLevelsPerWorld);
    std::iota(numbers.begin(), numbers.end(), is_of_adventure(world) ? 1 : first_level_of(world));
    return numbers;
}

Result<std::vector<Level>> read_levels(std::string_view text) {
    FieldReader reader{Scanner(text)};
    reader.expect_format("levels", kLevelsVersion);
    std::vector<Level> levels;
    for (const int number : levels_on_trail(World::Meadow)) {
        reader.expect_line("level");
        reader.expect(std::to_string(number));
        levels.push_back(take_level(reader, LevelSource::Trusted));
    }
    reader.expect_end();
    if (reader.fault()) return tl::unexpected(*reader.fault());
    return levels;
}

bool is_finished(const Stars& stars, World world) { return stars.contains(last_level_of(world)); }

bool is_open(const Stars& stars, int number) {
    if (number < 1 || number > kAllLevels) return false;
    if (stars.contains(number) || is_finished(stars, world_of(number))) return true;
    const std::vector<int> to_win = levels_to_win(stars, world_of(number));
    const auto ahead = std::span(to_win).first(std::min(to_win.size(), kOpenAhead));
    return std::ranges::any_of(ahead, [number](int next) {
        return number == next || number == last_level_of(world_of(next));
    });
}

int next_level(const Stars& stars, World trail) {
    const std::vector<int> numbers = levels_to_win(stars, trail);
    return numbers.empty() ? levels_on_trail(trail).back() : numbers.front();
}

}  // namespace wallfit
