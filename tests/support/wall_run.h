// A run of a level of the wall, with its position's questions at hand.
#pragma once

#include "core/levels/wall_level.h"
#include "core/records/saved_level.h"

namespace wallfit {

struct Judged {
    std::optional<MistakeKind> mistake;

    bool operator==(const Judged&) const = default;
    bool operator==(MistakeKind kind) const { return mistake == kind; }
};
inline constexpr Judged kRight;

class WallRun : public PuzzleRun {
public:
    explicit WallRun(PuzzleRun run) : PuzzleRun(std::move(run)) {}
    explicit WallRun(const Level& level) : PuzzleRun(run_of(saved_level_of(level))) {}

    using PuzzleRun::play;
    [[nodiscard]] Result<Judged> play(const WallMove& move) {
        return play(words_of(move)).map([&](Ruling ruling) {
            return ruling == Ruling::Miss ? Judged{story().back().mistake} : kRight;
        });
    }

    [[nodiscard]] const WallLevel* operator->() const { return &as_wall_level(*state()); }
};

}  // namespace wallfit
