// Reads text whose lines each start with a keyword. The first fault is kept with its line, and
// from then on nothing more is taken, so a format's reader needs one check at its end.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "core/result.h"
#include "core/text/scanner.h"

namespace wallfit {

class FieldReader {
public:
    explicit FieldReader(Scanner scanner) : scanner_(scanner) {}

    // Each of our own formats opens with `wallfit NAME VERSION`, and closes with `end`.
    void expect_format(std::string_view name, int newest_version);
    void expect_end();

    // Moves to the next line if it starts with the keyword. Words left on this one are a fault.
    [[nodiscard]] bool take_line(std::string_view keyword);
    void expect_line(std::string_view keyword);

    // The rest stay within the line.
    [[nodiscard]] bool take(std::string_view keyword);
    void expect(std::string_view keyword);
    [[nodiscard]] bool has_word() const;
    [[nodiscard]] std::string_view word();
    [[nodiscard]] std::string rest_of_line();  // Its words, a space between each.

    // Gives `low` after a fault. `what` is translated, if it was marked for that.
    [[nodiscard]] int number(std::string_view what, int low, int high);

    // Blames this line, unless the error names one.
    void refuse(Error error);

    [[nodiscard]] std::size_t line() const { return scanner_.line(); }
    [[nodiscard]] const std::optional<Error>& fault() const { return fault_; }

private:
    [[nodiscard]] std::string_view next_word() const;
    void refuse_word(std::string_view found, std::string_view wanted);

    Scanner scanner_;
    std::optional<Error> fault_;
    bool is_inside_line_ = false;
};

// Whether the file opens with `wallfit NAME`, however it was saved or pasted.
[[nodiscard]] bool has_format(std::string_view bytes, std::string_view name);

}  // namespace wallfit
