#include "game/text_field.h"

#include <algorithm>

namespace wallfit {
namespace {

bool starts_character(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U; }

}  // namespace

bool TextField::handle(const Event& event) {
    if (is_key(event, Key::Backspace)) {
        while (!text_.empty() && !starts_character(text_.back())) text_.pop_back();
        if (!text_.empty()) text_.pop_back();
        return true;
    }
    const auto* typed = std::get_if<TypeText>(&event);
    if (!typed) return false;
    auto characters = static_cast<std::size_t>(std::ranges::count_if(text_, starts_character));
    for (const char byte : typed->text) {
        if (static_cast<unsigned char>(byte) < ' ') continue;
        if (starts_character(byte) && ++characters > most_) break;
        text_ += byte;
    }
    return true;
}

bool TextField::handle(const Event& event, std::string_view keys) {
    const auto* press = std::get_if<Press>(&event);
    if (!press || press->id.control != Control::Digit) return handle(event);
    if (press->id.index == keys.size()) return handle(KeyPress{Key::Backspace});
    return handle(TypeText{std::string(1, keys.at(press->id.index))});
}

void TextField::draw(Canvas& canvas, Rect rect, const std::string& prompt) const {
    canvas.add(Box{rect, palette::kMist, 16});
    canvas.add(Outline{rect, palette::kOnward.lip, 16, 3});
    canvas.add(text_.empty() ? Text{rect.inset(14, 4), prompt, 28, palette::kSoftInk}
                             : Text{rect.inset(14, 4), text_ + "|", 34});
}

std::string TextField::text() const {
    const std::size_t first = text_.find_first_not_of(' ');
    return first == std::string::npos
               ? ""
               : text_.substr(first, text_.find_last_not_of(' ') + 1 - first);
}

}  // namespace wallfit
