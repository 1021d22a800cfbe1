#include "game/ui/text_field.h"

#include "core/text/characters.h"

namespace wallfit {
namespace {

bool is_control(char32_t code) {
    return code < ' ' || (code >= 0x7F && code < 0xA0) || code == U'\u2028' || code == U'\u2029';
}

std::string as_utf8(std::u32string_view codes) {
    std::string text;
    for (const char32_t code : codes) append_utf8(text, code);
    return text;
}

}  // namespace

bool TextField::handle(const Event& event) {
    if (is_key(event, Key::Backspace)) {
        if (!text_.empty()) text_.pop_back();
        return true;
    }
    const auto* typed = std::get_if<TypeText>(&event);
    if (typed) append(typed->text);
    return typed != nullptr;
}

// Bytes in an unknown encoding are refused whole: half a name would pass for the name.
void TextField::append(std::string_view typed) {
    if (!is_utf8(typed)) return;
    while (!typed.empty() && text_.size() < most_) {
        if (const char32_t code = take_character(typed); !is_control(code)) text_ += code;
    }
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
    canvas.add_field(rect);
    // Brackets set apart what the input method may still change.
    const std::string& composed = canvas.composition();
    const std::string shown = as_utf8(text_) + (composed.empty() ? "|" : "[" + composed + "]");
    canvas.add(text_.empty() && composed.empty()
                   ? Text{rect.inset(14, 4), prompt, 28, palette::kSoftInk}
                   : Text{rect.inset(14, 4), shown, 34});
}

std::string TextField::text() const {
    const std::size_t first = text_.find_first_not_of(U' ');
    if (first == std::u32string::npos) return "";
    return as_utf8(text_.substr(first, text_.find_last_not_of(U' ') + 1 - first));
}

}  // namespace wallfit
