// Finds a font among the system's.
#include "render/typesetter.h"

#include <SDL.h>
#include <fontconfig/fontconfig.h>

#include <memory>

#include "render/sdl_handles.h"

namespace wallfit {
namespace {

using Pattern = std::unique_ptr<FcPattern, SdlDeleter<FcPatternDestroy>>;
using CharSet = std::unique_ptr<FcCharSet, SdlDeleter<FcCharSetDestroy>>;

// A family that suits the character better than the main one, if there is such.
const char* special_family_for(char32_t character) {
    // Fonts of symbols have some emoji too, but cannot give one its skin tone or join it to
    // another.
    const bool is_pictograph = character >= 0x1F000 && character <= 0x1FAFF;
    const bool is_dingbat = character >= 0x2600 && character <= 0x27BF;
    if (is_pictograph || is_dingbat) return "emoji:color=true";
    // Or Chinese would come from several fonts, since the Korean one has some of its characters.
    if ((character >= 0x3000 && character <= 0x30FF) ||
        (character >= 0x3400 && character <= 0x9FFF) ||
        (character >= 0xFF00 && character <= 0xFFEF))
        return "Droid Sans Fallback,sans-serif:scalable=true";
    if (script_of(character) == script_of(U'ع'))
        return "Noto Sans Arabic,sans-serif:bold:scalable=true";
    return nullptr;
}

Pattern best_match(char32_t character, const char* name) {
    const Pattern wanted(FcNameParse(reinterpret_cast<const FcChar8*>(name)));
    const CharSet characters(FcCharSetCreate());
    FcCharSetAddChar(characters.get(), character);
    FcPatternAddCharSet(wanted.get(), FC_CHARSET, characters.get());
    FcConfigSubstitute(nullptr, wanted.get(), FcMatchPattern);
    FcDefaultSubstitute(wanted.get());
    FcResult result{};
    return Pattern(FcFontMatch(nullptr, wanted.get(), &result));
}

std::optional<FontFile> font_like(const char* name, char32_t character) {
    const Pattern found = best_match(character, name);
    FcChar8* path = nullptr;
    FcCharSet* characters = nullptr;
    // Fontconfig offers a font even when none has the character.
    if (!found || FcPatternGetString(found.get(), FC_FILE, 0, &path) != FcResultMatch ||
        FcPatternGetCharSet(found.get(), FC_CHARSET, 0, &characters) != FcResultMatch ||
        FcCharSetHasChar(characters, character) == FcFalse) {
        return std::nullopt;
    }
    FontFile file{reinterpret_cast<const char*>(path)};
    FcPatternGetInteger(found.get(), FC_INDEX, 0, &file.face);
    // Fontconfig calls a font of colour pictures scalable.
    FcBool has_outlines = FcTrue;
    FcPatternGetBool(found.get(), FC_OUTLINE, 0, &has_outlines);
    file.has_outlines = has_outlines != FcFalse;
    return file;
}

}  // namespace

std::optional<FontFile> find_main_font(Weight weight) {
    // Starting Fontconfig would double the time to the first frame, so Debian's place comes first.
    const std::string path = std::string("/usr/share/fonts/truetype/andika/Andika-") +
                             (weight == Weight::Bold ? "Bold.ttf" : "Regular.ttf");
    const bool is_overridden = SDL_getenv("FONTCONFIG_FILE") != nullptr;
    if (SDL_RWops* file = is_overridden ? nullptr : SDL_RWFromFile(path.c_str(), "rb")) {
        SDL_RWclose(file);
        return FontFile{path};
    }
    return find_font_with(U'a', weight);
}

std::optional<FontFile> find_font_with(char32_t character, Weight weight) {
    const char* special = special_family_for(character);
    if (auto file = special ? font_like(special, character) : std::nullopt) return file;
    return font_like(weight == Weight::Bold ? "Andika,sans-serif:bold:scalable=true"
                                            : "Andika,sans-serif:scalable=true",
                     character);
}

std::string_view advice_on_missing_fonts() {
    return "install Andika (on Debian, the package fonts-sil-andika)";
}

}  // namespace wallfit
