// The small parts that the panels share.
#pragma once

#include <imgui.h>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/wall/piece_text.h"
#include "game/protocol/geometry.h"
#include "game/protocol/input.h"
#include "game/ui/palette.h"
#include "render/panels/panel_font.h"

namespace wallfit {

// The game's colours and shapes, for ImGui.

// Dark enough to read on cream.
inline constexpr Colour kGoodText{0x0A7563};
inline constexpr Colour kBadText{0xBA1F3C};
inline constexpr Colour kWarningText = palette::kWarningInk;

constexpr ImU32 packed(Colour colour) {
    return ImU32{colour.red()} << IM_COL32_R_SHIFT | ImU32{colour.green()} << IM_COL32_G_SHIFT |
           ImU32{colour.blue()} << IM_COL32_B_SHIFT | ImU32{colour.alpha} << IM_COL32_A_SHIFT;
}

void apply_theme(float scale);

// What the keyboard has asked for since the last frame. The panel that obeys takes it away.
struct PanelOrders {
    bool searches = false;
    bool copies = false;
    int pages = 0;
};

// What a panel is drawn with, and how it answers: it never changes the game itself.
struct PanelContext {
    PanelFont& font;
    std::vector<Input>& inputs;
    std::optional<Panel> focus;  // The panel that has the keyboard.
    bool has_focus_moved = false;
    PanelOrders orders;
};

// The height of a line of text; panels measure everything by it.
[[nodiscard]] inline float line() { return ImGui::GetFontSize(); }

// A fixed panel. ImGui::End() closes it.
void begin_panel(const char* name, Rect pixels, ImGuiWindowFlags flags = 0);
void begin_panel(Panel panel, Rect pixels, const PanelContext& context, ImGuiWindowFlags flags);

// Wrapped, and never read as a format.
void label(std::string_view text, Colour colour = palette::kInk);
void fact(std::string_view name, std::string_view value);
void tooltip(std::string_view text);

bool button(const std::string& text, std::string_view tip, bool enabled = true, float width = 0);

// The width of each of `count` things that fill the rest of the line.
[[nodiscard]] float share_of_line(int count);

// True on Enter.
bool text_field(const char* id, const std::string& hint, std::string& text, PanelFont& font,
                ImGuiInputTextFlags flags = 0);

// Five bars in the space of a line of text, upright or hanging.
void small_bars(const Window& bars, Colour colour, bool hanging = false);

// Scrolls by whole rows, since ImGui's float offsets are too coarse for millions of them.
class RowScroller {
public:
    // Takes the wheel and draws a scroll bar at the right of the space left in the window.
    // Returns the width beside it.
    float begin(std::size_t rows, std::size_t visible, float height);
    void reveal(std::size_t row) { wanted_ = row; }
    void scroll_by(std::int64_t rows);

    [[nodiscard]] std::size_t first() const { return first_; }

private:
    std::size_t first_ = 0;
    std::optional<std::size_t> wanted_;
    float wheel_ = 0;
};

}  // namespace wallfit
