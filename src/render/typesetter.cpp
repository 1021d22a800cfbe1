#include "render/typesetter.h"

#include <fribidi.h>

#include <algorithm>
#include <limits>

#include "core/text/characters.h"
#include "render/line_breaks.h"
#include "render/sdl_handles.h"

namespace wallfit {
namespace {

constexpr int kOpeningSize = 16;
constexpr int kSmallestSize = 6;
constexpr int kLastFixedSize = 1000;
constexpr char32_t kJoiner = 0x200D;

// Andika leaves room for stacked accents, which makes its own line height far too loose.
int line_pitch(int size) { return size * 6 / 5; }
int half_capital(int size) { return (size * 36 + 50) / 100; }

// What changes the emoji or letter before it: a joiner or non-joiner, a variation selector, a
// keycap or a flag's tag.
bool modifies_emoji(char32_t character) {
    return character == kJoiner || character == kJoiner - 1 ||
           (character >= 0xFE00 && character <= 0xFE0F) || character == 0x20E3 ||
           (character >= 0xE0020 && character <= 0xE007F);
}

// It only steers the direction of writing, and no font need have it.
bool is_direction_mark(char32_t character) {
    return character == 0x200E || character == kRightToLeftMark ||
           (character >= 0x202A && character <= 0x202E) ||
           (character >= 0x2066 && character <= kIsolateEnd);
}

std::string_view without_end_spaces(std::string_view line) {
    return line.substr(0, line.find_last_not_of(' ') + 1);
}

bool ends_sentence(std::string_view text) {
    constexpr auto kStops =
        std::to_array<std::string_view>({".", "!", "?", "。", "！", "？", "؟", "।"});
    return std::ranges::any_of(kStops, [&](std::string_view stop) { return text.ends_with(stop); });
}

bool runs_leftwards(int level) { return level % 2 == 1; }

// A line's characters in reading order, with the embedding level and place of each.
struct DirectedLine {
    std::vector<FriBidiChar> characters;
    std::vector<FriBidiLevel> levels;
    std::vector<FriBidiStrIndex> places;
    bool runs_leftwards = false;
};

DirectedLine directed(std::string_view text, FriBidiParType direction) {
    DirectedLine line;
    while (!text.empty()) line.characters.push_back(take_character(text));
    line.levels.resize(line.characters.size());
    line.places.resize(line.characters.size());
    fribidi_log2vis(line.characters.data(), static_cast<FriBidiStrIndex>(line.characters.size()),
                    &direction, nullptr, line.places.data(), nullptr, line.levels.data());
    line.runs_leftwards = FRIBIDI_IS_RTL(direction) != 0;
    return line;
}

}  // namespace

Result<Typesetter> Typesetter::create(Weight weight) {
    Typesetter typesetter(weight);
    const auto file = find_main_font(weight);
    if ((TTF_WasInit() == 0 && TTF_Init() != 0) || !file || !typesetter.open(*file)) {
        return fail(ErrorCode::Unavailable,
                    "no font was found; " + std::string(advice_on_missing_fonts()));
    }
    return typesetter;
}

TextLayout Typesetter::lay_out(const TextBox& box) {
    // A word is split only if it is a long one, such as a path, and two thirds is still too large.
    const bool may_split = has_long_word(box.text);
    std::vector<std::size_t> breaks = breaks_in(box.text);
    for (int size = std::max(box.size, 1);; size -= std::max(1, size / 14)) {
        if (may_split && size * 3 < box.size * 2) breaks = breaks_of_last_resort(box.text);
        TextLayout layout = wrap(box, size, breaks);
        if (layout.fits && layout.lines.size() == 2) even_out(layout, box, breaks);
        if (layout.fits || size <= kSmallestSize) return layout;
    }
}

// From the left of the whole text.
int Typesetter::start_of(std::string_view line, const TextLayout& layout, Align align) {
    if (layout.runs_leftwards && align == Align::Left) align = Align::Right;
    return offset_for(align, layout.width - width_of(line, layout));
}

Surface Typesetter::render(const TextLayout& layout, Align align, Colour colour) {
    const int size = layout.size;
    const int spread = line_pitch(size) * (static_cast<int>(layout.lines.size()) - 1);
    const int margin = size + 1;
    Surface page = make_surface(std::max(layout.width, 1), spread + 2 * margin);
    if (!page) return nullptr;
    // Clear, but in the ink's colour, or blending would darken the glyphs' edges.
    SDL_FillRect(page.get(), nullptr, colour.rgb);
    const SDL_Color ink{colour.red(), colour.green(), colour.blue(), 255};
    int baseline = margin + half_capital(size);
    for (const std::string& line : layout.lines) {
        int x = start_of(line, layout, align);
        for (const Run& run : runs_of(line, layout.runs_leftwards)) {
            const auto [glyphs, ascent] = draw(run, size, ink);
            if (!glyphs) continue;
            SDL_Rect place{x, baseline - ascent, 0, 0};
            SDL_BlitSurface(glyphs.get(), nullptr, page.get(), &place);
            x += glyphs->w;
        }
        baseline += line_pitch(size);
    }
    return page;
}

SetText Typesetter::set(const TextBox& box, Align align) {
    const TextLayout layout = lay_out(box);
    const int spread = line_pitch(layout.size) * (static_cast<int>(layout.lines.size()) - 1);
    int baseline = (box.height - spread) / 2 + half_capital(layout.size);
    SetText text{layout.size};
    for (const std::string& line : layout.lines) {
        int x = offset_for(align, box.width - layout.width) + start_of(line, layout, align);
        for (const Run& run : runs_of(line, layout.runs_leftwards)) {
            text.runs.push_back(
                {x, baseline, fonts_[run.font].file, run.text, runs_leftwards(run.level)});
            x += width_of(run, layout.size);
        }
        baseline += line_pitch(layout.size);
    }
    return text;
}

Glyph Typesetter::glyph(char32_t character, int size) {
    Run run{font_for(character), script_of(character)};
    append_utf8(run.text, character);
    // SDL_ttf rounds an advance up, which would space small letters out. So it is measured large.
    constexpr int kFiner = 16;
    int advance = 0;
    TTF_GlyphMetrics32(set_up_for(run, size * kFiner), character, nullptr, nullptr, nullptr,
                       nullptr, &advance);
    Glyph glyph{.advance = (scaled(advance, run, size * kFiner) + kFiner / 2) / kFiner};
    int overhang = 0;
    TTF_GlyphMetrics32(set_up_for(run, size), character, &overhang, nullptr, nullptr, nullptr,
                       nullptr);
    const auto [picture, ascent] = draw(run, size, {255, 255, 255, 255});
    if (!picture) return glyph;
    const SDL_Rect ink = ink_of(*picture);
    glyph.picture = part_of(*picture, ink);
    glyph.left = ink.x + scaled(std::min(overhang, 0), run, size);
    glyph.rise = ascent - ink.y;
    return glyph;
}

Glyph Typesetter::glyph_of_line(const std::string& text, int size, int widest) {
    const TextLayout layout = lay_out({text, widest, size, size});
    const Surface line = render(layout, Align::Left, palette::kWhite);
    if (!line) return {};
    const SDL_Rect ink = ink_of(*line);
    return {part_of(*line, ink), ink.x, line->h / 2 + half_capital(layout.size) - ink.y,
            layout.width};
}

bool Typesetter::has_glyph(char32_t character) {
    const std::size_t font = font_for(character);
    return TTF_GlyphIsProvided32(fonts_[font].handle.get(), character) != 0;
}

bool Typesetter::open(const FontFile& file) {
    Font font{file, {}, kOpeningSize};
    font.handle.reset(TTF_OpenFontIndex(file.path.c_str(), kOpeningSize, file.face));
    if (!font.handle) return false;
    TTF_SetFontHinting(font.handle.get(), TTF_HINTING_NONE);
    fonts_.push_back(std::move(font));
    return true;
}

std::size_t Typesetter::font_for(char32_t character) {
    if (TTF_GlyphIsProvided32(fonts_.front().handle.get(), character) != 0) return 0;
    const auto [entry, is_new] = borrowed_.try_emplace(character, 0);
    if (!is_new) return entry->second;
    if (const auto file = find_font_with(character, weight_)) {
        const auto index = static_cast<std::size_t>(std::ranges::find(fonts_, *file, &Font::file) -
                                                    fonts_.begin());
        if (index < fonts_.size() || open(*file)) entry->second = index;
    }
    return entry->second;
}

TTF_Font* Typesetter::set_up_for(const Run& run, int size) {
    Font& chosen = fonts_[run.font];
    TTF_SetFontScriptName(chosen.handle.get(), run.script.tag);
    TTF_SetFontDirection(chosen.handle.get(),
                         runs_leftwards(run.level) ? TTF_DIRECTION_RTL : TTF_DIRECTION_LTR);
    // Of fixed sizes SDL_ttf takes the nth, or else the last.
    if (!chosen.file.has_outlines) size = kLastFixedSize;
    if (chosen.size != size) TTF_SetFontSize(chosen.handle.get(), size);
    chosen.size = size;
    return chosen.handle.get();
}

// A font of pictures is drawn at its own size, and then brought to that of the letters.
int Typesetter::scaled(int length, const Run& run, int size) const {
    const Font& font = fonts_[run.font];
    if (font.file.has_outlines) return length;
    return length * line_pitch(size) / std::max(TTF_FontHeight(font.handle.get()), 1);
}

Typesetter::Drawn Typesetter::draw(const Run& run, int size, SDL_Color ink) {
    TTF_Font* font = set_up_for(run, size);
    Surface picture(TTF_RenderUTF8_Blended(font, run.text.c_str(), ink));
    if (!picture) return {};
    const int width = scaled(picture->w, run, size);
    const int height = scaled(picture->h, run, size);
    return {resized(std::move(picture), width, height), scaled(TTF_FontAscent(font), run, size)};
}

std::vector<Typesetter::Run> Typesetter::runs_of(std::string_view text, bool leftwards) {
    const DirectedLine line = directed(text, leftwards ? FRIBIDI_PAR_RTL : FRIBIDI_PAR_LTR);
    const auto& characters = line.characters;
    std::vector<Run> runs;
    const auto continues = [&](const Run& run, const Run& next, std::size_t index) {
        // The parts of an emoji become one picture only within one font.
        if (modifies_emoji(characters[index])) return true;
        if (characters[index - 1] == kJoiner && !fonts_[run.font].file.has_outlines) return true;
        if (run.level != next.level) return false;
        // A space between words that run leftwards is taken from their font.
        if (characters[index] == ' ' && runs_leftwards(run.level)) return true;
        return run.font == next.font && run.script == next.script;
    };
    for (std::size_t index = 0; index < characters.size(); ++index) {
        const char32_t character = characters[index];
        if (is_direction_mark(character)) continue;
        const Run next{font_for(character), script_of(character), line.levels[index],
                       line.places[index]};
        if (runs.empty() || !continues(runs.back(), next, index)) runs.push_back(next);
        append_utf8(runs.back().text, character);
    }
    std::ranges::stable_sort(runs, {}, &Run::place);
    return runs;
}

int Typesetter::width_of(const Run& run, int size) {
    int width = 0;
    TTF_SizeUTF8(set_up_for(run, size), run.text.c_str(), &width, nullptr);
    return scaled(width, run, size);
}

int Typesetter::width_of(std::string_view text, const TextLayout& layout) {
    int total = 0;
    for (const Run& run : runs_of(text, layout.runs_leftwards)) total += width_of(run, layout.size);
    return total;
}

TextLayout Typesetter::wrap(const TextBox& box, int size, std::span<const std::size_t> breaks) {
    const std::string_view text = box.text;
    TextLayout layout{.size = size,
                      .runs_leftwards = has_right_to_left_letter(text) &&
                                        directed(text, FRIBIDI_PAR_ON).runs_leftwards};
    for (std::size_t start = 0; start < text.size();) {
        const auto line_to = [&](std::size_t end) {
            return without_end_spaces(text.substr(start, end - start));
        };
        std::size_t end = text.size();
        if (width_of(line_to(end), layout) > box.width) {
            auto next = std::ranges::upper_bound(breaks, start);
            do {
                end = *next++;
            } while (next != breaks.end() && width_of(line_to(*next), layout) <= box.width);
        }
        layout.width =
            std::max(layout.width, width_of(layout.lines.emplace_back(line_to(end)), layout));
        start = std::min(text.find_first_not_of(' ', end), text.size());
    }
    const int height = size + line_pitch(size) * (static_cast<int>(layout.lines.size()) - 1);
    layout.fits = layout.width <= box.width && height <= box.height;
    return layout;
}

// A beginning reader is lost at a word left alone on its line. So two lines break between
// sentences if they can, and otherwise near the middle.
void Typesetter::even_out(TextLayout& layout, const TextBox& box,
                          std::span<const std::size_t> breaks) {
    const std::string_view text = box.text;
    int least = std::numeric_limits<int>::max();
    for (const std::size_t at : breaks.first(breaks.size() - 1)) {
        const std::string_view first = without_end_spaces(text.substr(0, at));
        const std::string_view second = text.substr(at);
        const int width = std::max(width_of(first, layout), width_of(second, layout));
        const int cost = ends_sentence(first) ? width : width + box.width;
        if (width > box.width || cost >= least) continue;
        least = cost;
        layout.lines = {std::string(first), std::string(second)};
        layout.width = width;
    }
}

}  // namespace wallfit
