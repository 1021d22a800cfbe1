// What a reader promises of any input, and the list of the promises that it broke.
#pragma once

#include <string>
#include <string_view>

#include "core/result.h"
#include "tests/fuzz/targets.h"

namespace wallfit::fuzz {

class Promises {
public:
    explicit Promises(std::string_view input) : input_(input) {}

    void expect(bool is_kept, std::string_view promise);

    // It names a line that the input has, and its cause can be shown.
    void expect_clear(const Error& error);

    template <class Value>
    bool expect_value_or_clear_error(const Result<Value>& result) {
        if (!result) expect_clear(result.error());
        return result.has_value();
    }

    // Short ASCII text must give the same `result` when `read` gets it in UTF-16.
    template <class Value, class Read>
    void expect_same_in_utf16(const Value& result, Read read) {
        if (const std::string wide = input_in_utf16(); !wide.empty())
            expect(read(wide) == result, "UTF-16 reads as ASCII does");
    }

    [[nodiscard]] const Broken& broken() const { return broken_; }

private:
    [[nodiscard]] std::string input_in_utf16() const;  // Empty for other text.

    std::string_view input_;
    Broken broken_;
};

[[nodiscard]] Broken check_game_file(std::string_view bytes);
[[nodiscard]] Broken check_contest_input(std::string_view bytes);
[[nodiscard]] Broken check_record(std::string_view bytes);
[[nodiscard]] Broken check_shared_puzzle(std::string_view bytes);
[[nodiscard]] Broken check_profile_file(std::string_view bytes);
[[nodiscard]] Broken check_class_list(std::string_view bytes);
[[nodiscard]] Broken check_translations(std::string_view bytes);

}  // namespace wallfit::fuzz
