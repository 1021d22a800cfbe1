#include "game/player/language.h"

#include <algorithm>
#include <map>
#include <mutex>

#include "assets/assets.h"

namespace wallfit {

const Translations* shipped_translations(std::string_view locale) {
    std::string code(locale.substr(0, locale.find_first_of("_-.@")));
    for (char& letter : code) letter = static_cast<char>(letter | ('a' - 'A'));
    if (std::ranges::count(kLanguages, code, &Language::code) == 0) return nullptr;

    static std::mutex mutex;
    static std::map<std::string, Translations> loaded;
    const std::scoped_lock lock(mutex);
    const auto [entry, is_new] = loaded.try_emplace(code, Translations{.language = code});
    // The files are compiled in, and the tests read them all.
    if (const auto file = find_asset("locale/" + code + ".po"); file && is_new)
        entry->second = read_po(*file).value();
    return &entry->second;
}

}  // namespace wallfit
