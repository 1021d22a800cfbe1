#include "app/language.h"

#include <SDL.h>

#include <regex>
#include <utility>
#include <vector>

#include "game/player/language.h"
#include "platform/environment.h"
#include "render/sdl_handles.h"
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

std::vector<std::string> locales_from_sdl() {
    const std::unique_ptr<SDL_Locale, SdlDeleter<SDL_free>> list(SDL_GetPreferredLocales());
    std::vector<std::string> locales;
    for (const SDL_Locale* locale = list.get(); locale && locale->language; ++locale)
        locales.emplace_back(locale->language);
    return locales;
}

}  // namespace

std::string system_language() {
    std::vector<std::string> locales = language_locales();
    if (locales.empty()) locales = locales_from_sdl();
    for (const std::string& locale : locales) {
        if (const Translations* shipped = shipped_translations(locale)) return shipped->language;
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
