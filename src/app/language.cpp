#include "app/language.h"

#include <SDL.h>

#include <algorithm>
#include <regex>
#include <string_view>
#include <utility>

#include "game/words.h"
#include "storage/files.h"

namespace wallfit {
namespace {

// As pt, pt-BR and pt_BR.UTF-8 are. A file's name that merely starts so, such as pt.mo, is not.
bool is_locale_name(const std::string& name) {
    constexpr std::size_t kLongest = 40;  // std::regex needs stack for each character.
    const std::regex form(
        R"([a-z]{2}([_-]([a-z]{2}|\d{3}))?(\.(utf|iso|euc|koi|cp)[-\w]+)?(@[a-z]+)?)",
        std::regex::icase);
    return name.size() <= kLongest && std::regex_match(name, form);
}

}  // namespace

std::string system_language() {
    const auto variable = [](const char* name) {
        const char* value = SDL_getenv(name);
        return std::string(value ? value : "");
    };
    std::string locale;
    for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
        if (locale.empty()) locale = variable(name);
    }
    const std::string wishes = variable("LANGUAGE") + ":" + locale;
    for (std::string_view rest = wishes; !rest.empty();) {
        const std::string_view wish = rest.substr(0, rest.find(':'));
        if (const Translations* shipped = shipped_translations(wish)) return shipped->language;
        rest.remove_prefix(std::min(wish.size() + 1, rest.size()));
    }
    return "en";
}

bool names_po_file(const std::string& name) {
    return name.size() >= 3 && SDL_strcasecmp(&name[name.size() - 3], ".po") == 0;
}

Result<std::shared_ptr<const Translations>> translations_named(const std::string& name) {
    if (names_po_file(name)) {
        constexpr std::size_t kLargestCatalogue = std::size_t{16} << 20U;
        auto read = read_file(name, kLargestCatalogue).and_then(read_po);
        if (!read) return fail(read.error().code, describe(read.error(), name));
        return std::make_shared<const Translations>(std::move(*read));
    }
    // The shipped ones last as long as the program, so the pointer owns nothing.
    if (const Translations* shipped = shipped_translations(name); shipped && is_locale_name(name))
        return std::shared_ptr<const Translations>(std::shared_ptr<void>(), shipped);
    std::string cause = "'" + name + "' is not a .po file, nor one of";
    for (const Language& language : kLanguages) cause.append(" ").append(language.code);
    return fail(ErrorCode::Malformed, cause);
}

}  // namespace wallfit
