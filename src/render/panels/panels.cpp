#include "render/panels/panels.h"

#include <cmath>
#include <string>
#include <utility>

namespace wallfit {
namespace {

constexpr float kEdgeUnits = 7;
constexpr float kUnitsInAKey = 24;
constexpr Size kLeastSceneUnits{240, 300};

float least_units_of(Panel panel) {
    if (panel == Panel::Transport) return 76;
    return panel == Panel::Debug ? 240 : 320;
}

// How much larger a panel gets when its edge moves this way.
float growth_of(Panel panel, Point way) {
    if (panel == Panel::Transport) return -way.y;
    return panel == Panel::Debug ? way.x : -way.x;
}

void draw_edge(Panel panel, const PanelLayout& layout, std::vector<Input>& inputs) {
    const Rect edge = layout.edges.at(panel);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowMinSize, {1, 1});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0);
    begin_panel(("Edge " + std::to_string(static_cast<int>(panel))).c_str(), edge,
                ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoNav);
    ImGui::PopStyleVar(3);
    ImGui::InvisibleButton("##edge", {edge.w, edge.h});
    const bool is_lit = ImGui::IsItemHovered() || ImGui::IsItemActive();
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled({edge.x, edge.y}, {edge.right(), edge.bottom()},
                       packed(is_lit ? palette::kOnward.face : palette::kCreamEdge));
    const Rect grip =
        Rect::around(edge.centre(), {std::min(edge.w / 2, line()), std::min(edge.h / 2, line())});
    list.AddRectFilled({grip.x, grip.y}, {grip.right(), grip.bottom()}, packed(palette::kSoftInk));

    // A lost pointer is at -1, and must not take the edge along.
    const Point pointer{ImGui::GetMousePos().x, ImGui::GetMousePos().y};
    const float growth = growth_of(panel, pointer - edge.centre());
    if (!ImGui::IsItemActive()) tooltip("Drag to resize (F6, then Ctrl+arrows)");
    if (ImGui::IsItemDeactivated()) {
        inputs.emplace_back(layout.grown(panel, 0));
    } else if (ImGui::IsItemActive() && pointer != Point{-1, -1} &&
               std::abs(growth) > layout.scale) {
        ResizePanel resize = layout.grown(panel, growth);
        resize.is_settled = false;
        inputs.emplace_back(resize);
    }
    ImGui::End();
}

std::optional<Point> way_of(Key key) {
    if (key == Key::Left || key == Key::Right) return Point{key == Key::Left ? -1.0F : 1, 0};
    if (key == Key::Up || key == Key::Down) return Point{0, key == Key::Up ? -1.0F : 1};
    return std::nullopt;
}

}  // namespace

PanelLayout::PanelLayout(const Game& game, Size window_size, float density) : window(window_size) {
    // In eighths, so that dragging the window's edge seldom rebuilds the font.
    const float roomy = std::min(window.w / 1400, window.h / 800);
    scale = std::max(density, std::floor(roomy * 8) / 8);
    const bool is_wide = window.w >= 1200 * scale;
    const bool is_replay = std::holds_alternative<Replay>(game.screen());
    // A narrow window has room for one side panel only.
    const bool has_sidebar = is_replay && (is_wide || !game.debug());

    const float edge = std::round(kEdgeUnits * scale);
    const auto pixels_across = [&](Panel panel, int usual, float room) {
        const float wanted = real(game.size_of(panel).value_or(usual));
        return std::round(scale * std::max(least_units_of(panel), std::min(wanted, room)));
    };
    Rect rest{0, 0, window.w, window.h};
    if (is_replay) {
        transport = rest.cut_bottom(
            pixels_across(Panel::Transport, 96, rest.h / scale - kLeastSceneUnits.h));
        edges[Panel::Transport] = rest.cut_bottom(edge);
    }
    if (game.debug()) {
        const float spared =
            kLeastSceneUnits.w + (has_sidebar ? least_units_of(Panel::Sidebar) : 0);
        debug = rest.cut_left(
            pixels_across(Panel::Debug, is_wide ? 280 : 264, rest.w / scale - spared));
        edges[Panel::Debug] = rest.cut_left(edge);
    }
    if (has_sidebar) {
        sidebar = rest.cut_right(pixels_across(Panel::Sidebar, is_wide && !debug ? 390 : 330,
                                               rest.w / scale - kLeastSceneUnits.w));
        edges[Panel::Sidebar] = rest.cut_right(edge);
    }
    scene = Viewport::fitting(rest, game.least_size());
}

