#include "render/panels/panel_font.h"

#include <imgui.h>
#include <imgui_internal.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <utility>

#include "core/text/characters.h"
#include "render/sdl_handles.h"

namespace wallfit {
namespace {

struct LineMetrics {
    float height = 0;    // In pixels.
    float baseline = 0;  // In pixels from the top.
    float scale = 1;
};

// ImGui tints a white glyph with the text's colour.
bool has_colours(const SDL_Surface& picture) {
    return std::ranges::any_of(pixels_of(picture), [](std::uint32_t pixel) {
        return pixel >> 24U != 0 && (pixel & 0xFFFFFFU) != 0xFFFFFFU;
    });
}

// ImGui makes no font without a file, so this is its built-in one, cut down to the space.
ImFont& add_empty_font(ImFontAtlas& atlas, float line_height) {
    static constexpr std::array<ImWchar, 3> kSpaceAlone{' ', ' ', 0};
    ImFontConfig config;
    config.SizePixels = line_height;
    config.GlyphRanges = kSpaceAlone.data();
    return *atlas.AddFontDefault(&config);
}

void copy_as_rgba(const SDL_Surface& picture, void* pixels, int pitch) {
    SDL_ConvertPixels(picture.w, picture.h, picture.format->format, picture.pixels, picture.pitch,
                      SDL_PIXELFORMAT_RGBA32, pixels, pitch);
}

// From the top left of the line.
ImRect box_of(const Glyph& glyph, LineMetrics line) {
    const ImVec2 corner{real(glyph.left), line.baseline - real(glyph.rise)};
    if (!glyph.picture) return {corner, corner};
    return {corner, {corner.x + real(glyph.picture->w), corner.y + real(glyph.picture->h)}};
}

void set_special_characters(ImFont& font) {
    font.EllipsisChar = u'…';
    font.FallbackChar = IM_UNICODE_CODEPOINT_INVALID;
}

// Hands glyphs that are already drawn to ImGui, whose font interface changed in 1.92.
#if IMGUI_VERSION_NUM < 19200
void add_glyphs(ImFontAtlas& atlas, ImFont& font, const Glyphs& glyphs, LineMetrics line) {
    atlas.TexDesiredWidth = 1024 * static_cast<int>(std::ceil(line.scale));
    std::map<char32_t, int> places;
    for (const auto& [code, glyph] : glyphs) {
        if (glyph && glyph->picture)
            places[code] = atlas.AddCustomRectRegular(glyph->picture->w, glyph->picture->h);
    }
    unsigned char* pixels = nullptr;
    atlas.GetTexDataAsRGBA32(&pixels, nullptr, nullptr);

    font.Glyphs.clear();
    for (const auto& [code, glyph] : glyphs) {
        if (!glyph) continue;
        ImVec2 from;
        ImVec2 to;
        const auto* place = glyph->picture ? atlas.GetCustomRectByIndex(places.at(code)) : nullptr;
        if (place && place->IsPacked()) {
            atlas.CalcCustomRectUV(place, &from, &to);
            const std::ptrdiff_t first = place->Y * atlas.TexWidth + place->X;
            copy_as_rgba(*glyph->picture, pixels + 4 * first, 4 * atlas.TexWidth);
        }
        const ImRect box = box_of(*glyph, line);
        font.AddGlyph(nullptr, static_cast<ImWchar>(code), box.Min.x, box.Min.y, box.Max.x,
                      box.Max.y, from.x, from.y, to.x, to.y, real(glyph->advance));
        font.Glyphs.back().Colored = glyph->picture && has_colours(*glyph->picture);
    }
    set_special_characters(font);
    font.BuildLookupTable();
}
#else
void add_glyphs(ImFontAtlas& atlas, ImFont& font, const Glyphs& glyphs, LineMetrics line) {
    ImFontBaked* baked = font.GetFontBaked(line.height);
    for (const auto& [code, glyph] : glyphs) {
        if (!glyph) continue;
        ImFontGlyph entry;
        entry.Codepoint = static_cast<ImWchar>(code);
        entry.AdvanceX = real(glyph->advance);
        ImFontAtlasRect place;
        if (glyph->picture)
            entry.PackId = atlas.AddCustomRect(glyph->picture->w, glyph->picture->h, &place);
        if (entry.PackId != ImFontAtlasRectId_Invalid) {
            copy_as_rgba(*glyph->picture, atlas.TexData->GetPixelsAt(place.x, place.y),
                         atlas.TexData->GetPitch());
            const ImRect box = box_of(*glyph, line);
            entry.X0 = box.Min.x;
            entry.Y0 = box.Min.y;
            entry.X1 = box.Max.x;
            entry.Y1 = box.Max.y;
            entry.Visible = true;
            entry.Colored = has_colours(*glyph->picture);
        }
        ImFontAtlasBakedAddFontGlyph(&atlas, baked, nullptr, &entry);
    }
    set_special_characters(font);
    ImGui::GetStyle().FontSizeBase = line.height;
}
#endif

// Replaces the current context's fonts with one of these glyphs.
void fill_font_atlas(const Glyphs& glyphs, LineMetrics line) {
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    atlas.Clear();
    add_glyphs(atlas, add_empty_font(atlas, line.height), glyphs, line);
}

constexpr float kLineHeight = 25;
constexpr float kTypeSize = 15.4F;
constexpr float kBaseline = 19;

// ImGui's text boxes refuse the private use area, so Yi is borrowed, and gets stand-ins itself.
constexpr char32_t kFirstStandIn = 0xA000;
constexpr std::size_t kMostStandIns = 0x400;

constexpr float kWidestGlyph = 740;

bool has_joining_letter(std::string_view text) {
    while (!text.empty()) {
        if (script_of(take_character(text)) != Script{}) return true;
    }
    return false;
}

void whiten(const SDL_Surface& picture) {
    for (std::uint32_t& pixel : pixels_of(picture)) pixel |= 0xFFFFFFU;
}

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
    if (has_right_to_left_letter(text)) return stand_in_for(text);
    std::string shown;
    while (!text.empty()) {
        const std::string_view word = text.substr(0, std::max<std::size_t>(text.find(' '), 1));
        shown += has_joining_letter(word) ? stand_in_for(word) : covered_by_letter(word);
        text.remove_prefix(word.size());
    }
    return shown;
}

std::string PanelFont::covered_by_letter(std::string_view text) {
    std::string shown;
    while (!text.empty()) {
        const char32_t code = take_character(text);
        std::string letter;
        append_utf8(letter, code);
        const bool is_borrowed = code >= kFirstStandIn && code - kFirstStandIn < kMostStandIns;
        const bool is_held = code <= IM_UNICODE_CODEPOINT_MAX && !is_borrowed;
        if (is_held && code > U'ÿ' && glyphs_.try_emplace(code).second) stale_ = true;
        shown += is_held ? letter : stand_in_for(letter);
    }
    return shown;
}

std::string PanelFont::uncovered(std::string_view text) const {
    std::string meant;
    while (!text.empty()) meant += meaning_of(take_character(text));
    return meant;
}

std::string PanelFont::stand_in_for(std::string_view text) {
    const auto place =
        static_cast<std::size_t>(std::ranges::find(stood_in_for_, text) - stood_in_for_.begin());
    if (place == stood_in_for_.size() && place < kMostStandIns) stood_in_for_.emplace_back(text);
    const char32_t code =
        place < kMostStandIns ? kFirstStandIn + static_cast<char32_t>(place) : kReplacement;
    if (glyphs_.try_emplace(code).second) stale_ = true;
    std::string shown;
    append_utf8(shown, code);
    return shown;
}

std::string PanelFont::meaning_of(char32_t code) const {
    if (code >= kFirstStandIn && code - kFirstStandIn < stood_in_for_.size())
        return stood_in_for_[code - kFirstStandIn];
    std::string letter;
    append_utf8(letter, code);
    return letter;
}

void PanelFont::look_for_fonts_again() {
    typesetter_ = Typesetter::create(Weight::Regular);
    for (auto& [code, glyph] : glyphs_) glyph.reset();
    stale_ = true;
}

void PanelFont::rebuild(float scale) {
    stale_ = false;
    const bool is_resized = std::exchange(scale_, scale) != scale;
    for (auto& [code, glyph] : glyphs_) {
        if (!typesetter_ || (glyph && !is_resized)) continue;
        const auto size = static_cast<int>(std::lround(kTypeSize * scale));
        const std::string text = meaning_of(code);
        std::string_view rest = text;
        const char32_t first = take_character(rest);
        glyph = rest.empty() ? typesetter_->glyph(first, size)
                             : typesetter_->glyph_of_line(text, size,
                                                          static_cast<int>(kWidestGlyph * scale));
        // Blending leaves its edges a shade off white, which would pass for colours of its own.
        if (!rest.empty() && glyph->picture) whiten(*glyph->picture);
        if (glyph->picture) embolden(*glyph->picture);
    }
    // Andika's space is so narrow that "2 2 1" would read as one number.
    glyphs_[' '] = Glyph{.advance = static_cast<int>(std::lround(kLineHeight * scale / 4.5F))};
    fill_font_atlas(glyphs_, {.height = std::round(kLineHeight * scale),
                              .baseline = std::round(kBaseline * scale),
                              .scale = scale});
}

}  // namespace wallfit
