#include "core/play/word_reader.h"

#include <fmt/format.h>

#include <utility>

#include "core/text/plain_text.h"
#include "core/text/scanner.h"

namespace wallfit {

WordReader::WordReader(std::string_view line) : FieldReader(Scanner(line)), line_(line) {
    if (line.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789.- ") != std::string_view::npos)
        refuse("only small letters, digits, dots, dashes and spaces are allowed");
}

void WordReader::refuse(std::string cause, ErrorCode code) {
    FieldReader::refuse({code, std::move(cause)});
}

std::size_t WordReader::take_index(std::string_view what, std::span<const std::string_view> names) {
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (take(names[index])) return index;
    }
    refuse(fmt::format("expected {}, found {}", what, has_word() ? quote(word()) : "nothing"));
    return 0;
}

// The fault has no line: the reader of the record knows it.
Result<void> WordReader::check_end() {
    if (has_word()) refuse("there are too many words");
    if (fault()) return fail(fault()->code, fault()->cause);
    return {};
}

void WordReader::check_spelling(std::string_view proper) {
    if (proper != line_) refuse(fmt::format("expected `{}`, found {}", proper, quote(line_)));
}

}  // namespace wallfit
