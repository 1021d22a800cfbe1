#include "render/art.h"

#include <SDL_image.h>
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <string>

#include "assets/assets.h"
#include "game/protocol/geometry.h"
#include "platform/threads.h"

namespace wallfit {

Surface rasterise_art(std::string_view name, int width, int height, Colour tint) {
    const auto source = find_asset(fmt::format("art/{}.svg", name));
    if (!source) return nullptr;

    // SDL2_image knows no currentColor, and keeps the aspect ratio unless the SVG itself says no.
    std::string svg(*source);
    constexpr std::string_view kTint = "currentColor";
    const std::string colour = fmt::format("#{:06x}", tint.rgb);
    for (auto at = svg.find(kTint); at != std::string::npos; at = svg.find(kTint, at)) {
        svg.replace(at, kTint.size(), colour);
    }
    constexpr std::string_view kRoot = "<svg";
    svg.insert(svg.find(kRoot) + kRoot.size(),
               fmt::format(R"( width="{}" height="{}" preserveAspectRatio="none")", width, height));

    const Surface loaded(
        IMG_LoadTyped_RW(SDL_RWFromConstMem(svg.data(), static_cast<int>(svg.size())), 1, "SVG"));
    if (!loaded) return nullptr;
    return Surface(SDL_ConvertSurfaceFormat(loaded.get(), SDL_PIXELFORMAT_ARGB8888, 0));
}

std::vector<Surface> rasterise_all(std::span<const ArtOrder> orders) {
    std::vector<Surface> surfaces(orders.size());
    run_in_parallel(orders.size(), [&](std::size_t index) {
        const auto& [name, width, height, tint] = orders[index];
        surfaces[index] = rasterise_art(name, width, height, tint);
    });
    return surfaces;
}

Surface rasterise_ring(int radius, int thickness) {
    Surface ring = make_surface(2 * radius, 2 * radius);
    if (!ring) return nullptr;
    const float hole = thickness < radius ? real(radius - thickness) : -1;
    auto* pixel = static_cast<std::uint32_t*>(ring->pixels);
    for (int y = -radius; y < radius; ++y) {
        for (int x = -radius; x < radius; ++x) {
            const float reach = std::hypot(real(x) + 0.5F, real(y) + 0.5F);
            const float cover =
                std::clamp(std::min(real(radius) - reach, reach - hole) + 0.5F, 0.0F, 1.0F);
            *pixel++ = static_cast<std::uint32_t>(cover * 255) << 24U | 0xFFFFFFU;
        }
    }
    return ring;
}

}  // namespace wallfit
