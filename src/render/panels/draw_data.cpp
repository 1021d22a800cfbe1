#include "render/panels/draw_data.h"

#include <imgui.h>

#include <algorithm>
#include <array>
#include <optional>
#include <span>

namespace wallfit {
namespace {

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

}  // namespace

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

}  // namespace wallfit
