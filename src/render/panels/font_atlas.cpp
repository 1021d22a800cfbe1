#include "render/panels/font_atlas.h"

#include <imgui.h>
#include <imgui_internal.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>

#include "render/surfaces.h"

namespace wallfit {
namespace {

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

#if IMGUI_VERSION_NUM < 19200
void add_glyphs(ImFontAtlas& atlas, ImFont& font, const Glyphs& glyphs, LineMetrics line) {
    atlas.TexDesiredWidth = 512 * static_cast<int>(std::ceil(line.scale));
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

}  // namespace

void fill_font_atlas(const Glyphs& glyphs, LineMetrics line) {
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    atlas.Clear();
    add_glyphs(atlas, add_empty_font(atlas, line.height), glyphs, line);
}

}  // namespace wallfit
