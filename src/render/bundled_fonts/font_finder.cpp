// Finds a font among those that come with a download.
#include <algorithm>
#include <span>

#include "platform/shipped_fonts.h"
#include "render/typesetter.h"

namespace wallfit {
namespace {

struct Coverage {
    const char* font;
    char32_t first;
    char32_t last;
};

// By cmake/BundledFonts.cmake, in the order in which the fonts are preferred.
std::span<const Coverage> coverages() {
    // NOLINTNEXTLINE(modernize-avoid-c-arrays): too long a list for std::to_array.
    static constexpr Coverage kAll[] = {
#include <font_coverage.inc>
    };
    return kAll;
}

std::optional<FontFile> bundled(const char* name) {
    const auto path = shipped_font(name);
    return path ? std::optional(FontFile{*path}) : std::nullopt;
}

}  // namespace

// A browser starts with the bold one alone.
std::optional<FontFile> find_main_font(Weight weight) {
    const auto regular = weight == Weight::Regular ? bundled("Andika-Regular.ttf") : std::nullopt;
    return regular ? regular : bundled("Andika-Bold.ttf");
}

// Other scripts come in one weight.
std::optional<FontFile> find_font_with(char32_t character, Weight /*weight*/) {
    const auto all = coverages();
    const auto found = std::ranges::find_if(all, [&](const Coverage& range) {
        return character >= range.first && character <= range.last;
    });
    return found == all.end() ? std::nullopt : bundled(found->font);
}

std::string_view advice_on_missing_fonts() {
    return "unpack the whole download, and keep its folder `fonts` beside the program";
}

}  // namespace wallfit
