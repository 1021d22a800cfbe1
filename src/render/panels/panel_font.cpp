#include "render/panels/panel_font.h"

#include <imgui.h>

#include <algorithm>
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

// Unhinted strokes are faint at this size.
void embolden(const SDL_Surface& picture) {
    for (std::uint32_t& pixel : pixels_of(picture))
        pixel = std::min((pixel >> 24U) * 5 / 4, 255U) << 24U | (pixel & 0xFFFFFFU);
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
    for (auto& [code, glyph] : glyphs_) {
        if (!typesetter_ || (glyph && !is_resized)) continue;
        glyph =
            typesetter_->glyph(meaning_of(code), static_cast<int>(std::lround(kTypeSize * scale)));
        if (glyph->picture) embolden(*glyph->picture);
    }
    // Andika's space is so narrow that "2 2 1" would read as one number.
    glyphs_[' '] = Glyph{.advance = static_cast<int>(std::lround(kLineHeight * scale / 4.5F))};
    fill_font_atlas(glyphs_, {.height = std::round(kLineHeight * scale),
                              .baseline = std::round(kBaseline * scale),
                              .scale = scale});
}

}  // namespace wallfit