const std::optional<Rect>& PanelLayout::rect_of(Panel panel) const {
    if (panel == Panel::Transport) return transport;
    return panel == Panel::Debug ? debug : sidebar;
}

ResizePanel PanelLayout::grown(Panel panel, float pixels) const {
    const Rect now = *rect_of(panel);
    const float units = ((panel == Panel::Transport ? now.h : now.w) + pixels) / scale;
    return {panel, static_cast<int>(std::round(std::max(units, least_units_of(panel))))};
}

bool Panels::take_key(const KeyPress& key, const SDL_Event& event, const PanelLayout& layout) {
    if (focus_ && !layout.rect_of(*focus_)) focus_.reset();
    if (key.key == Key::F6) {
        const auto next = focus_ ? layout.edges.upper_bound(*focus_) : layout.edges.begin();
        focus_ = next == layout.edges.end() ? std::nullopt : std::optional(next->first);
    } else if (key.ctrl && key.key == Key::F) {
        orders_.searches = true;
        if (focus_) focus_ = layout.sidebar ? Panel::Sidebar : Panel::Debug;
    } else if (key.ctrl && key.key == Key::C) {
        orders_.copies = true;
    } else if (!focus_ || !steer(key, event, layout)) {
        return false;
    }
    bridge_.stay_busy(4);
    return true;
}

bool Panels::steer(const KeyPress& key, const SDL_Event& event, const PanelLayout& layout) {
    const auto way = way_of(key.key);
    if (key.key == Key::Escape) {
        focus_.reset();
    } else if (key.ctrl && way) {
        resize_ = layout.grown(*focus_, growth_of(*focus_, *way) * kUnitsInAKey * layout.scale);
    } else if (key.key == Key::PageUp || key.key == Key::PageDown) {
        orders_.pages = key.key == Key::PageUp ? -1 : 1;
    } else if (way || key.key == Key::Tab || key.key == Key::Enter || key.key == Key::Space) {
        bridge_.take(event);
    } else {
        return false;
    }
    return true;
}

PanelAnswers Panels::draw(const Game& game, const PanelLayout& layout, const PickerView* picker,
                          float seconds) {
    PanelAnswers answers;
    if (picker || (focus_ && !layout.rect_of(*focus_))) focus_.reset();
    const bool has_focus_moved = std::exchange(shown_focus_, focus_) != focus_;
    PanelContext context{bridge_.font(), answers.inputs, focus_, has_focus_moved,
                         std::exchange(orders_, {})};
    if (const auto resize = std::exchange(resize_, std::nullopt))
        answers.inputs.emplace_back(*resize);
    // What the panels remember is about one screen's wall, and would be wrong for the next.
    if (std::exchange(screen_number_, game.screens_entered()) != game.screens_entered()) {
        focus_.reset();
        sidebar_ = {};
        debug_ = {};
    }
    bridge_.steer_by_keys(focus_.has_value());
    bridge_.begin_frame(layout.window, layout.scale, seconds);
    if (has_focus_moved && !focus_) bridge_.drop_focus();
    for (const auto& [panel, edge] : layout.edges) draw_edge(panel, layout, answers.inputs);
    if (const auto* replay = std::get_if<Replay>(&game.screen())) {
        if (layout.transport) draw_transport(*replay, *layout.transport, context);
        if (layout.sidebar) sidebar_.draw(*replay, *layout.sidebar, context);
    }
    if (layout.debug) debug_.draw(game, *layout.debug, context);

    if (picker && !picker_) picker_.emplace(*picker);
    // Typing waits until the picker's field has the focus.
    if (picker && picker_->wants_focus()) bridge_.stay_busy(3);
    if (picker) answers.picked = picker_->draw(*picker, layout.window, bridge_.font());
    if (picker && picker_->wants_focus()) bridge_.stay_busy(2);
    bridge_.end_frame();
    return answers;
}

}  // namespace wallfit
