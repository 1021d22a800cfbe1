// Fits text into a box: wraps it, shrinks it, and borrows glyphs from other fonts where needed.
#pragma once

#include <SDL_ttf.h>

#include <array>
#include <cstddef>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/result.h"
#include "game/ui/scene.h"
#include "render/sdl_handles.h"

namespace wallfit {

// Where the fonts are. They are the system's, or else come with the download.

enum class Weight { Regular, Bold };

struct FontFile {
    std::string path;
    int face = 0;  // As FreeType counts: the high bits choose an instance of a variable font.
    bool has_outlines = true;  // If not, it holds pictures of fixed sizes, as emoji fonts do.

    bool operator==(const FontFile&) const = default;
};

// Andika, which is drawn for children learning to read; failing that, the system's nearest.
[[nodiscard]] std::optional<FontFile> find_main_font(Weight weight);

[[nodiscard]] std::optional<FontFile> find_font_with(char32_t character, Weight weight);

[[nodiscard]] std::string_view advice_on_missing_fonts();

// Writing systems whose letters must be joined or reordered. Names may be in any of them.

struct Script {
    char32_t first = 0;
    char32_t last = 0;
    const char* tag = "Latn";  // As ISO 15924 names it.

    bool operator==(const Script& other) const { return first == other.first; }
};

// Any other letters are set one after another, as Latin ones are.
inline Script script_of(char32_t character) {
    constexpr auto kShaped = std::to_array<Script>({
        {0x0590, 0x05FF, "Hebr"},
        {0x0600, 0x06FF, "Arab"},
        {0x0900, 0x097F, "Deva"},
        {0x0980, 0x09FF, "Beng"},
        {0x0A00, 0x0A7F, "Guru"},
        {0x0A80, 0x0AFF, "Gujr"},
        {0x0B00, 0x0B7F, "Orya"},
        {0x0B80, 0x0BFF, "Taml"},
        {0x0C00, 0x0C7F, "Telu"},
        {0x0C80, 0x0CFF, "Knda"},
        {0x0D00, 0x0D7F, "Mlym"},
        {0x0D80, 0x0DFF, "Sinh"},
        {0x0E00, 0x0E7F, "Thai"},
        {0x0E80, 0x0EFF, "Laoo"},
        {0x1000, 0x109F, "Mymr"},
        {0x1780, 0x17FF, "Khmr"},
    });
    for (const Script& script : kShaped) {
        if (character >= script.first && character <= script.last) return script;
    }
    return {};
}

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
    bool runs_leftwards = false;  // As its first letter does. Its lines are then flush right.
};

// Text in its place, for a painter that draws the glyphs itself. From the box's top left corner.
struct SetText {
    struct Run {
        int x = 0;
        int baseline = 0;
        FontFile font;
        std::string text;
        bool runs_leftwards = false;
    };

    int size = 0;
    std::vector<Run> runs;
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

    // One line as a single glyph, for a painter that can neither join letters nor reorder them.
    [[nodiscard]] Glyph glyph_of_line(const std::string& text, int size, int widest);

    // For when a font has come that was missing.
    void look_for_fonts_again() { borrowed_.clear(); }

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
    std::vector<Run> runs_of(std::string_view text, bool leftwards);  // From left to right.
    int width_of(const Run& run, int size);
    int width_of(std::string_view text, const TextLayout& layout);
    int start_of(std::string_view line, const TextLayout& layout, Align align);
    TextLayout wrap(const TextBox& box, int size, std::span<const std::size_t> breaks);
    void even_out(TextLayout& layout, const TextBox& box, std::span<const std::size_t> breaks);

    Weight weight_;
    std::vector<Font> fonts_;  // The main one first.
    std::map<char32_t, std::size_t> borrowed_;
};

}  // namespace wallfit
