#include "core/puzzles/ship/contest.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

#include "core/play/contest_reader.h"
#include "core/puzzles/ship/queue.h"
#include "core/text/plain_text.h"
#include "core/text/scanner.h"

namespace wallfit::ship {
namespace {

constexpr int kLargestCrew = 100;

constexpr std::array<std::pair<std::string_view, Wave>, 5> kRoleWaves{
    {{"rat", 0}, {"woman", 1}, {"child", 1}, {"man", 2}, {"captain", kCaptainsWave}}};

struct Member {
    std::string_view name;
    Wave wave = 0;
    std::size_t line = 0;
};

using Crew = std::vector<Member>;

std::optional<Wave> wave_of_role(std::string_view word) {
    for (const auto& [role, wave] : kRoleWaves) {
        if (std::ranges::equal(word, role, {}, to_lower)) return wave;
    }
    return std::nullopt;
}

Member take_member(ContestReader& reader) {
    const std::string_view name = reader.name();
    if (name.empty()) reader.refuse_word("another member of the crew", name);
    const std::string_view role = reader.word_on_line();
    const auto wave = wave_of_role(role);
    if (!wave) reader.refuse_word("rat, woman, child, man or captain after " + quote(name), role);
    return {name, wave.value_or(0), reader.line()};
}

// Nothing if the member may join.
std::optional<std::string> objection_to(const Member& member, const Crew& crew) {
    if (std::ranges::any_of(member.name, [](unsigned char c) { return c < ' '; }))
        return fmt::format("the name {} has a control character", quote(member.name));
    for (const Member& other : crew) {
        if (other.name == member.name)
            return fmt::format("the name {} is also on line {}", quote(member.name), other.line);
        if (other.wave == kCaptainsWave && member.wave == kCaptainsWave)
            return fmt::format("a second captain; the first is on line {}", other.line);
    }
    return std::nullopt;
}

Crew take_crew(ContestReader& reader) {
    Crew crew;
    for (int left = reader.number("the crew's size", 1, kLargestCrew); left > 0; --left) {
        const Member member = take_member(reader);
        if (const auto objection = objection_to(member, crew)) reader.refuse(*objection);
        crew.push_back(member);
    }
    // If more follows, it is the size that is wrong.
    if (!reader.has_word() && std::ranges::count(crew, kCaptainsWave, &Member::wave) == 0)
        reader.refuse("the crew has no captain");
    return crew;
}

std::string leaving_order(Crew crew) {
    std::ranges::stable_sort(crew, {}, &Member::wave);
    std::string names;
    for (const Member& member : crew) names.append(member.name).push_back('\n');
    return names;
}

}  // namespace

Result<std::string> solve(std::string_view input) {
    ContestReader reader(input);
    return reader.finish(take_crew(reader)).map(leaving_order);
}

}  // namespace wallfit::ship
