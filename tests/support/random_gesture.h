// What a monkey does next: mostly at one of the scene's targets, and not always to the end.
#pragma once

#include <vector>

#include "core/random.h"
#include "game/protocol/input.h"
#include "game/ui/scene.h"

namespace wallfit {

inline std::vector<Input> random_gesture(const Scene& scene, Random& random) {
    const Point anywhere{real(random.between(-20, 1300)), real(random.between(-20, 740))};
    const Point target = scene.targets[random.below(scene.targets.size())].rect.centre();
    const auto coin = [&] { return random.below(2) == 0; };
    switch (random.below(11)) {
        case 0: return {PointerDown{target}, PointerMove{anywhere}, PointerUp{anywhere}};
        case 1: return {PointerDown{target, coin()}};
        case 2: return {coin() ? Input(PointerUp{anywhere}) : PointerMove{anywhere}};
        case 3: return {Wheel{anywhere, real(random.between(-3, 3)), coin()}};
        case 4: return {Tick{real(random.below(100)) / 100}};
        case 5: return {Steer{coin() ? Point{1, 0} : Point{0, -1}}, PressFocused{}};
        case 6: return {TypeText{coin() ? "7" : "é子{}"}};
        case 7:
        case 8: return {PointerDown{target}, PointerUp{target}};
        default: break;
    }
    const auto key = static_cast<Key>(random.below(static_cast<std::size_t>(Key::F11) + 1));
    return {KeyPress{key, random.between(0, 9), random.below(4) == 0, random.below(4) == 0}};
}

}  // namespace wallfit
