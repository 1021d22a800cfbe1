// The panels' font. ImGui bakes glyphs in advance, so any text that comes from the user goes
// through covered(), and the atlas grows to hold it.
//
// The Typesetter draws every glyph. ImGui's own font reader is never given a file, because it
// aborts on many that a system may have: colour, Type 1, WOFF and CFF2 fonts among them.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "render/typesetter.h"

namespace wallfit {

// By ImGui's code. One that has not been drawn is left out of the font.
using Glyphs = std::map<char32_t, std::optional<Glyph>>;

class PanelFont {
public:
    PanelFont();

    // The text as ImGui is to be given it. Its characters have 16 bits, so a larger one, as most
    // emoji are, gets a stand-in. So does a word whose letters join, and a whole text that has any
    // which run leftwards.
    [[nodiscard]] std::string covered(std::string_view text);

    // The same for a text that is being edited, whose letters must stay apart.
    [[nodiscard]] std::string covered_by_letter(std::string_view text);

    // The reverse, for text that comes back from ImGui.
    [[nodiscard]] std::string uncovered(std::string_view text) const;

    [[nodiscard]] bool is_stale() const { return stale_; }

    void look_for_fonts_again();

    // Fills ImGui's atlas, whose pixels are then RGBA.
    void rebuild(float scale);

private:
    [[nodiscard]] std::string stand_in_for(std::string_view text);
    [[nodiscard]] std::string meaning_of(char32_t code) const;

    Result<Typesetter> typesetter_ = Typesetter::create(Weight::Regular);
    Glyphs glyphs_;  // Drawn at rebuild().
    std::vector<std::string> stood_in_for_;
    float scale_ = 0;
    bool stale_ = true;
};

}  // namespace wallfit
