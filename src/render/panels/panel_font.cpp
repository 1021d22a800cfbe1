#include "render/panels/panel_font.h"

#include <imgui.h>

#include <algorithm>
#include <cmath>
#include <list>
#include <vector>

#include "core/text/characters.h"
#include "render/font_finder.h"

namespace wallfit {
namespace {

// ImGui sizes a font by its line height, which for Andika is 1.6 em and for most others 1.2.
constexpr float kLineHeight = 25;
constexpr float kBorrowedShare = 0.78F;
constexpr char32_t kLastLatin1 = 0xFF;

struct Source {
    FontFile file;
    std::vector<ImWchar> ranges;  // First and last of each, then 0.
};

void add_font(Source& source, float size, bool is_borrowed) {
    source.ranges.push_back(0);
    ImFontConfig config;
    config.FontNo = source.file.face;
    config.MergeMode = is_borrowed;
    // Whole pixels let the software renderer copy a glyph rather than sample it.
    config.OversampleH = 1;
    config.PixelSnapH = true;
    config.RasterizerMultiply = 1.25F;
    ImGui::GetIO().Fonts->AddFontFromFileTTF(source.file.path.c_str(), std::round(size), &config,
                                             source.ranges.data());
}

}  // namespace

void PanelFont::cover(std::string_view text) {
    while (!text.empty()) {
        const char32_t character = take_character(text);
        if (character > kLastLatin1 && character <= IM_UNICODE_CODEPOINT_MAX) {
            stale_ = extra_.insert(character).second || stale_;
        }
    }
}

void PanelFont::rebuild(float scale) {
    stale_ = false;
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    atlas.Clear();
    const auto main = find_main_font(Weight::Regular);
    if (!main) {
        atlas.AddFontDefault();
        return;
    }
    std::list<Source> sources{{*main, {' ', kLastLatin1}}};
    for (const char32_t character : extra_) {
        const FontFile file = find_font_with(character, Weight::Regular).value_or(*main);
        auto source = std::ranges::find(sources, file, &Source::file);
        if (source == sources.end()) source = sources.insert(source, {file, {}});
        source->ranges.insert(source->ranges.end(), 2, static_cast<ImWchar>(character));
    }
    for (Source& source : sources) {
        const bool is_borrowed = &source != &sources.front();
        add_font(source, kLineHeight * scale * (is_borrowed ? kBorrowedShare : 1), is_borrowed);
    }
    // The ranges are read here, and not again.
    atlas.Build();

    // Andika's space is so narrow that "2 2 1" would read as one number.
    ImFont& font = *atlas.Fonts[0];
    for (ImFontGlyph& glyph : font.Glyphs) {
        if (glyph.Codepoint == ' ') glyph.AdvanceX = std::round(kLineHeight * scale / 4.5F);
    }
    font.BuildLookupTable();
}

}  // namespace wallfit
