// All the ImGui panels. They read the game and answer with inputs.
#pragma once

#include <map>
#include <optional>
#include <vector>

#include "game/game.h"
#include "render/panels/docked_panels.h"
#include "render/panels/file_picker.h"
#include "render/panels/imgui_bridge.h"

namespace wallfit {

// How the window is shared. Panels dock beside the scene, so they never cover the action.
// In pixels.
struct PanelLayout {
    // `density` is pixels per point: 2 on a Retina screen.
    PanelLayout(const Game& game, Size window, float density);

    [[nodiscard]] bool has_panels() const { return transport || debug; }

    Size window;
    float scale = 1;
    Viewport scene;
    std::optional<Rect> transport;
    std::optional<Rect> sidebar;
    std::optional<Rect> debug;
    std::map<Panel, Rect> edges;  // Between each panel on show and the scene, to drag.

    [[nodiscard]] const std::optional<Rect>& rect_of(Panel panel) const;

    // What makes the panel this many pixels larger, as far as there is room.
    [[nodiscard]] ResizePanel grown(Panel panel, float pixels) const;
};

struct PanelAnswers {
    std::vector<Input> inputs;
    std::optional<PickerAnswer> picked;
};

class Panels {
public:
    explicit Panels(SDL_Renderer* renderer) : bridge_(renderer) {}

    // `picker` is null unless a file is being chosen.
    [[nodiscard]] PanelAnswers draw(const Game& game, const PanelLayout& layout,
                                    const PickerView* picker, float seconds);

    // F6 takes the keyboard from panel to panel, and Esc gives it back. True if the key was the
    // panels'. `event` is what it came as.
    bool take_key(const KeyPress& key, const SDL_Event& event, const PanelLayout& layout);
    void give_keys_back() { focus_.reset(); }

    // The next picker must not start with what was typed into the last.
    void forget_picker() { picker_.reset(); }

    void note_frame(float milliseconds) { debug_.note_frame(milliseconds); }
    [[nodiscard]] ImGuiBridge& bridge() { return bridge_; }
    [[nodiscard]] const ImGuiBridge& bridge() const { return bridge_; }

private:
    bool steer(const KeyPress& key, const SDL_Event& event, const PanelLayout& layout);

    ImGuiBridge bridge_;
    std::optional<Panel> focus_;
    std::optional<Panel> shown_focus_;
    PanelOrders orders_;
    std::optional<ResizePanel> resize_;
    std::size_t screen_number_ = 0;
    ReplaySidebar sidebar_;
    DebugOverlay debug_;
    std::optional<FilePicker> picker_;
};

}  // namespace wallfit
