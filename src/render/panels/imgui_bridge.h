// Joins Dear ImGui to SDL's events and renderer. Debian 12 ships no such backend.
#pragma once

#include <optional>
#include <string>

#include "game/protocol/geometry.h"
#include "render/panels/panel_font.h"
#include "render/sdl_handles.h"

struct ImGuiContext;

namespace wallfit {

class ImGuiBridge {
public:
    explicit ImGuiBridge(SDL_Renderer* renderer);
    ImGuiBridge(const ImGuiBridge&) = delete;
    ImGuiBridge& operator=(const ImGuiBridge&) = delete;
    ~ImGuiBridge();

    // ImGui reads its input once a frame, so a press and a release within one would cancel out.
    // Give it an event only while it is not busy. Points are in pixels.
    void point_at(Point pixel);
    void take(const SDL_Event& event);
    void type(const std::string& text);
    void compose(std::string text);
    void let_go();  // Of the button, away from everything, so that nothing is clicked.
    [[nodiscard]] bool is_busy() const { return busy_frames_ > 0; }
    void stay_busy(int frames);

    // A change takes ImGui a few frames to lay out.
    [[nodiscard]] bool needs_frame() const { return restless_frames_ > 0 || font_.is_stale(); }
    void wake();

    [[nodiscard]] bool is_typing() const;
    [[nodiscard]] std::optional<Rect> caret() const;  // While typing.
    void stop_typing();
    [[nodiscard]] bool has_popup() const { return has_popup_; }

    // Whether the arrows go from item to item, and Space or Enter presses one.
    void steer_by_keys(bool steers);
    static void focus_current_window();
    void drop_focus();

    void begin_frame(Size pixels, float scale, float seconds);
    void end_frame();
    void paint();  // The last frame.
    void forget_textures() { atlas_.reset(); }

    [[nodiscard]] PanelFont& font() { return font_; }

private:
    void take_key(const SDL_KeyboardEvent& key);
    void draw_composition();
    void upload_atlas();

    SDL_Renderer* renderer_;
    ImGuiContext* context_;
    PanelFont font_;
    Texture atlas_;
    float scale_ = 0;
    Point pointer_{-1, -1};
    std::optional<bool> pending_button_;  // Waits a frame, for the pointer to get there first.
    int busy_frames_ = 0;
    int restless_frames_ = 0;
    bool has_popup_ = false;
    std::string composition_;
    std::string clipboard_;
};

}  // namespace wallfit
