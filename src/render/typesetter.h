// Fits text into a box: wraps it, shrinks it, and borrows glyphs from other fonts where needed.
#pragma once

#include <SDL_ttf.h>

#include <cstddef>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/result.h"
#include "game/ui/scene.h"
#include "render/font_finder.h"
#include "render/scripts.h"
#include "render/sdl_handles.h"

namespace wallfit {

// In pixels.
struct TextBox {
    std::string text;
    int width = 0;
    int height = 0;
    int size = 0;

    auto operator<=>(const TextBox&) const = default;
};

struct TextLayout {
    std::vector<std::string> lines;
    int size = 0;  // Less than was asked if it had to shrink.
    int width = 0;
    bool fits = true;
};

// Text in its place, for a painter that draws the glyphs itself. From the box's top left corner.
struct SetText {
    struct Line {
        int x = 0;
        int baseline = 0;
        std::vector<std::pair<FontFile, std::string>> runs;
    };

    int size = 0;
    std::vector<Line> lines;
};

// One character in white, or in its own colours. From the pen's place on the baseline.
struct Glyph {
    Surface picture;  // Null for a blank.
    int left = 0;
    int rise = 0;
    int advance = 0;
};

constexpr int offset_for(Align align, int spare) {
    if (align == Align::Left) return 0;
    return align == Align::Centre ? spare / 2 : spare;
}

class Typesetter {
public:
    // Fails when the system has no font at all.
    [[nodiscard]] static Result<Typesetter> create(Weight weight = Weight::Bold);

    [[nodiscard]] TextLayout lay_out(const TextBox& box);

    // The middle of the surface is the middle of the capitals.
    [[nodiscard]] Surface render(const TextLayout& layout, Align align, Colour colour);

    [[nodiscard]] SetText set(const TextBox& box, Align align);

    [[nodiscard]] Glyph glyph(char32_t character, int size);

    [[nodiscard]] bool has_glyph(char32_t character);  // For tests.

private:
    struct Font {
        FontFile file;
        std::unique_ptr<TTF_Font, SdlDeleter<TTF_CloseFont>> handle;
        int size = 0;
    };
    struct Run {
        std::size_t font = 0;
        Script script;
        int level = 0;  // Unicode's embedding level: text at an odd one runs leftwards.
        int place = 0;  // Of its first character on the line, from the left.
        std::string text;
    };

    struct Drawn {
        Surface picture;
        int ascent = 0;
    };

    explicit Typesetter(Weight weight) : weight_(weight) {}

    bool open(const FontFile& file);
    std::size_t font_for(char32_t character);
    TTF_Font* set_up_for(const Run& run, int size);
    [[nodiscard]] int scaled(int length, const Run& run, int size) const;
    Drawn draw(const Run& run, int size, SDL_Color ink);
    std::vector<Run> runs_of(std::string_view text);  // From left to right.
    int width_of(std::string_view text, int size);
    TextLayout wrap(const TextBox& box, int size, bool splits_words);
    void even_out(TextLayout& layout, const TextBox& box);

    Weight weight_;
    std::vector<Font> fonts_;  // The main one first.
    std::map<char32_t, std::size_t> borrowed_;
};

}  // namespace wallfit
