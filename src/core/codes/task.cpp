#include "core/codes/task.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <variant>

#include "core/homemade/sharing.h"
#include "core/levels/adventure.h"
#include "core/overloaded.h"
#include "core/text/base32.h"
#include "core/text/tr.h"

namespace wallfit {
namespace {

constexpr auto kTaskMark = static_cast<unsigned>(base32::kAlphabet.find('T'));
constexpr unsigned kTaskVersion = 1;
constexpr std::size_t kTaskGroup = 4;

// Each puzzle opens with two digits: a level's number, or one of these.
constexpr std::uint64_t kHomemadeMark = 0;
constexpr std::uint64_t kFirstPracticeMark = 512;

void append_puzzle(base32::Digits& digits, const TaskPuzzle& puzzle) {
    const auto append = [&](auto number, unsigned count) {
        base32::append(digits, static_cast<std::uint64_t>(number), count);
    };
    std::visit(Overloaded{[&](int level) { append(level, 2); },
                          [&](const PracticePuzzle& practice) {
                              const int kind = static_cast<int>(practice.skill) * kHardest +
                                               practice.difficulty - kEasiest;
                              append(kFirstPracticeMark + static_cast<unsigned>(kind), 2);
                              append(practice.seed, 3);
                          },
                          [&](const Homemade& homemade) {
                              const auto own = base32::read(write_long_code(homemade)).value();
                              append(kHomemadeMark, 2);
                              append(own.size(), 2);
                              digits.insert(digits.end(), own.begin(), own.end());
                          }},
               puzzle);
}

// Two checks, since a child may copy the code from the board.
void append_checks(base32::Digits& digits) {
    base32::append(digits, std::accumulate(digits.begin(), digits.end(), 0U), 1);
    digits.push_back(base32::check_digit(digits));
}

// Removes it from the front.
std::optional<TaskPuzzle> take_puzzle(std::span<const unsigned>& digits) {
    const auto take = [&](std::uint64_t wanted) {
        const auto taken = digits.first(std::min(static_cast<std::size_t>(wanted), digits.size()));
        digits = digits.subspan(taken.size());
        return taken;
    };
    const std::uint64_t mark = base32::number_of(take(2));
    if (mark == kHomemadeMark) {
        const auto own =
            read_long_code(base32::write(take(base32::number_of(take(2))), kTaskGroup));
        return own ? std::optional<TaskPuzzle>(*own) : std::nullopt;
    }
    if (mark <= kAllLevels) return static_cast<int>(mark);
    if (mark < kFirstPracticeMark) return std::nullopt;
    const auto kind = static_cast<int>(mark - kFirstPracticeMark);
    if (kind / kHardest > static_cast<int>(Skill::Quest)) return std::nullopt;
    return PracticePuzzle{static_cast<Skill>(kind / kHardest), kind % kHardest + kEasiest,
                          static_cast<std::uint32_t>(base32::number_of(take(3)))};
}

}  // namespace

bool can_be_won(const TaskPuzzle& puzzle) {
    const auto* homemade = std::get_if<Homemade>(&puzzle);
    return !homemade || appraise(*homemade).verdict == Appraisal::Verdict::CanBeWon;
}

std::string write_task_code(const Task& task) {
    base32::Digits digits{kTaskMark, kTaskVersion, static_cast<unsigned>(task.puzzles.size())};
    for (const TaskPuzzle& puzzle : task.puzzles) append_puzzle(digits, puzzle);
    append_checks(digits);
    return base32::write(digits, kTaskGroup);
}

Result<Task> read_task_code(std::string_view code) {
    constexpr std::size_t kHead = 3;
    constexpr std::size_t kChecks = 2;
    const auto digits = base32::read(code);
    if (!digits) return tl::unexpected(digits.error());
    const auto mistyped =
        fail(ErrorCode::Malformed, tr("a character of the code is wrong or missing"));
    if (digits->size() < kHead + kChecks || digits->front() != kTaskMark) return mistyped;
    base32::Digits checked(digits->begin(), digits->end() - kChecks);
    append_checks(checked);
    if (checked != *digits) return mistyped;
    if (checked[1] > kTaskVersion)
        return fail(ErrorCode::TooNew, tr("a newer Wallfit made this code"));

    Task task;
    auto rest = std::span(*digits).subspan(kHead, digits->size() - kHead - kChecks);
    while (!rest.empty() && task.puzzles.size() < kMostTaskPuzzles) {
        auto puzzle = take_puzzle(rest);
        if (!puzzle) return mistyped;
        task.puzzles.push_back(std::move(*puzzle));
    }
    // A task has one code, so writing it again checks the count and every length.
    if (task.puzzles.empty() || base32::read(write_task_code(task)) != *digits) return mistyped;
    return task;
}

bool is_task_code(std::string_view code) {
    const auto digits = base32::read(code);
    return digits && !digits->empty() && digits->front() == kTaskMark;
}

}  // namespace wallfit
