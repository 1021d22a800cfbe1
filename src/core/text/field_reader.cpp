#include "core/text/field_reader.h"

#include <fmt/format.h>

#include <limits>
#include <utility>

#include "core/text/characters.h"
#include "core/text/plain_text.h"
#include "core/text/tr.h"

namespace wallfit {

void FieldReader::expect_format(std::string_view name, int newest_version) {
    if (!take_line("wallfit") || !take(name))
        return refuse({ErrorCode::WrongKind, tr("it does not start with `wallfit {}`", name)});
    if (number("a version", 1, std::numeric_limits<int>::max()) > newest_version)
        refuse({ErrorCode::TooNew, tr("a newer Wallfit wrote this file")});
}

// What follows may be a second file, which must not be dropped in silence.
void FieldReader::expect_end() {
    expect_line("end");
    if (scanner_.find_word()) refuse({.cause = tr("there is more after the last `end`")});
}

bool FieldReader::take_line(std::string_view keyword) {
    if (is_inside_line_ && has_word()) refuse_word(next_word(), tr("the end of the line"));
    Scanner ahead = scanner_;
    if (fault_ || !ahead.find_word() || ahead.next_word_on_line() != keyword) return false;
    scanner_ = ahead;
    is_inside_line_ = true;
    return true;
}

void FieldReader::expect_line(std::string_view keyword) {
    if (take_line(keyword)) return;
    if (!scanner_.find_word()) refuse({.cause = tr("the text is cut short")});
    refuse_word(next_word(), fmt::format("`{}`", keyword));
}

bool FieldReader::take(std::string_view keyword) {
    if (fault_ || next_word() != keyword) return false;
    scanner_.next_word_on_line();
    return true;
}

void FieldReader::expect(std::string_view keyword) {
    if (!take(keyword)) refuse_word(next_word(), fmt::format("`{}`", keyword));
}

bool FieldReader::has_word() const { return !fault_ && !next_word().empty(); }

std::string_view FieldReader::word() {
    if (!has_word()) refuse_word("", tr("a word"));
    return fault_ ? "" : scanner_.next_word_on_line();
}

std::string FieldReader::rest_of_line() {
    std::string words;
    while (has_word()) words.append(words.empty() ? "" : " ").append(word());
    return words;
}

int FieldReader::number(std::string_view what, int low, int high) {
    const std::string_view found = scanner_.next_word_on_line();
    const auto value = to_number(found);
    if (!value || *value < low || *value > high) {
        refuse_word(found, tr("{} from {} to {}", tr(what), low, high));
    }
    return fault_ ? low : *value;
}

void FieldReader::refuse(Error error) {
    if (error.line == 0) error.line = line();
    if (!fault_) fault_ = std::move(error);
}

std::string_view FieldReader::next_word() const { return Scanner(scanner_).next_word_on_line(); }

void FieldReader::refuse_word(std::string_view found, std::string_view wanted) {
    refuse({.cause = tr("expected {}, found {}", wanted,
                        found.empty() ? tr("the end of the line") : quote(found))});
}

bool has_format(std::string_view bytes, std::string_view name) {
    std::string buffer;
    auto opening = plain_text(bytes.substr(0, kSampleBytes), buffer);
    // The sample may end between the two halves of a UTF-16 character.
    if (!opening) opening = plain_text(bytes.substr(0, kSampleBytes - 2), buffer);
    FieldReader reader{Scanner(opening.value_or(""))};
    return reader.take_line("wallfit") && reader.take(name);
}

}  // namespace wallfit
