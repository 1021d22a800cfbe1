// Textures made at the exact size that they are drawn: sharp at any scale, and a 1:1 copy is the
// software renderer's fast path.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>

#include "render/sdl_handles.h"

namespace wallfit {

struct Sprite {
    Texture texture;  // Null if it could not be made; SDL then draws nothing.
    int width = 0;
    int height = 0;
};

template <class Key>
class SpriteCache {
public:
    // `make` returns a Surface, and is called only on a miss.
    template <class Make>
    const Sprite& get(SDL_Renderer* renderer, const Key& key, Make make) {
        const auto [entry, is_new] = entries_.try_emplace(key);
        entry->second.used_in = frame_;
        Sprite& sprite = entry->second.sprite;
        if (!is_new) return sprite;
        Surface surface = make();
        if (surface && surface->format->format != kSpriteTextureFormat)
            surface.reset(SDL_ConvertSurfaceFormat(surface.get(), kSpriteTextureFormat, 0));
        if (surface) {
            sprite = {Texture(SDL_CreateTextureFromSurface(renderer, surface.get())), surface->w,
                      surface->h};
            SDL_SetTextureBlendMode(sprite.texture.get(), SDL_BLENDMODE_BLEND);
            SDL_SetTextureScaleMode(sprite.texture.get(), SDL_ScaleModeLinear);
        }
        added_bytes_ += kEntryBytes + 4 * static_cast<std::size_t>(sprite.width * sprite.height);
        return sprite;
    }

    [[nodiscard]] bool contains(const Key& key) const { return entries_.contains(key); }

    // A zoom makes new sizes on every frame, so now and then all but this frame's are dropped.
    // `scale` is pixels to a unit: a dense screen needs more room for the same pictures.
    void end_frame(float scale) {
        if (static_cast<float>(added_bytes_) >
            kBytesBetweenSweeps * std::max(scale * scale, 1.0F)) {
            std::erase_if(entries_,
                          [&](const auto& entry) { return entry.second.used_in != frame_; });
            added_bytes_ = 0;
        }
        ++frame_;
    }

    void clear() { entries_.clear(); }

private:
    static constexpr std::size_t kEntryBytes = 512;
    static constexpr float kBytesBetweenSweeps = 4U << 20U;

    struct Entry {
        Sprite sprite;
        std::uint64_t used_in = 0;
    };

    std::map<Key, Entry> entries_;
    std::uint64_t frame_ = 0;
    std::size_t added_bytes_ = 0;
};

}  // namespace wallfit
