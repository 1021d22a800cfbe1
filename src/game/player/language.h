// The languages that the game comes in.
#pragma once

#include <array>
#include <string_view>

#include "core/text/tr.h"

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
                                                            {"ru", "Русский"},
                                                            {"uk", "Українська"},
                                                            {"id", "Indonesia"},
                                                            {"ar", "العربية"},
                                                            {"hi", "हिन्दी"},
                                                            {"zh", "中文"},
                                                            {"ja", "日本語"}});

// Takes "pt", "pt-BR" and "pt_BR.UTF-8" alike. Null for a language that is not shipped.
[[nodiscard]] const Translations* shipped_translations(std::string_view locale);

}  // namespace wallfit
