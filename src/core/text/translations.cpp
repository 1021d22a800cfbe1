#include "core/text/translations.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <utility>

#include "core/text/characters.h"
#include "core/text/plain_text.h"
#include "core/text/scanner.h"

namespace wallfit {
namespace {

using Term = std::uint64_t;

// Real rules are far shorter, and this bounds the recursion.
constexpr std::size_t kLongestExpression = 400;

struct Operator {
    std::string_view sign;
    int rank;
    Term (*apply)(Term, Term);
};

// A sign comes before any other that it begins with.
constexpr auto kOperators = std::to_array<Operator>({
    {"||", 1, [](Term a, Term b) { return static_cast<Term>(a != 0 || b != 0); }},
    {"&&", 2, [](Term a, Term b) { return static_cast<Term>(a != 0 && b != 0); }},
    {"==", 3, [](Term a, Term b) { return static_cast<Term>(a == b); }},
    {"!=", 3, [](Term a, Term b) { return static_cast<Term>(a != b); }},
    {"<=", 4, [](Term a, Term b) { return static_cast<Term>(a <= b); }},
    {">=", 4, [](Term a, Term b) { return static_cast<Term>(a >= b); }},
    {"<", 4, [](Term a, Term b) { return static_cast<Term>(a < b); }},
    {">", 4, [](Term a, Term b) { return static_cast<Term>(a > b); }},
    {"+", 5, [](Term a, Term b) { return a + b; }},
    {"-", 5, [](Term a, Term b) { return a - b; }},
    {"*", 6, [](Term a, Term b) { return a * b; }},
    {"/", 6, [](Term a, Term b) { return b == 0 ? 0 : a / b; }},
    {"%", 6, [](Term a, Term b) { return b == 0 ? 0 : a % b; }},
});

class PluralExpression {
public:
    PluralExpression(std::string_view text, Term n) : rest_(text), n_(n) {}

    std::optional<Term> evaluate() {
        const Term value = choice();
        return is_sound_ && !take_blanks() ? std::optional(value) : std::nullopt;
    }

private:
    // True if something follows them.
    bool take_blanks() {
        rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t"), rest_.size()));
        return !rest_.empty();
    }

    bool take(std::string_view sign) {
        if (!take_blanks() || !rest_.starts_with(sign)) return false;
        rest_.remove_prefix(sign.size());
        return true;
    }

    void expect(std::string_view sign) { is_sound_ = take(sign) && is_sound_; }

    Term choice() {
        const Term condition = operation(1);
        if (!take("?")) return condition;
        const Term if_true = choice();
        expect(":");
        const Term if_false = choice();
        return condition != 0 ? if_true : if_false;
    }

    Term operation(int least_rank) {
        Term value = operand();
        while (take_blanks()) {
            const auto next = std::ranges::find_if(
                kOperators, [&](const Operator& known) { return rest_.starts_with(known.sign); });
            if (next == kOperators.end() || next->rank < least_rank) break;
            expect(next->sign);
            value = next->apply(value, operation(next->rank + 1));
        }
        return value;
    }

    Term operand() {
        if (take("n")) return n_;
        if (take("!")) return static_cast<Term>(operand() == 0);
        Term value = 0;
        if (take("(")) {
            value = choice();
            expect(")");
            return value;
        }
        const auto read = std::from_chars(rest_.data(), rest_.data() + rest_.size(), value);
        is_sound_ = is_sound_ && read.ec == std::errc{};
        rest_.remove_prefix(static_cast<std::size_t>(read.ptr - rest_.data()));
        return value;
    }

