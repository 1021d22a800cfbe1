#include "render/panels/imgui_bridge.h"

#include <SDL.h>
#include <imgui.h>
#include <imgui_internal.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <utility>

#include "platform/clipboard.h"
#include "render/keys.h"
#include "render/panels/widgets.h"

namespace wallfit {
namespace {

// Paints ImGui's triangles with an SDL renderer.

using Vertices = std::span<const ImDrawVert>;
using Indices = std::span<const ImDrawIdx>;

constexpr std::array kRectangleOrder{0, 1, 2, 0, 2, 3};

// The large, opaque, upright rectangle of one colour that the indices start with, if they do.
std::optional<SDL_FRect> backing_at(Vertices vertices, Indices indices) {
    constexpr float kLeastArea = 4096;
    const auto from_first = [&](ImDrawIdx index) { return index - indices.front(); };
    if (indices.size() < kRectangleOrder.size() ||
        !std::ranges::equal(indices.first(kRectangleOrder.size()), kRectangleOrder, {}, from_first))
        return std::nullopt;
    const Vertices corners = vertices.subspan(indices.front(), 4);
    const ImDrawVert& first = corners[0];
    const ImVec2 far = corners[2].pos;
    const bool is_flat = std::ranges::all_of(corners, [&](const ImDrawVert& corner) {
        return corner.col == first.col && corner.uv.x == first.uv.x && corner.uv.y == first.uv.y &&
               (corner.pos.x == first.pos.x || corner.pos.x == far.x) &&
               (corner.pos.y == first.pos.y || corner.pos.y == far.y);
    });
    const SDL_FRect rect{first.pos.x, first.pos.y, far.x - first.pos.x, far.y - first.pos.y};
    const bool is_opaque = (first.col & IM_COL32_A_MASK) == IM_COL32_A_MASK;
    if (!is_flat || !is_opaque || rect.w <= 0 || rect.w * rect.h < kLeastArea) return std::nullopt;
    return rect;
}

const SDL_Color* colour_of(const ImDrawVert& vertex) {
    return reinterpret_cast<const SDL_Color*>(&vertex.col);
}

void paint_triangles(SDL_Renderer* renderer, SDL_Texture* atlas, Vertices vertices,
                     Indices indices) {
    constexpr int kStride = sizeof(ImDrawVert);
    if (indices.empty()) return;
    const ImDrawVert& first = vertices.front();
    SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_BLEND);
    SDL_RenderGeometryRaw(renderer, atlas, &first.pos.x, kStride, colour_of(first), kStride,
                          &first.uv.x, kStride, static_cast<int>(vertices.size()), indices.data(),
                          static_cast<int>(indices.size()), sizeof(ImDrawIdx));
}

// SDL's software renderer would blend even an opaque backing, pixel by pixel, so those are filled.
void paint_command(SDL_Renderer* renderer, SDL_Texture* atlas, Vertices vertices, Indices indices) {
    for (std::size_t at = 0; at < indices.size();) {
        const auto backing = backing_at(vertices, indices.subspan(at));
        if (!backing) {
            at += 3;
            continue;
        }
        paint_triangles(renderer, atlas, vertices, indices.first(at));
        const auto [red, green, blue, alpha] = *colour_of(vertices[indices[at]]);
        SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_NONE);
        SDL_SetRenderDrawColor(renderer, red, green, blue, alpha);
        SDL_RenderFillRectF(renderer, &*backing);
        indices = indices.subspan(at + kRectangleOrder.size());
        at = 0;
    }
    paint_triangles(renderer, atlas, vertices, indices);
}

void paint_draw_data(SDL_Renderer* renderer, const ImDrawData& data, SDL_Texture* atlas) {
    for (int i = 0; i < data.CmdListsCount; ++i) {
        const ImDrawList& list = *data.CmdLists[i];
        for (const ImDrawCmd& command : list.CmdBuffer) {
            const ImVec4& box = command.ClipRect;
            const SDL_Rect clip{static_cast<int>(box.x), static_cast<int>(box.y),
                                static_cast<int>(box.z - box.x), static_cast<int>(box.w - box.y)};
            if (command.ElemCount == 0 || clip.w <= 0 || clip.h <= 0) continue;
            SDL_RenderSetClipRect(renderer, &clip);
            paint_command(renderer, atlas, Vertices(list.VtxBuffer).subspan(command.VtxOffset),
                          Indices(list.IdxBuffer).subspan(command.IdxOffset, command.ElemCount));
        }
    }
    SDL_RenderSetClipRect(renderer, nullptr);
}

constexpr int kFramesToSettle = 3;

