// Every word that a player sees goes through tr() or trn(), whole sentences at a time.
// scripts/update-translations finds them by those names.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>

#include "core/text/translations.h"

namespace wallfit {

struct Language {
    std::string_view code;
    std::string_view name;  // In itself.
};

// All but the first have a file under resources/locale.
inline constexpr auto kLanguages = std::to_array<Language>({{"en", "English"},
                                                            {"ko", "한국어"},
                                                            {"vi", "Tiếng Việt"},
                                                            {"es", "Español"},
                                                            {"fr", "Français"},
                                                            {"de", "Deutsch"},
                                                            {"pt", "Português"},
                                                            {"ru", "Русский"}});

// Takes "pt", "pt-BR" and "pt_BR.UTF-8" alike. Null for a language that is not shipped.
[[nodiscard]] const Translations* shipped_translations(std::string_view locale);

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

}  // namespace wallfit
