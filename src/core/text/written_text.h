// A file's text twice over: plain, for a Scanner, and as it was written, for printing names.
//
// plain_text() folds a curly apostrophe and drops the joiners that Persian spells with. That suits
// numbers and keywords, but would misspell a name.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "core/result.h"

namespace wallfit {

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

}  // namespace wallfit
