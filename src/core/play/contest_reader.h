// Reads the input of a contest's problem: words in order, on whatever lines, below any titles.
//
// The first fault is kept with the line of the last word taken. From then on words are empty and
// numbers are their lowest, so a problem's reader needs one check, at its end.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/result.h"
#include "core/text/scanner.h"

namespace wallfit {

// A file's text twice over: plain, for a Scanner, and as it was written, for printing names.
//
// plain_text() folds a curly apostrophe and drops the joiners that Persian spells with. That suits
// numbers and keywords, but would misspell a name.
class WrittenText {
public:
    // Takes and refuses what plain_text() does.
    [[nodiscard]] static Result<WrittenText> read(std::string_view bytes);

    [[nodiscard]] std::string_view plain() const { return plain_; }

    // What stood between these offsets of plain().
    [[nodiscard]] std::string_view written(std::size_t begin, std::size_t end) const;

private:
    std::string written_;
    std::string plain_;
    std::vector<std::size_t> sources_;  // For each byte of plain_, and its end: where in written_.
};

inline constexpr std::size_t kMaxContestBytes = std::size_t{1}
                                                << 20U;  // The largest input has 2 KiB.

// Whether a line at the top, of one word or more, is for people. A line of the input with a slip in
// it is not: it must not be skipped unseen.
using TitleTest = bool (*)(std::span<const std::string_view> words);

[[nodiscard]] bool is_title_above_numbers(std::span<const std::string_view> words);

class ContestReader {
public:
    explicit ContestReader(std::string_view bytes, TitleTest is_title = is_title_above_numbers);
    ContestReader(const ContestReader&) = delete;  // Words view the text that it holds.
    ContestReader& operator=(const ContestReader&) = delete;

    [[nodiscard]] bool has_word() const;
    [[nodiscard]] std::string_view word();          // Empty at the end of the input.
    [[nodiscard]] std::string_view word_on_line();  // Empty at the end of the line.
    [[nodiscard]] std::string_view name();          // As it was written, apostrophes and all.
    [[nodiscard]] int number(std::string_view what, int low, int high);

    void refuse(std::string cause);
    void refuse_word(std::string_view wanted, std::string_view found);

    [[nodiscard]] std::size_t line() const { return scanner_.line(); }

    // The value, unless there was a fault or a word is left over.
    template <class Value>
    [[nodiscard]] Result<Value> finish(Value value) {
        if (has_word()) refuse_word("the end of the input", word());
        if (fault_) return tl::unexpected(*fault_);
        return value;
    }

private:
    [[nodiscard]] bool is_apostrophe_at(std::size_t offset) const;

    WrittenText text_;
    Scanner scanner_{""};
    std::optional<Error> fault_;
};

}  // namespace wallfit
