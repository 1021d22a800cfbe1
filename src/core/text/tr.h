// Every word that a player sees goes through tr() or trn(), whole sentences at a time, and so does
// the cause of each fault that a teacher can meet. scripts/update-translations finds them by those
// names. A program that chooses no language gets English.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>

#include "core/text/translations.h"

namespace wallfit {

// As with gettext, there is one language for the whole program. It must outlive its use.
void use_translations(const Translations& translations);
[[nodiscard]] const Translations& translations_in_use();

template <class Value>
std::string as_word(const Value& value) {
    if constexpr (std::is_integral_v<Value>) {
        return std::to_string(value);
    } else {
        return std::string(value);
    }
}

template <class... Values>
[[nodiscard]] std::string tr(std::string_view english, const Values&... values) {
    const std::array<std::string, sizeof...(values)> words{as_word(values)...};
    return fill_in(translations_in_use().of(english), words);
}

// The count chooses the plural form, and is the first value.
template <class Count, class... Values>
[[nodiscard]] std::string trn(std::string_view one, std::string_view many, Count count,
                              const Values&... values) {
    const std::array<std::string, 1 + sizeof...(values)> words{as_word(count), as_word(values)...};
    return fill_in(translations_in_use().of(one, many, static_cast<std::uint64_t>(count)), words);
}

// Marks English in a table, which goes through tr() when it is shown.
constexpr const char* tr_later(const char* english) { return english; }

// Another language, until the end of the scope.
class BorrowedLanguage {
public:
    explicit BorrowedLanguage(const Translations& translations) { use_translations(translations); }
    BorrowedLanguage(const BorrowedLanguage&) = delete;
    BorrowedLanguage& operator=(const BorrowedLanguage&) = delete;
    ~BorrowedLanguage() { use_translations(*before_); }

private:
    const Translations* before_ = &translations_in_use();
};

// "game.txt, line 12: cause.", as the window tells it.
[[nodiscard]] std::string worded(const Error& error, std::string_view name);

}  // namespace wallfit
