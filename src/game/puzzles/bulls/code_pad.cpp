#include "game/puzzles/bulls/code_pad.h"

#include <algorithm>
#include <variant>

#include "core/puzzles/bulls/positions.h"
#include "game/play/signs.h"
#include "game/player/language.h"

namespace wallfit::bulls {
namespace {

std::optional<Digit> digit_chosen(const Event& event) {
    if (is_key(event, Key::Digit)) return static_cast<Digit>(std::get<KeyPress>(event).digit);
    return pressed(event, Part::Key);
}

Mark mark_after(Mark mark) {
    if (mark == Mark::None) return Mark::Out;
    return mark == Mark::Out ? Mark::In : Mark::None;
}

Rect corner_badge(Rect rect) { return Rect::around({rect.right() - 10, rect.y + 10}, {32, 32}); }

// A hinted digit perches on its slot. Inside, it would seem to be put in already.
void draw_perch(Canvas& canvas, Rect slot, Digit digit) {
    const Rect perch = corner_badge(slot).inset(-4).moved(-4, 4);
    canvas.add(Box{perch, palette::kHelp.face, perch.w / 2});
    canvas.add(Outline{perch, ink_of(Tone::Hint), perch.w / 2, 2});
    draw_digit(canvas, perch, digit);
}

}  // namespace

bool submits(const Event& event) {
    return pressed(event, Part::Submit) || is_key(event, Key::Enter);
}

PadHint PadHint::of(const Sheet& sheet, const Situation& now) {
    return {now.hint_step > 0 ? ruled_out_digits(sheet) : DigitSet(),
            now.hint_step > 1 ? code_in(now.hinted_move) : std::nullopt};
}

std::optional<std::string> CodePad::handle(const Event& event, const Sheet& sheet, Reply& reply) {
    if (const auto digit = digit_chosen(event); digit && sheet.shape.has(*digit)) {
        if (is_marking_) return mark_move(*digit, mark_after(sheet.marks.at(*digit)));
        put(*digit, sheet.shape, reply);
    }
    if (const auto place = pressed(event, Part::Slot); place && *place < sheet.shape.length)
        empty(*place, reply);
    if (is_key(event, Key::Backspace)) rub_out_last(reply);
    return std::nullopt;
}

void CodePad::handle_pencil(const Event& event, Reply& reply) {
    if (!pressed(event, Part::Pencil) && !is_key(event, Key::N)) return;
    is_marking_ = !is_marking_;
    reply.play({Sound::Tap});
}

std::optional<Code> CodePad::code(const Shape& shape) const {
    std::optional<Code> code = Code{};
    for (std::size_t place = 0; code && place < shape.length; ++place)
        code = slots_.at(place) ? code->followed_by(*slots_.at(place)) : std::nullopt;
    return code;
}

void CodePad::draw(Canvas& canvas, const FarmLayout& layout, const Sheet& sheet,
                   const PadHint& hint) const {
    canvas.card(layout.pad);
    for (Digit digit = sheet.shape.lowest; digit <= sheet.shape.highest; ++digit) {
        const Mark mark = sheet.marks.at(digit);
        const Rect face =
            canvas.slab(layout.key(digit), part_target(Part::Key, digit), paint_for(digit, mark));
        draw_digit(canvas, face, digit, mark);
        const Rect badge = corner_badge(face);
        if (hint.ruled_out[digit]) {
            draw_ruling(canvas, badge, false);
        } else if (is_marking_) {
            canvas.add(Box{badge, palette::kHelp.face, badge.w / 2});
            canvas.add(Picture{badge.inset(4), "icons/edit"});
        }
    }

    for (std::size_t place = 0; place < sheet.shape.length; ++place) {
        const bool is_next = place == cursor(sheet.shape) && !is_marking_;
        draw_slot(canvas, layout.slot(place), place, is_next);
        if (hint.code && hint.code->at(place) != slots_.at(place))
            draw_perch(canvas, layout.slot(place), hint.code->at(place));
    }
}

void CodePad::draw_slot(Canvas& canvas, Rect rect, std::size_t place, bool is_next) const {
    const std::optional<Digit> digit = slots_.at(place);
    const TargetId id = part_target(Part::Slot, place);
    canvas.add(Box{rect, canvas.is_considering(id) ? palette::kQuiet.lip : palette::kMist, 18});
    const Colour edge =
        is_next || canvas.preferences().high_contrast ? palette::kInk : palette::kSlate;
    if (!digit) canvas.add(Outline{rect, edge, 18, is_next ? 4.0F : 2.0F, is_next});
    const float lift = place == hopping_.value_or(place) ? hop(hop_.share(), 12) : 0;
    if (digit) draw_tile(canvas, rect.inset(2).moved(0, lift), *digit);
    canvas.add_target(rect, id, Grip::Button);
}

void CodePad::draw_pencil(Canvas& canvas, const Situation& now) const {
    const TargetId id = part_target(Part::Pencil);
    canvas.button(now.other_button, is_marking_
                                        ? Button{id, "icons/back", tr("Done"), palette::kHelp}
                                        : Button{id, "icons/edit", tr("Notes"), palette::kPlain});
}

Gesture CodePad::gesture_towards(const Code& code, const FarmLayout& layout,
                                 const Situation& now) const {
    if (is_marking_) return click_on(now.other_button, Part::Pencil);
    for (std::size_t place = 0; place < code.length(); ++place) {
        if (slots_.at(place) && slots_.at(place) != code.at(place))
            return click_on(layout.slot(place), Part::Slot, place);
    }
    const auto place = cursor({.length = code.length()});
    if (!place) return click_on(now.main_button, Part::Submit);
    return click_on(layout.key(code.at(*place)), Part::Key, code.at(*place));
}

// A digit that is in the code already hops where it stands. With no room, they all do.
void CodePad::put(Digit digit, const Shape& shape, Reply& reply) {
    const auto held = static_cast<std::size_t>(std::ranges::find(slots_, digit) - slots_.begin());
    const auto place = held < slots_.size() ? held : cursor(shape);
    hopping_ = place;
    hop_.start(0.2F);
    if (!place) return reply.play({Sound::Tap});
    slots_.at(*place) = digit;
    reply.play({Sound::Note, static_cast<int>(digit) + 1});
}

void CodePad::empty(std::size_t place, Reply& reply) {
    slots_.at(place).reset();
    chosen_ = place;
    is_marking_ = false;
    reply.play({Sound::Tap});
}

void CodePad::rub_out_last(Reply& reply) {
    std::size_t end = slots_.size();
    while (end > 0 && !slots_.at(end - 1)) --end;
    if (end > 0) empty(end - 1, reply);
    chosen_ = 0;
}

std::optional<std::size_t> CodePad::cursor(const Shape& shape) const {
    for (std::size_t step = 0; step < shape.length; ++step) {
        const std::size_t place = (chosen_ + step) % shape.length;
        if (!slots_.at(place)) return place;
    }
    return std::nullopt;
}

Speech where_to_look(const Sheet& sheet) {
    if (sheet.clues.empty())
        return {tr("No clues yet, so any code is a good start."), Mood::Thinking};
    return {ruled_out_digits(sheet).any()
                ? tr("Start with this clue. Keys with a red cross are out.")
                : tr("Start with this clue. It tells you the most."),
            Mood::Thinking};
}

Speech how_to_mark() { return {tr("Tap a digit to strike it out, and again to ring it.")}; }

}  // namespace wallfit::bulls
