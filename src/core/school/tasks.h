// Who has which task, and how far they are with it. A profile has a setting for each of its tasks,
// and a bookmark for each puzzle that was begun. The grown-ups' tasks go to every child of their
// computer.
#pragma once

#include <chrono>
#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "core/codes/task.h"
#include "core/school/needs.h"

namespace wallfit {

struct GivenTask {
    Task task;
    std::string code;
    int turn = 0;  // Higher for a later one, whatever the clock said.
    Day day;
    bool is_put_away = false;

    [[nodiscard]] bool is_current(Day today) const { return today <= day + std::chrono::weeks(4); }
    [[nodiscard]] std::string id() const { return fingerprint_of(code); }
    [[nodiscard]] TaskPlace place_of(std::size_t index) const {
        return {id(), static_cast<int>(index) + 1};
    }
};

// The latest first, each once, and without those that the grown-ups have put away and nobody has
// opened since.
[[nodiscard]] std::vector<GivenTask> tasks_of(const Profile& grown_ups,
                                              std::span<const Profile> children);
[[nodiscard]] std::vector<GivenTask> tasks_for(const Profile& grown_ups, const Profile& child);

// Each of these notes it in a change. The first makes it later than any task of those profiles.
void give_task(ProfileChange& change, const Task& task, Day today, const Profile& grown_ups,
               std::span<const Profile> children);
void keep_task(ProfileChange& change, const GivenTask& given);

// 0 until it is won.
[[nodiscard]] int stars_in(const Profile& child, const TaskPlace& place);

// Null until it is begun.
[[nodiscard]] const ReportEntry* entry_in(const ChildReport& child, const TaskPlace& place);

// A child is stuck who has struggled with a puzzle and left it, or with half of those tried.
[[nodiscard]] std::vector<ChildNeeds> needs_in(const Report& report, const GivenTask& given);

// What a child hands in, of a whole profile: every result, and the games that a teacher may want
// to watch.
[[nodiscard]] Profile work_to_hand_in(Profile child);

}  // namespace wallfit
