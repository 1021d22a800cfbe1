// Holds a game file's answers against the wall's, as the contest's driver does.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "core/wall/game_file.h"

namespace wallfit {

struct Mismatch {
    std::uint32_t line = 0;
    Answer expected = 0;  // The file's.
    Answer right = 0;

    bool operator==(const Mismatch&) const = default;
};

struct CaseScore {
    std::optional<Mismatch> first_mismatch;
    std::size_t unanswered = 0;  // Matches with no answer to compare with.
    std::uint32_t first_unanswered_line = 0;

    [[nodiscard]] bool passed() const { return !first_mismatch && unanswered == 0; }
};

// A verdict for each case, up to the number that the header declares.
[[nodiscard]] std::vector<CaseScore> judge(const GameFile& game);

struct Judgement {
    std::int32_t mark = 0;
    std::vector<CaseScore> cases;
};

// Calls `work` with each index below `count`, perhaps on several threads, and waits for them all.
using WorkSharer =
    std::function<void(std::size_t count, const std::function<void(std::size_t)>& work)>;

// Judges each command as soon as it is read, which spares the memory for all the others. Nothing
// unless the contest's driver could read the file and its header is true: others need read_game().
// With a sharer, a large file is judged in parts.
[[nodiscard]] std::optional<Judgement> judge_while_reading(std::string_view bytes,
                                                           const WorkSharer& sharer = {});

}  // namespace wallfit
