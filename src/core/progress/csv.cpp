#include "core/progress/csv.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <string_view>

#include "core/progress/suggestion.h"
#include "core/progress/trophies.h"
#include "core/text/scanner.h"

namespace wallfit {
namespace {

// Without the byte-order mark, Excel reads the file in the system's 8-bit encoding.
constexpr std::string_view kCsvHeader =
    "\xEF\xBB\xBF"
    "name,puzzle,skill,attempts,solved,solved_without_hints,percent_without_hints,seconds_played,"
    "hints,mirror_image,off_by_one,not_rightmost,other_mistakes,stars,difficulty,last_played,"
    "practise_next,profile,best_score\r\n";

// As a formula, or as a number or date such as 007 or 1/2.
bool would_be_evaluated(std::string_view text) {
    constexpr auto kOpeners = std::to_array<std::string_view>(
        {"=", "+", "-", "@", "\t", "\r", "\n", "＝", "＋", "－", "＠"});
    text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
    const auto opens = [&](std::string_view opener) { return text.starts_with(opener); };
    const bool is_numeric =
        std::ranges::any_of(text, is_digit) &&
        text.find_first_not_of("0123456789 .,:/-+%$()eE") == std::string_view::npos;
    return is_numeric || std::ranges::any_of(kOpeners, opens);
}

// Always in quotes, since some spreadsheets also split at semicolons and tabs.
std::string text_cell(std::string_view text) {
    std::string cell = would_be_evaluated(text) ? "\"'" : "\"";
    for (const char c : text) cell.append(c == '"' ? 2 : 1, c);
    return cell + '"';
}

int stars_in_levels_of(const Profile& profile, Skill skill) {
    int stars = 0;
    for (const auto& [level, earned] : profile.stars) {
        if (skill_of(world_of(level)) == skill) stars += earned;
    }
    return stars;
}

// Whole numbers only, so that no decimal mark can be misread.
std::string csv_row(const ChildReport& child, Skill skill, bool is_suggested) {
    const Totals totals = totals_of(child, skill);
    const bool has_played = totals.last_played.has_value();
    return fmt::format(
        "{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{}\r\n", text_cell(child.profile.name),
        kind_of(skill).puzzle, name_of(skill), totals.attempts, totals.solved, totals.unaided,
        has_played ? std::to_string(totals.percent(totals.unaided)) : "", totals.seconds,
        totals.hints, fmt::join(totals.mistakes, ","), stars_in_levels_of(child.profile, skill),
        is_bag_game(skill) ? "" : std::to_string(difficulty_to_set(child, skill)),
        has_played ? iso_date(*totals.last_played) : "", is_suggested ? "yes" : "",
        text_cell(child.profile.id),
        skill == Skill::Endless && has_played ? std::to_string(best_score(child.profile)) : "");
}

}  // namespace

std::string write_csv(const Report& report) {
    std::string text(kCsvHeader);
    for (const ChildReport& child : report.children) {
        const Skill suggested = suggest(child).skill;
        for (std::size_t index = 0; index < kSkillCount; ++index) {
            const auto skill = static_cast<Skill>(index);
            text += csv_row(child, skill, skill == suggested);
        }
    }
    return text;
}

}  // namespace wallfit