    std::string_view rest_;
    Term n_;
    bool is_sound_ = true;
};

std::string_view without_blanks(std::string_view text) {
    constexpr std::string_view kBlanks = " \t\r";
    text.remove_prefix(std::min(text.find_first_not_of(kBlanks), text.size()));
    return text.substr(0, text.find_last_not_of(kBlanks) + 1);
}

std::optional<std::string> unquoted(std::string_view quoted) {
    if (!quoted.starts_with('"')) return std::nullopt;
    std::string text;
    for (std::size_t at = 1; at < quoted.size(); ++at) {
        if (quoted[at] == '"') return at + 1 == quoted.size() ? std::optional(text) : std::nullopt;
        const bool is_escaped = quoted[at] == '\\' && ++at < quoted.size();
        const char letter = quoted[std::min(at, quoted.size() - 1)];
        const std::size_t control =
            is_escaped ? std::string_view("ntr").find(letter) : std::string_view::npos;
        text += control == std::string_view::npos ? letter : std::string_view("\n\t\r")[control];
    }
    return std::nullopt;
}

// What follows `name` in the header, up to the first of `ends`.
std::optional<std::string> header_field(std::string_view header, std::string_view name,
                                        std::string_view ends) {
    const std::size_t at = header.find(name);
    if (at == std::string_view::npos) return std::nullopt;
    header.remove_prefix(at + name.size());
    return std::string(without_blanks(header.substr(0, header.find_first_of(ends))));
}

class PoReader {
public:
    Result<Translations> read(std::string_view text) && {
        while (!text.empty()) {
            const std::size_t end = std::min(text.find('\n'), text.size());
            ++line_;
            if (const auto taken = take_line(without_blanks(text.substr(0, end))); !taken)
                return tl::unexpected(taken.error());
            text.remove_prefix(std::min(end + 1, text.size()));
        }
        if (const auto filed = file_entry(); !filed) return tl::unexpected(filed.error());
        if (!has_entries_) return fail(ErrorCode::WrongKind, "this holds no translations");
        return std::move(translations_);
    }

private:
    struct Entry {
        std::size_t line = 0;  // Of its msgid.
        std::string english;
        std::string plural;
        std::optional<std::string> context;
        std::vector<std::string> forms;
        bool is_fuzzy = false;
    };

    Result<void> take_line(std::string_view line) {
        if (line.empty()) return {};
        const std::string_view keyword = line.substr(0, line.find_first_of(" \t\""));
        const bool is_comment = line.starts_with('#');
        if (!entry_.forms.empty() && (is_comment || keyword == "msgid" || keyword == "msgctxt")) {
            if (auto filed = file_entry(); !filed) return filed;
        }
        if (line.starts_with("#,")) entry_.is_fuzzy = line.find("fuzzy") != std::string_view::npos;
        if (line.starts_with("#~")) entry_.is_fuzzy = false;  // That mark was the obsolete entry's.
        if (is_comment) return {};

        if (!keyword.empty()) field_ = field_named(keyword);
        if (!field_)
            return fail(ErrorCode::Malformed, "expected msgid or msgstr, found " + quote(line),
                        line_);
        const auto text = unquoted(without_blanks(line.substr(keyword.size())));
        if (!text)
            return fail(ErrorCode::Malformed, "expected one text in straight double quotes", line_);
        if (!is_utf8(*text))
            return fail(ErrorCode::Malformed, "this is not UTF-8 text; save the .po file as UTF-8",
                        line_);
        *field_ += *text;
        return {};
    }

    std::string* field_named(std::string_view keyword) {
        if (keyword == "msgctxt") return &entry_.context.emplace();
        if (keyword == "msgid" && std::exchange(entry_.line, line_) == 0) return &entry_.english;
        if (entry_.line == 0) return nullptr;
        if (keyword == "msgid_plural") return &entry_.plural;
        const bool is_next_form =
            keyword == "msgstr[" + std::to_string(entry_.forms.size()) + "]" ||
            (keyword == "msgstr" && entry_.forms.empty());
        return is_next_form ? &entry_.forms.emplace_back() : nullptr;
    }

