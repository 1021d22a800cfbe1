#include "core/play/contest_reader.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/text/characters.h"
#include "core/text/plain_text.h"

namespace wallfit {
namespace {

// A text of nothing but titles is left whole, so that its first word gets the blame.
Scanner below_titles(const Scanner& top, TitleTest is_title) {
    for (Scanner scanner = top; scanner.find_word();) {
        const Scanner line = scanner;
        std::vector<std::string_view> words;
        for (auto word = scanner.next_word_on_line(); !word.empty();
             word = scanner.next_word_on_line())
            words.push_back(word);
        if (!is_title(words)) return line;
    }
    return top;
}

}  // namespace

Result<WrittenText> WrittenText::read(std::string_view bytes) {
    std::string buffer;
    const auto plain_size = plain_text(bytes, buffer).map(&std::string_view::size);
    if (!plain_size) return tl::unexpected(plain_size.error());

    WrittenText text;
    text.written_ = as_utf8(bytes, buffer).value_or("");
    for (std::string_view rest = text.written_; !rest.empty();) {
        const std::size_t source = text.written_.size() - rest.size();
        move_plain_character(rest, text.plain_);
        text.sources_.resize(text.plain_.size(), source);
    }
    text.sources_.push_back(text.written_.size());
    text.plain_.resize(*plain_size);  // Without a final Ctrl-Z.
    return text;
}

std::string_view WrittenText::written(std::size_t begin, std::size_t end) const {
    return std::string_view(written_).substr(sources_[begin], sources_[end] - sources_[begin]);
}

bool is_title_above_numbers(std::span<const std::string_view> words) {
    if (is_whole_number(words[0]) || std::ranges::all_of(words, is_meant_as_number)) return false;
    // "Input 1" is a title, but "4x 4" and "Input: 4 4" are not.
    const std::size_t numbers_of_a_slip = is_digit(words[0].front()) ? 1 : 2;
    const auto rest = words.subspan(1);
    return rest.size() < numbers_of_a_slip || !std::ranges::all_of(rest, is_whole_number);
}

ContestReader::ContestReader(std::string_view bytes, TitleTest is_title) {
    auto text = bytes.size() <= kMaxContestBytes
                    ? WrittenText::read(bytes)
                    : fail(ErrorCode::TooLarge, "the file is over 1 MiB, too large for a puzzle");
    if (!text) {
        fault_ = text.error();
        return;
    }
    text_ = std::move(*text);
    scanner_ = below_titles(Scanner(text_.plain()), is_title);
    if (!has_word()) fault_ = Error{ErrorCode::WrongKind, "the input is empty", 1};
}

bool ContestReader::has_word() const { return !fault_ && Scanner(scanner_).find_word(); }

std::string_view ContestReader::word() {
    if (has_word()) scanner_.find_word();
    return word_on_line();
}

std::string_view ContestReader::word_on_line() {
    return fault_ ? "" : scanner_.next_word_on_line();
}

// The scanner cuts at quotes. An apostrophe belongs to the name, unless a pair of them encloses it.
std::string_view ContestReader::name() {
    const std::string_view first = word();
    if (first.empty()) return first;
    const std::size_t begin = scanner_.offset() - first.size();
    while (is_apostrophe_at(scanner_.offset())) {
        Scanner ahead = scanner_;
        const std::string_view part = ahead.next_word_on_line();
        if (part.empty() || ahead.offset() - part.size() != scanner_.offset() + 1) break;
        scanner_ = ahead;
    }
    const std::size_t end = scanner_.offset();
    const bool opens = begin > 0 && is_apostrophe_at(begin - 1);
    const bool closes = is_apostrophe_at(end);
    const std::string_view name =
        text_.written(opens && !closes ? begin - 1 : begin, closes && !opens ? end + 1 : end);
    if (!is_utf8(name)) refuse("this name is not UTF-8 text; save the file as UTF-8");
    return name;
}

int ContestReader::number(std::string_view what, int low, int high) {
    const std::string_view found = word();
    if (const auto value = to_number(found); value && *value >= low && *value <= high)
        return *value;
    refuse_word(fmt::format("{} from {} to {}", what, low, high), found);
    return low;
}

void ContestReader::refuse(std::string cause) {
    if (!fault_) fault_ = Error{ErrorCode::Malformed, std::move(cause), line()};
}

void ContestReader::refuse_word(std::string_view wanted, std::string_view found) {
    const char* const end = has_word() ? "the end of the line" : "the end of the input";
    refuse(fmt::format("expected {}, found {}", wanted, found.empty() ? end : quote(found)));
}

bool ContestReader::is_apostrophe_at(std::size_t offset) const {
    if (offset >= text_.plain().size()) return false;
    const std::string_view mark = text_.written(offset, offset + 1);
    return mark == "'" || mark == "’" || mark == "‘";
}

}  // namespace wallfit