// What a text field needs, and steering.
constexpr std::array<std::pair<SDL_Keycode, ImGuiKey>, 19> kKeys{{
    {SDLK_SPACE, ImGuiKey_Space},
    {SDLK_TAB, ImGuiKey_Tab},
    {SDLK_LEFT, ImGuiKey_LeftArrow},
    {SDLK_RIGHT, ImGuiKey_RightArrow},
    {SDLK_UP, ImGuiKey_UpArrow},
    {SDLK_DOWN, ImGuiKey_DownArrow},
    {SDLK_HOME, ImGuiKey_Home},
    {SDLK_END, ImGuiKey_End},
    {SDLK_DELETE, ImGuiKey_Delete},
    {SDLK_BACKSPACE, ImGuiKey_Backspace},
    {SDLK_RETURN, ImGuiKey_Enter},
    {SDLK_KP_ENTER, ImGuiKey_Enter},
    {SDLK_ESCAPE, ImGuiKey_Escape},
    {SDLK_a, ImGuiKey_A},
    {SDLK_c, ImGuiKey_C},
    {SDLK_v, ImGuiKey_V},
    {SDLK_x, ImGuiKey_X},
    {SDLK_y, ImGuiKey_Y},
    {SDLK_z, ImGuiKey_Z},
}};

// ImGui 1.87 replaced its input fields with an event queue.
#if IMGUI_VERSION_NUM < 18700
void map_keys(ImGuiIO& io) {
    for (const auto& [code, key] : kKeys) io.KeyMap[key] = key;
}
void set_key(ImGuiIO& io, ImGuiKey key, bool down) { io.KeysDown[key] = down; }
void set_modifiers(ImGuiIO& io, bool ctrl, bool shift) {
    io.KeyCtrl = ctrl;
    io.KeyShift = shift;
}
void set_pointer(ImGuiIO& io, Point pixel) { io.MousePos = {pixel.x, pixel.y}; }
void set_button(ImGuiIO& io, bool down) { io.MouseDown[0] = down; }
void add_wheel(ImGuiIO& io, float notches) { io.MouseWheel += notches; }
ImVec2 caret_top(const ImGuiContext& context) { return context.PlatformImePos; }
#else
void map_keys(ImGuiIO& /*io*/) {}
void set_key(ImGuiIO& io, ImGuiKey key, bool down) { io.AddKeyEvent(key, down); }
void set_modifiers(ImGuiIO& io, bool ctrl, bool shift) {
    io.AddKeyEvent(ImGuiMod_Ctrl, ctrl);
    io.AddKeyEvent(ImGuiMod_Shift, shift);
}
void set_pointer(ImGuiIO& io, Point pixel) { io.AddMousePosEvent(pixel.x, pixel.y); }
void set_button(ImGuiIO& io, bool down) { io.AddMouseButtonEvent(0, down); }
void add_wheel(ImGuiIO& io, float notches) { io.AddMouseWheelEvent(0, notches); }
ImVec2 caret_top(const ImGuiContext& context) { return context.PlatformImeData.InputPos; }
#endif

}  // namespace

ImGuiBridge::ImGuiBridge(SDL_Renderer* renderer)
    : renderer_(renderer), context_(ImGui::CreateContext()) {
    ImGui::SetCurrentContext(context_);
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.LogFilename = nullptr;
    io.ConfigInputTextCursorBlink = false;  // A still screen draws no frames.
    io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
    io.ClipboardUserData = this;
    io.SetClipboardTextFn = [](void* self, const char* text) {
        SDL_SetClipboardText(static_cast<ImGuiBridge*>(self)->font_.uncovered(text).c_str());
    };
    io.GetClipboardTextFn = [](void* self) {
        auto& bridge = *static_cast<ImGuiBridge*>(self);
        return bridge.clipboard_.assign(bridge.font_.covered(clipboard_text())).c_str();
    };
    map_keys(io);
}

ImGuiBridge::~ImGuiBridge() { ImGui::DestroyContext(context_); }

void ImGuiBridge::point_at(Point pixel) {
    pointer_ = pixel;
    wake();
}

void ImGuiBridge::take(const SDL_Event& event) {
    ImGuiIO& io = ImGui::GetIO();
    switch (event.type) {
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP:
            pending_button_ = event.type == SDL_MOUSEBUTTONDOWN;
            // ImGui's clock stands while the game sleeps, so SDL tells what is a double click.
            if (*pending_button_ && event.button.clicks == 1) io.MouseClickedTime[0] = -FLT_MAX;
            // One frame for the pointer, one for the button, one to learn whether typing began.
            return stay_busy(3);
        case SDL_MOUSEWHEEL: add_wheel(io, event.wheel.preciseY); return wake();
        case SDL_KEYDOWN: return take_key(event.key);
        default: return;
    }
}

void ImGuiBridge::type(const std::string& text) {
    ImGui::GetIO().AddInputCharactersUTF8(font_.covered(text).c_str());
    stay_busy(1);
}

void ImGuiBridge::compose(std::string text) {
    composition_ = std::move(text);
    wake();
}

void ImGuiBridge::let_go() {
    pending_button_.reset();
    set_button(ImGui::GetIO(), false);
    point_at({-1, -1});
    stay_busy(1);
}

