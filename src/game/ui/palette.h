// Every colour of the child's screens.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

namespace wallfit {

struct Colour {
    std::uint32_t rgb = 0;
    std::uint8_t alpha = 255;

    [[nodiscard]] constexpr std::uint8_t red() const { return (rgb >> 16U) & 0xFFU; }
    [[nodiscard]] constexpr std::uint8_t green() const { return (rgb >> 8U) & 0xFFU; }
    [[nodiscard]] constexpr std::uint8_t blue() const { return rgb & 0xFFU; }

    [[nodiscard]] constexpr Colour faded(float opacity) const {
        const float scaled = static_cast<float>(alpha) * std::clamp(opacity, 0.0F, 1.0F);
        return {rgb, static_cast<std::uint8_t>(scaled)};
    }

    constexpr bool operator==(const Colour&) const = default;
};

namespace palette {

inline constexpr Colour kInk{0x24304B};
inline constexpr Colour kSoftInk{0x55627E};
inline constexpr Colour kWhite{0xFFFFFF};
inline constexpr Colour kCream{0xFFF6E3};
inline constexpr Colour kCreamEdge{0xE2D2B0};
inline constexpr Colour kMist{0xEAF0F7};
inline constexpr Colour kSlate{0x8E9DB8};

inline constexpr Colour kSkyHigh{0x8FD3FA};
inline constexpr Colour kSkyLow{0xEAF7E4};
inline constexpr Colour kGrass{0x7CC665};

inline constexpr Colour kPiece{0x3FD0B4};
inline constexpr Colour kFit{0x0A7D6A};
inline constexpr Colour kGap{0xD6334F};
inline constexpr Colour kGapFill{0xFFE1E5};
inline constexpr Colour kInspect{0x6A3DD1};
inline constexpr Colour kWarningInk{0x8A5A00};
inline constexpr Colour kGold{0xFFCB33};

// A button's face and the darker lip under it.
struct Paint {
    Colour face;
    Colour hovered;
    Colour lip;
};

inline constexpr Paint kPlain{kWhite, {0xF0F7FF}, {0xBCC9DF}};
inline constexpr Paint kQuiet{kMist, {0xDCE8F7}, {0xBCC9DF}};
inline constexpr Paint kBuild{{0xFFB259}, {0xFFC27C}, {0xD8842A}};
inline constexpr Paint kMatch{kPiece, {0x66DEC6}, {0x179C86}};
inline constexpr Paint kHelp{{0xFFE79A}, {0xFFEFB9}, {0xDDB63F}};
inline constexpr Paint kNo{{0xFFB3C0}, {0xFFC8D1}, {0xDB7387}};
inline constexpr Paint kOnward{{0x8CC8FA}, {0xA9D7FD}, {0x4E96D6}};
inline constexpr Paint kCraft{{0xD3BBF7}, {0xE0CEFA}, {0x9D78DB}};
inline constexpr Paint kDisabled{{0xE9EAEC}, {0xE9EAEC}, {0xD0D4DB}};

// Light enough that the numeral reads on each, and none is the piece's teal.
constexpr Colour of_height(int height) {
    constexpr std::array<std::uint32_t, 10> kBricks{0xFFD84F, 0xFF9F52, 0xF77F95, 0xB993F0,
                                                    0x62B2F2, 0xA9D955, 0xFAAEE0, 0x97A3F7,
                                                    0xD6A877, 0xB4C0CF};
    return {kBricks.at(static_cast<std::size_t>(height - 1))};
}

}  // namespace palette
}  // namespace wallfit
