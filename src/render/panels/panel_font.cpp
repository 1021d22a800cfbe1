#include "render/panels/panel_font.h"

#include <imgui.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <utility>

#include "core/text/characters.h"
#include "render/surfaces.h"

namespace wallfit {
namespace {

constexpr float kLineHeight = 25;
constexpr float kTypeSize = 15.4F;
constexpr float kBaseline = 19;

// ImGui's text boxes refuse the private use area, so Yi is borrowed, and gets stand-ins itself.
constexpr char32_t kFirstStandIn = 0xA000;
constexpr std::size_t kMostStandIns = 0x400;

// ImGui tints a white glyph with the text's colour.
bool has_colours(const SDL_Surface& picture) {
    return std::ranges::any_of(pixels_of(picture), [](std::uint32_t pixel) {
        return pixel >> 24U != 0 && (pixel & 0xFFFFFFU) != 0xFFFFFFU;
    });
}

// Unhinted strokes are faint at this size.
void embolden(const SDL_Surface& picture) {
    for (std::uint32_t& pixel : pixels_of(picture))
        pixel = std::min((pixel >> 24U) * 5 / 4, 255U) << 24U | (pixel & 0xFFFFFFU);
}

// ImGui makes no font without a file, so this is its built-in one, cut down to the space.
ImFont& add_empty_font(ImFontAtlas& atlas, float line_height) {
    static constexpr std::array<ImWchar, 3> kSpaceAlone{' ', ' ', 0};
    ImFontConfig config;
    config.SizePixels = line_height;
    config.GlyphRanges = kSpaceAlone.data();
    return *atlas.AddFontDefault(&config);
}

}  // namespace

PanelFont::PanelFont() {
    for (char32_t code = '!'; code <= U'ÿ'; ++code) {
        if (code <= '~' || code >= U'\u00A0') glyphs_[code];
    }
    for (const char32_t code : {U'…', U'→', U'✓', U'✗', U'\uFFFD'}) glyphs_[code];
}

std::string PanelFont::covered(std::string_view text) {
    std::string shown;
    while (!text.empty()) {
        const char32_t code = stand_in_for(take_character(text));
        if (code > U'ÿ' && glyphs_.try_emplace(code).second) stale_ = true;
        append_utf8(shown, code);
    }
    return shown;
}

std::string PanelFont::uncovered(std::string_view text) const {
    std::string meant;
    while (!text.empty()) append_utf8(meant, meaning_of(take_character(text)));
    return meant;
}

char32_t PanelFont::stand_in_for(char32_t character) {
    const bool is_borrowed =
        character >= kFirstStandIn && character - kFirstStandIn < kMostStandIns;
    if (character <= IM_UNICODE_CODEPOINT_MAX && !is_borrowed) return character;
    const std::size_t place = std::min(stood_in_for_.find(character), stood_in_for_.size());
    if (place == kMostStandIns) return IM_UNICODE_CODEPOINT_INVALID;
    if (place == stood_in_for_.size()) stood_in_for_ += character;
    return kFirstStandIn + static_cast<char32_t>(place);
}

char32_t PanelFont::meaning_of(char32_t code) const {
    const bool is_stand_in = code >= kFirstStandIn && code - kFirstStandIn < stood_in_for_.size();
    return is_stand_in ? stood_in_for_[code - kFirstStandIn] : code;
}

void PanelFont::rebuild(float scale) {
    stale_ = false;
    const bool is_resized = std::exchange(scale_, scale) != scale;
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    atlas.Clear();
    atlas.TexDesiredWidth = 512 * static_cast<int>(std::ceil(scale));
    ImFont& font = add_empty_font(atlas, std::round(kLineHeight * scale));

    std::map<char32_t, int> places;
    for (auto& [code, glyph] : glyphs_) {
        if (typesetter_ && (is_resized || !glyph)) {
            glyph = typesetter_->glyph(meaning_of(code),
                                       static_cast<int>(std::lround(kTypeSize * scale)));
            if (glyph->picture) embolden(*glyph->picture);
        }
        if (glyph && glyph->picture)
            places[code] = atlas.AddCustomRectRegular(glyph->picture->w, glyph->picture->h);
    }
    unsigned char* pixels = nullptr;
    atlas.GetTexDataAsRGBA32(&pixels, nullptr, nullptr);

    // Andika's space is so narrow that "2 2 1" would read as one number.
    font.Glyphs.clear();
    font.AddGlyph(nullptr, ' ', 0, 0, 0, 0, 0, 0, 0, 0, std::round(kLineHeight * scale / 4.5F));
    for (const auto& [code, glyph] : glyphs_) {
        if (!glyph) continue;
        ImFontAtlasCustomRect place;
        ImVec2 from;
        ImVec2 to;
        if (glyph->picture) place = *atlas.GetCustomRectByIndex(places.at(code));
        if (place.IsPacked()) {
            atlas.CalcCustomRectUV(&place, &from, &to);
            const SDL_Surface& picture = *glyph->picture;
            SDL_ConvertPixels(picture.w, picture.h, picture.format->format, picture.pixels,
                              picture.pitch, SDL_PIXELFORMAT_RGBA32,
                              pixels + std::ptrdiff_t{4} * (place.Y * atlas.TexWidth + place.X),
                              4 * atlas.TexWidth);
        }
        const Point corner{real(glyph->left), std::round(kBaseline * scale) - real(glyph->rise)};
        font.AddGlyph(nullptr, static_cast<ImWchar>(code), corner.x, corner.y,
                      corner.x + real(place.Width), corner.y + real(place.Height), from.x, from.y,
                      to.x, to.y, real(glyph->advance));
        font.Glyphs.back().Colored = glyph->picture && has_colours(*glyph->picture);
    }
    font.EllipsisChar = u'…';
    font.FallbackChar = IM_UNICODE_CODEPOINT_INVALID;
    font.BuildLookupTable();
}

}  // namespace wallfit
