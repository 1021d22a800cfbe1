// Where the fonts are. They come from the system's packages.
#pragma once

#include <optional>
#include <string>

namespace wallfit {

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

}  // namespace wallfit
