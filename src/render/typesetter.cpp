#include "render/typesetter.h"

#include <fribidi.h>

#include <algorithm>
#include <limits>

#include "core/text/characters.h"
#include "game/ui/widgets.h"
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

// What changes the emoji before it: a joiner, a variation selector, a keycap or a flag's tag.
bool modifies_emoji(char32_t character) {
    return character == kJoiner || (character >= 0xFE00 && character <= 0xFE0F) ||
           character == 0x20E3 || (character >= 0xE0020 && character <= 0xE007F);
}

// Longer than any in a name. Chinese and Japanese have no spaces, and their letters are wide.
bool has_long_word(std::string_view text) {
    constexpr int kLongestWord = 30;
    for (int length = 0; !text.empty();) {
        const char32_t character = take_character(text);
        length = character == ' ' ? 0 : length + (is_wide(character) ? 4 : 1);
        if (length > kLongestWord) return true;
    }
    return false;
}

// A double name may break after its hyphen. The parts of a code are too short to.
std::size_t end_of_word(std::string_view text, std::size_t from) {
    constexpr std::size_t kShortestPart = 5;
    const std::size_t space = std::min(text.find(' ', from + 1), text.size());
    const std::size_t hyphen = text.find('-', from + 1);
    const bool parts_names =
        hyphen < space && hyphen - from > kShortestPart && space - hyphen > kShortestPart;
    return parts_names ? hyphen + 1 : space;
}

bool runs_leftwards(int level) { return level % 2 == 1; }

// A line's characters in reading order, with the embedding level and place of each.
struct DirectedLine {
    std::vector<FriBidiChar> characters;
    std::vector<FriBidiLevel> levels;
    std::vector<FriBidiStrIndex> places;
};

DirectedLine directed(std::string_view text) {
    DirectedLine line;
    while (!text.empty()) line.characters.push_back(take_character(text));
    line.levels.resize(line.characters.size());
    line.places.resize(line.characters.size());
    FriBidiParType direction = FRIBIDI_PAR_LTR;  // As in all of the game's own languages.
    fribidi_log2vis(line.characters.data(), static_cast<FriBidiStrIndex>(line.characters.size()),
                    &direction, nullptr, line.places.data(), nullptr, line.levels.data());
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
    for (int size = std::max(box.size, 1);; size -= std::max(1, size / 14)) {
        TextLayout layout = wrap(box, size, may_split && size * 3 < box.size * 2);
        if (layout.fits && layout.lines.size() == 2) even_out(layout, box);
        if (layout.fits || size <= kSmallestSize) return layout;
    }
}

Surface Typesetter::render(const TextLayout& layout, Align align, Colour colour) {
    const int size = layout.size;
    const int spread = line_pitch(size) * (static_cast<int>(layout.lines.size()) - 1);
    const int margin = size * 3 / 4 + 1;
    Surface page = make_surface(std::max(layout.width, 1), spread + 2 * margin);
    if (!page) return nullptr;
    // Clear, but in the ink's colour, or blending would darken the glyphs' edges.
    SDL_FillRect(page.get(), nullptr, colour.rgb);
    const SDL_Color ink{colour.red(), colour.green(), colour.blue(), 255};
    int baseline = margin + half_capital(size);
    for (const std::string& line : layout.lines) {
        int x = offset_for(align, layout.width - width_of(line, size));
        for (const Run& run : runs_of(line)) {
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
        text.lines.push_back(
            {offset_for(align, box.width - width_of(line, layout.size)), baseline});
        for (Run& run : runs_of(line))
            text.lines.back().runs.emplace_back(fonts_[run.font].file, std::move(run.text));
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

std::vector<Typesetter::Run> Typesetter::runs_of(std::string_view text) {
    const auto [characters, levels, places] = directed(text);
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
        const Run next{font_for(character), script_of(character), levels[index], places[index]};
        if (runs.empty() || !continues(runs.back(), next, index)) runs.push_back(next);
        append_utf8(runs.back().text, character);
    }
    std::ranges::stable_sort(runs, {}, &Run::place);
    return runs;
}

int Typesetter::width_of(std::string_view text, int size) {
    int total = 0;
    for (const Run& run : runs_of(text)) {
        int width = 0;
        TTF_SizeUTF8(set_up_for(run, size), run.text.c_str(), &width, nullptr);
        total += scaled(width, run, size);
    }
    return total;
}

TextLayout Typesetter::wrap(const TextBox& box, int size, bool splits_words) {
    TextLayout layout{.size = size};
    // The end of the word, or of the character, that follows `from`.
    const auto next_break = [&](std::string_view text, std::size_t from) {
        if (!splits_words) return end_of_word(text, from);
        std::string_view rest = text.substr(from);
        std::ignore = take_character(rest);
        return text.size() - rest.size();
    };
    for (std::string_view rest = box.text; !rest.empty();) {
        std::size_t end = rest.size();
        if (width_of(rest, size) > box.width) {
            end = next_break(rest, 0);
            while (end < rest.size() &&
                   width_of(rest.substr(0, next_break(rest, end)), size) <= box.width) {
                end = next_break(rest, end);
            }
        }
        layout.width =
            std::max(layout.width, width_of(layout.lines.emplace_back(rest.substr(0, end)), size));
        rest.remove_prefix(std::min(rest.find_first_not_of(' ', end), rest.size()));
    }
    const int height = size + line_pitch(size) * (static_cast<int>(layout.lines.size()) - 1);
    layout.fits = layout.width <= box.width && height <= box.height;
    return layout;
}

// A beginning reader is lost at a word left alone on its line. So two lines break between
// sentences if they can, and otherwise near the middle.
void Typesetter::even_out(TextLayout& layout, const TextBox& box) {
    const std::string_view text = box.text;
    int least = std::numeric_limits<int>::max();
    for (std::size_t space = text.find(' ', 1); space < text.size();
         space = text.find(' ', space + 1)) {
        const std::string_view first = text.substr(0, space);
        const std::string_view second = text.substr(space + 1);
        const int width = std::max(width_of(first, layout.size), width_of(second, layout.size));
        const bool ends_sentence =
            first.ends_with('.') || first.ends_with('!') || first.ends_with('?');
        const int cost = ends_sentence ? width : width + box.width;
        if (width > box.width || cost >= least) continue;
        least = cost;
        layout.lines = {std::string(first), std::string(second)};
        layout.width = width;
    }
}

}  // namespace wallfit