// Each key is tapped for one frame and the system repeats it, so none can be left stuck down.
void ImGuiBridge::take_key(const SDL_KeyboardEvent& key) {
    if (has_popup_ && key.keysym.sym == SDLK_ESCAPE) ImGui::ClosePopupsOverWindow(nullptr, false);
    const auto found = std::ranges::find(kKeys, portable_key(key.keysym),
                                         &std::pair<SDL_Keycode, ImGuiKey>::first);
    if (found == kKeys.end()) return;
    set_modifiers(ImGui::GetIO(), has_ctrl(key.keysym), has_shift(key.keysym));
    // Older versions press a button only for Space.
    const bool presses = found->second == ImGuiKey_Enter && !is_typing() &&
                         (ImGui::GetIO().ConfigFlags & ImGuiConfigFlags_NavEnableKeyboard) != 0;
    set_key(ImGui::GetIO(), presses ? ImGuiKey_Space : found->second, true);
    // Down, up, and one more for a field that the key has focused to start taking keys.
    stay_busy(3);
}

void ImGuiBridge::stay_busy(int frames) {
    busy_frames_ = std::max(busy_frames_, frames);
    wake();
}

void ImGuiBridge::wake() { restless_frames_ = busy_frames_ + kFramesToSettle; }

bool ImGuiBridge::is_typing() const {
    ImGui::SetCurrentContext(context_);
    return ImGui::GetIO().WantTextInput;
}

std::optional<Rect> ImGuiBridge::caret() const {
    if (!is_typing()) return std::nullopt;
    const ImVec2 top = caret_top(*context_);
    return Rect{top.x, top.y, 1, context_->FontSize};
}

void ImGuiBridge::stop_typing() {
    if (!is_typing()) return;
    ImGui::ClearActiveID();
    stay_busy(2);
}

void ImGuiBridge::steer_by_keys(bool steers) {
    context_->IO.ConfigFlags = steers ? ImGuiConfigFlags_NavEnableKeyboard : ImGuiConfigFlags_None;
}

void ImGuiBridge::focus_current_window() {
    ImGui::FocusWindow(ImGui::GetCurrentWindow());
    ImGui::NavInitWindow(ImGui::GetCurrentWindow(), true);
#if IMGUI_VERSION_NUM < 19140
    ImGui::GetCurrentContext()->NavDisableHighlight = false;
#else
    ImGui::SetNavCursorVisible(true);
#endif
}

void ImGuiBridge::drop_focus() {
    if (context_->ActiveId == 0) ImGui::FocusWindow(nullptr);
}

void ImGuiBridge::begin_frame(Size pixels, float scale, float seconds) {
    ImGui::SetCurrentContext(context_);
    if (scale != scale_) apply_theme(scale);
    if (scale != scale_ || font_.is_stale() || !atlas_) {
        font_.rebuild(scale);
        upload_atlas();
        wake();
    }
    scale_ = scale;
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = {pixels.w, pixels.h};
    io.DeltaTime = std::max(seconds, 0.001F);
    set_pointer(io, pointer_);
    ImGui::NewFrame();
}

void ImGuiBridge::end_frame() {
    has_popup_ = ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
    draw_composition();
    ImGui::Render();
    ImGuiIO& io = ImGui::GetIO();
    for (const auto& [code, key] : kKeys) set_key(io, key, false);
    set_modifiers(io, false, false);
    if (const auto down = std::exchange(pending_button_, std::nullopt)) set_button(io, *down);
    busy_frames_ = std::max(busy_frames_ - 1, 0);
    restless_frames_ = std::max(restless_frames_ - 1, 0);
}

// ImGui's text boxes know nothing of compositions, so it lies over the box, at the caret.
void ImGuiBridge::draw_composition() {
    const auto at = caret();
    if (!at) composition_.clear();
    if (!at || composition_.empty()) return;
    const std::string text = font_.covered(composition_);
    const ImVec2 end{at->x + ImGui::CalcTextSize(text.c_str()).x, at->bottom()};
    ImDrawList& list = *ImGui::GetForegroundDrawList();
    list.AddRectFilled({at->x, at->y}, end, packed(palette::kWhite));
    list.AddText({at->x, at->y}, packed(palette::kInk), text.c_str());
    list.AddRectFilled({at->x, end.y - std::ceil(scale_)}, end, packed(palette::kInk));
}

void ImGuiBridge::upload_atlas() {
    unsigned char* pixels = nullptr;
    int width = 0;
    int height = 0;
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    atlas.GetTexDataAsRGBA32(&pixels, &width, &height);
    const Surface surface(SDL_CreateRGBSurfaceWithFormatFrom(pixels, width, height, 32, 4 * width,
                                                             SDL_PIXELFORMAT_RGBA32));
    atlas_.reset(SDL_CreateTextureFromSurface(renderer_, surface.get()));
    SDL_SetTextureBlendMode(atlas_.get(), SDL_BLENDMODE_BLEND);
    atlas.ClearTexData();
}

// The atlas is the only texture that the panels use.
void ImGuiBridge::paint() { paint_draw_data(renderer_, *ImGui::GetDrawData(), atlas_.get()); }

}  // namespace wallfit
