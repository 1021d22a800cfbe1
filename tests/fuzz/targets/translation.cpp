// .po files, their plural rules, and the filling in of their sentences.
#include <algorithm>
#include <array>
#include <limits>

#include "core/text/characters.h"
#include "core/text/translations.h"
#include "tests/core/support/texts.h"
#include "tests/fuzz/targets/promises.h"

namespace wallfit::fuzz {
namespace {

constexpr auto kCounts =
    std::to_array<std::uint64_t>({0, 1, 2, 11, 21, std::numeric_limits<std::uint64_t>::max()});

std::string po_text(const std::string& text) {
    std::string escaped = " \"";
    for (const char c : text) {
        if (c == '\\' || c == '"' || c == '\n') escaped += '\\';
        escaped += c == '\n' ? 'n' : c;
    }
    return escaped + "\"\n";
}

// The game never writes a catalogue, so this plain writer is the reader's twin.
std::string write_po(const Translations& translations) {
    std::string text = "msgid \"\"\nmsgstr \"\"\n";
    for (const auto& [english, forms] : translations.forms) {
        text += "msgid" + po_text(english);
        for (std::size_t form = 0; form < forms.size(); ++form)
            text += "msgstr[" + std::to_string(form) + "]" + po_text(forms[form]);
    }
    return text;
}

void check_sentence(const std::string& sentence, Promises& promises) {
    // No catalogue has a zero byte, so it can stand in for a value.
    const std::string mark(1, '\0');
    const std::string braces = "{}{1}";
    const std::string filled = fill_in(sentence, std::array{braces, braces});
    promises.expect(filled == replaced(fill_in(sentence, std::array{mark, mark}), mark, braces),
                    "a value is never searched for places");
    promises.expect(fill_in(sentence, {}) == sentence, "with no values a sentence stays as it is");
    promises.expect(is_utf8(filled), "a sentence is UTF-8");
}

}  // namespace

Broken check_translations(std::string_view bytes) {
    Promises promises(bytes);
    const Result<Translations> read = read_po(bytes);
    if (!promises.expect_value_or_clear_error(read)) return promises.broken();
    const Result<Translations> again = read_po(write_po(*read));
    promises.expect(again && again->forms == read->forms,
                    "translations read back as they were written");
    for (const std::uint64_t count : kCounts) {
        promises.expect(form_by_rule(read->plural_rule, count).has_value(),
                        "a plural rule gives a form for every count");
    }
    for (const auto& [english, forms] : read->forms) {
        for (const std::uint64_t count : kCounts) {
            promises.expect(std::ranges::count(forms, read->of(english, "", count)) > 0,
                            "a count chooses one of the entry's forms");
        }
        for (const std::string& form : forms) check_sentence(form, promises);
    }
    return promises.broken();
}

}  // namespace wallfit::fuzz
