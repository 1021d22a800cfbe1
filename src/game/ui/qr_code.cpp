#include "game/ui/qr_code.h"

#include <qrcodegen.h>

#include <array>
#include <cstdint>
#include <string>
#include <vector>

namespace wallfit {

QrCode::QrCode(const std::string& text) {
    std::array<std::uint8_t, qrcodegen_BUFFER_LEN_MAX> code{};
    std::array<std::uint8_t, qrcodegen_BUFFER_LEN_MAX> scratch{};
    if (!qrcodegen_encodeText(text.c_str(), scratch.data(), code.data(), qrcodegen_Ecc_LOW,
                              qrcodegen_VERSION_MIN, qrcodegen_VERSION_MAX, qrcodegen_Mask_AUTO,
                              true))
        return;
    side_ = qrcodegen_getSize(code.data());
    for (int y = 0; y < side_; ++y) {
        for (int start = 0, end = 0; start < side_; start = ++end) {
            while (qrcodegen_getModule(code.data(), end, y)) ++end;
            if (end > start) runs_.push_back({real(start), real(y), real(end - start), 1});
        }
    }
}

std::vector<Box> QrCode::boxes_in(Rect square) const {
    constexpr float kQuietZone = 4;
    const float unit = square.w / (real(side_) + 2 * kQuietZone);
    std::vector<Box> boxes{{square, palette::kWhite}};
    for (const Rect run : runs_) {
        boxes.push_back({{square.x + (run.x + kQuietZone) * unit,
                          square.y + (run.y + kQuietZone) * unit, run.w * unit, unit},
                         Colour{0}});
    }
    return boxes;
}

}  // namespace wallfit