    Result<void> file_entry() {
        Entry entry = std::exchange(entry_, {});
        field_ = nullptr;
        if (entry.line == 0) return {};
        if (entry.forms.empty())
            return fail(ErrorCode::Malformed, "this msgid has no msgstr", entry.line);
        has_entries_ = true;
        if (entry.english.empty()) return take_header(entry);
        if (!entry.is_fuzzy && !entry.context &&
            std::ranges::none_of(entry.forms, &std::string::empty))
            translations_.forms[entry.english] = std::move(entry.forms);
        return {};
    }

    Result<void> take_header(const Entry& entry) {
        const std::string header = "\n" + entry.forms.front();
        const std::string charset = header_field(header, "charset=", "\n").value_or("UTF-8");
        if (charset != "UTF-8" && charset != "utf-8" && charset != "CHARSET")
            return fail(ErrorCode::Malformed, "the charset must be UTF-8, not " + quote(charset),
                        entry.line);
        if (const auto language = header_field(header, "\nLanguage:", "\n"); language > "")
            translations_.language = *language;
        const auto rule = header_field(header, "plural=", ";\n");
        // The second is what a new file holds until its editor fills it in.
        if (!rule || rule == "EXPRESSION") return {};
        if (!form_by_rule(*rule, 1))
            return fail(ErrorCode::Malformed, "the plural rule is malformed", entry.line);
        translations_.plural_rule = *rule;
        return {};
    }

    Translations translations_;
    Entry entry_;
    std::string* field_ = nullptr;  // What a line of just a text continues.
    std::size_t line_ = 0;
    bool has_entries_ = false;
};

}  // namespace

std::optional<std::uint64_t> form_by_rule(std::string_view expression, std::uint64_t n) {
    if (expression.size() > kLongestExpression) return std::nullopt;
    return PluralExpression(expression, n).evaluate();
}

std::string_view Translations::of(std::string_view english) const {
    const auto found = forms.find(english);
    return found == forms.end() ? english : found->second.front();
}

std::string_view Translations::of(std::string_view one, std::string_view many,
                                  std::uint64_t count) const {
    const auto found = forms.find(one);
    if (found == forms.end()) return count == 1 ? one : many;
    const std::uint64_t form = form_by_rule(plural_rule, count).value_or(0);
    const auto last = std::uint64_t{found->second.size() - 1};
    return found->second[static_cast<std::size_t>(std::min(form, last))];
}

Result<Translations> read_po(std::string_view bytes) {
    std::string buffer;
    const auto text = as_utf8(bytes, buffer);
    if (!text) return tl::unexpected(text.error());
    if (text->find('\0') != std::string_view::npos)
        return fail(ErrorCode::WrongKind, "this is not UTF-8 text; save the .po file as UTF-8");
    return PoReader().read(*text);
}

std::string fill_in(std::string_view pattern, std::span<const std::string> values) {
    const bool runs_leftwards = has_right_to_left_letter(pattern);
    const auto set_apart = [&](const std::string& value) {
        const bool mingles = runs_leftwards ? !std::ranges::all_of(value, is_digit)
                                            : has_right_to_left_letter(value);
        if (!mingles) return value;
        std::string isolated;
        append_utf8(isolated, kIsolateStart);
        append_utf8(isolated += value, kIsolateEnd);
        return isolated;
    };
    std::string text;
    // A text runs as its first letter does, which may be the W of Wallfit.
    if (runs_leftwards && !has_right_to_left_letter(pattern.substr(0, 2)))
        append_utf8(text, kRightToLeftMark);
    for (std::size_t next = 0; !pattern.empty();) {
        const bool is_numbered =
            pattern.size() > 2 && pattern[0] == '{' && is_digit(pattern[1]) && pattern[2] == '}';
        std::size_t value =
            is_numbered ? static_cast<std::size_t>(pattern[1] - '0') : values.size();
        if (pattern.starts_with("{}")) value = next++;
        const bool is_place = value < values.size();
        text += is_place ? set_apart(values[value]) : std::string(1, pattern.front());
        pattern.remove_prefix(is_place ? pattern.find('}') + 1 : 1);
    }
    return text;
}

}  // namespace wallfit
