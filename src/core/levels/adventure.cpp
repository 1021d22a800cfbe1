#include "core/levels/adventure.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/levels/deal_code.h"
#include "core/levels/level_text.h"

namespace wallfit {
namespace {

constexpr int kLevelsVersion = 1;
constexpr std::size_t kOpenAhead = 2;

// Those after the furthest finished world come first, then those that were skipped.
std::vector<int> levels_to_win(const Stars& stars, Skill trail) {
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

std::vector<int> levels_on_trail(Skill world) {
    std::vector<int> numbers;
    for (const LevelKind& kind : kLevelKinds) {
        for (int level = 0; level < kLevelsPerWorld && kind.puzzle == kind_of(world).puzzle;
             ++level)
            numbers.push_back(kind.first_level + level);
    }
    return numbers;
}

Result<std::vector<Level>> read_levels(std::string_view text) {
    return read_adventure(text).map([](const std::vector<Deal>& deals) {
        std::vector<Level> levels(deals.size());
        std::ranges::transform(deals, levels.begin(), &Deal::level);
        return levels;
    });
}

Result<std::vector<Deal>> read_adventure(std::string_view text) {
    FieldReader reader{Scanner(text)};
    reader.expect_format("levels", kLevelsVersion);
    std::vector<Deal> deals;
    for (const int number : levels_on_trail(Skill::FillGap)) {
        reader.expect_line("level");
        reader.expect(std::to_string(number));
        const std::size_t line = reader.line();
        reader.expect("code");
        const auto order = read_code(reader.word());
        if (!order) reader.refuse(order.error());
        deals.push_back(
            {take_level(reader, LevelSource::Trusted), write_code(order.value_or(DealOrder{}))});
        if (deals.back().level.skill != world_of(number)) {
            reader.refuse({.cause = "the level's skill is not that of its world", .line = line});
        }
    }
    reader.expect_end();
    if (reader.fault()) return tl::unexpected(*reader.fault());
    return deals;
}

std::string write_adventure(std::span<const Deal> deals) {
    std::string text = fmt::format("wallfit levels {}\n", kLevelsVersion);
    const std::vector<int> numbers = levels_on_trail(Skill::FillGap);
    for (std::size_t place = 0; const auto& [level, code] : deals)
        text +=
            fmt::format("\nlevel {} code {}\n{}", numbers.at(place++), code, write_level(level));
    return text + "\nend\n";
}

bool is_finished(const Stars& stars, Skill world) { return stars.contains(last_level_of(world)); }

bool is_open(const Stars& stars, int number) {
    if (number < 1 || number > kAllLevels) return false;
    if (stars.contains(number) || is_finished(stars, world_of(number))) return true;
    const std::vector<int> to_win = levels_to_win(stars, world_of(number));
    const auto ahead = std::span(to_win).first(std::min(to_win.size(), kOpenAhead));
    return std::ranges::any_of(ahead, [number](int next) {
        return number == next || number == last_level_of(world_of(next));
    });
}

int next_level(const Stars& stars, Skill trail) {
    const std::vector<int> numbers = levels_to_win(stars, trail);
    return numbers.empty() ? levels_on_trail(trail).back() : numbers.front();
}

}  // namespace wallfit
