#include "game/ui/text_field.h"

#include "core/text/characters.h"

namespace wallfit {
namespace {

constexpr std::string_view kDigitKeys = "0123456789";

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

bool TextField::handle_digits(const Event& event) {
    const auto* typed = std::get_if<TypeText>(&event);
    if (!typed) return handle(event, kDigitKeys);
    // Keyboards for Arabic, Hindi and Japanese have digits of their own.
    constexpr std::u32string_view kZeros = U"0٠۰०０";
    for (std::string_view rest = typed->text; !rest.empty();) {
        const char32_t code = take_character(rest);
        for (const char32_t zero : kZeros) {
            if (code >= zero && code <= zero + 9) append(kDigitKeys.substr(code - zero, 1));
        }
    }
    return true;
}

void TextField::draw_hidden(Canvas& canvas, Rect rect) const {
    TextField dots = *this;
    dots.text_.assign(text_.size(), U'•');
    dots.draw(canvas, rect, "?");
}

void TextField::draw_digit_keys(Canvas& canvas, Rect row) const {
    for (std::size_t key = 1; key <= 10; ++key) {
        const Rect face = canvas.slab(row.cut_left(least_pitch(canvas.size(), 70) - 6, 6),
                                      {Control::Digit, key % 10}, palette::kQuiet);
        canvas.add(Text{face, std::to_string(key % 10), 32});
    }
    canvas.button(
        row,
        {{Control::Digit, kDigitKeys.size()}, "icons/erase", {}, palette::kQuiet, !text_.empty()});
}

void TextField::draw(Canvas& canvas, Rect rect, const std::string& prompt) const {
    canvas.add(Box{rect, palette::kMist, 16});
    canvas.add(Outline{rect, palette::kOnward.lip, 16, 3});
    canvas.add_field(rect);
    // Brackets set apart what the input method may still change.
    const std::string& composed = canvas.composition();
    // Of a long code or address, the end is what is being typed.
    constexpr std::size_t kMostShown = 60;
    const std::string typed = text_.size() > kMostShown
                                  ? "…" + as_utf8(text_.substr(text_.size() - kMostShown))
                                  : as_utf8(text_);
    const std::string shown = typed + (composed.empty() ? "|" : "[" + composed + "]");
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
