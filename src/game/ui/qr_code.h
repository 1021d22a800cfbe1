// A QR code as plain rectangles, for the screen or for paper.
#pragma once

#include <string>
#include <vector>

#include "game/ui/scene.h"

namespace wallfit {

class QrCode {
public:
    explicit QrCode(const std::string& text);

    [[nodiscard]] bool is_empty() const { return side_ == 0; }  // The text was too long for one.

    // With the white margin that a scanner needs.
    [[nodiscard]] std::vector<Box> boxes_in(Rect square) const;

private:
    int side_ = 0;
    std::vector<Rect> runs_;  // Of dark squares along each row.
};

}  // namespace wallfit
