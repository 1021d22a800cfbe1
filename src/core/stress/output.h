// What a program prints, less the bulk: a debug print at each step may come to gigabytes.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace wallfit::stress {

// The points for a case in the games that a program is given. No debug print is likely to end in
// it.
inline constexpr int kOddMark = 700'907;

struct Scores {
    std::vector<bool> passes;     // Of cases 1, 2 and so on, as far as they were printed.
    bool has_other_text = false;  // Debug prints, say.
};

class Output {
public:
    Output() = default;
    explicit Output(std::string_view text) { take(text); }

    void take(std::string_view bytes);

    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] const std::string& start() const { return start_; }

    // The driver's `#1 100` or `#1 0`, at the ends of lines. A debug print may look just the same,
    // so a case fails only if its full marks are nowhere after those of the case before.
    [[nodiscard]] Scores scores(std::size_t cases, int full_mark) const;

private:
    struct Score {
        std::size_t case_number = 0;
        int mark = 0;

        bool operator==(const Score&) const = default;
    };

    void end_line();

    std::size_t size_ = 0;
    std::string start_;
    std::string line_end_;  // Of the line that is being printed.
    std::vector<Score> scores_;
    bool has_other_text_ = false;
};

}  // namespace wallfit::stress
