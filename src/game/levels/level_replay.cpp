#include "game/levels/level_replay.h"

#include <fmt/format.h>

#include <array>
#include <cmath>
#include <optional>
#include <utility>

#include "game/play/level_title.h"
#include "game/player/language.h"

namespace wallfit {
namespace {

constexpr float kSecondsBetweenDeeds = 0.6F;
constexpr float kTransportPitch = 84;

// These play nothing.
constexpr std::array kLookingControls{Control::Back,    Control::ZoomIn,     Control::ZoomOut,
                                      Control::Minimap, Control::ScrollLeft, Control::ScrollRight};

bool only_looks(const Event& event) {
    const auto looks = [](TargetId id) {
        return std::ranges::count(kLookingControls, id.control) > 0;
    };
    if (const auto* press = std::get_if<Press>(&event)) return looks(press->id);
    if (const auto* drag = std::get_if<Drag>(&event)) return looks(drag->id);
    return std::holds_alternative<Wheel>(event);
}

std::optional<Control> transport_control_for(const Event& event) {
    if (const auto* press = std::get_if<Press>(&event)) return press->id.control;
    if (is_key(event, Key::Left)) return Control::Undo;
    if (is_key(event, Key::Right)) return Control::Redo;
    if (is_key(event, Key::Home)) return Control::Restart;
    if (is_key(event, Key::P)) return Control::Resume;
    if (is_key(event, Key::Space) || is_key(event, Key::Enter)) return Control::PlayPause;
    return std::nullopt;
}

// Where pictures would overlap, each kind of deed has a tick of its own height and colour.
void draw_deed_tick(Canvas& canvas, Point at, DeedMark mark, float pitch) {
    const auto tick = [&](float height, Colour colour) {
        const float width = std::clamp(pitch - 2, 1.0F, 6.0F);
        canvas.add(Box{{at.x - width / 2, at.y - 14 - height, width, height}, colour});
    };
    switch (mark) {
        case DeedMark::Miss: return tick(26, palette::kGap);
        case DeedMark::Hint: return tick(18, palette::kWarningInk);
        case DeedMark::Undo: return tick(12, palette::kInspect);
        case DeedMark::Move: return tick(6, palette::kFit);
    }
}

void draw_deed_mark(Canvas& canvas, Point at, DeedMark mark, float pitch) {
    constexpr float kClosestPictures = 16;
    if (pitch < kClosestPictures) return draw_deed_tick(canvas, at, mark, pitch);
    const Rect above = Rect::around(at - Point{0, 26}, {22, 22});
    switch (mark) {
        case DeedMark::Miss: return canvas.add(Picture{above, "icons/close", palette::kGap});
        case DeedMark::Hint: return canvas.add(Picture{above, "icons/hint", palette::kWarningInk});
        case DeedMark::Undo: return canvas.add(Picture{above, "icons/undo", palette::kInspect});
        case DeedMark::Move: return canvas.add(Box{above.inset(7), palette::kFit, 4});
    }
}

}  // namespace

LevelReplay::LevelReplay(ToWatch route) : route_(std::move(route)) {
    const PuzzleRun run = run_of(record());
    story_.assign(run.story().begin(), run.story().end());
    seek(route_.cursor);
}

Route LevelReplay::way_back() const {
    return std::visit([](const auto& from) { return Route(from); }, route_.from);
}

Help LevelReplay::help() const {
    return {{{"Space", tr_later("Play, pause")},
             {"← →", tr_later("Step")},
             {"Home, End", tr_later("Start, finish")},
             {"P", tr_later("Play from here")},
             {"Ctrl+S", tr_later("Save a file")}}};
}

void LevelReplay::handle(const Event& event, Reply& reply) {
    if (only_looks(event)) return board_->handle(event, reply);
    if (const auto control = transport_control_for(event)) return press(*control, reply);
    if (is_key(event, Key::End)) return seek(story_.size());
    const auto* drag = std::get_if<Drag>(&event);
    if (!drag) return;
    const float share = std::clamp((drag->point.x - timeline().x) / timeline().w, 0.0F, 1.0F);
    const auto cursor = static_cast<std::size_t>(std::lround(share * real(story_.size())));
    if (cursor != cursor_) seek(cursor);
}

void LevelReplay::press(Control control, Reply& reply) {
    const bool was_playing = std::exchange(is_playing_, false);
    switch (control) {
        case Control::Undo: return seek(std::max<std::size_t>(cursor_, 1) - 1);
        case Control::Redo: return step(reply);
        case Control::Restart: return seek(0);
        case Control::PlayPause:
            if (was_playing) return;
            if (cursor_ == story_.size()) seek(0);
            is_playing_ = true;
            return;
        case Control::Resume: {
            if (board_->run().is_won() || is_bag_game(skill())) return;
            // Another's moves earn no stars on this child's map.
            const SavedLevel so_far = record().cut_to(cursor_);
            reply.route = ToPlay{saved_game_of({.skill = so_far.skill,
                                                .log = so_far.log,
                                                .difficulty = so_far.difficulty,
                                                .code = so_far.code})};
            return;
        }
        case Control::Save: reply.offer = SaveFile{write_for_sharing(route_.game)}; return;
        case Control::CloseUp: reply.route = ToStudy{{route_.game, cursor_, route_.from}}; return;
        default: return;
    }
}

// A miss changes nothing, so to be seen it must be done on stage again.
void LevelReplay::seek(std::size_t cursor) {
    is_playing_ = false;
    cursor = std::min(cursor, story_.size());
    const bool ends_in_miss = cursor > 0 && story_[cursor - 1].mark == DeedMark::Miss;
    cursor_ = ends_in_miss ? cursor - 1 : cursor;
    board_.emplace(record().cut_to(cursor_), Audience::Watcher);
    is_step_due_ = ends_in_miss;
}

void LevelReplay::step(Reply& reply) {
    seconds_at_rest_ = 0;
    if (cursor_ < story_.size()) board_->enact(record().log.deeds[cursor_++], reply);
}

void LevelReplay::update(const TimeStep& time, Reply& reply) {
    if (!board_->is_busy()) seconds_at_rest_ += time.seconds;
    // A new board is laid out before anything is done on it.
    board_->update(time, reply);
    if (std::exchange(is_step_due_, false) ||
        (is_playing_ && seconds_at_rest_ >= kSecondsBetweenDeeds)) {
        step(reply);
        board_->update(time, reply);
    }
    if (cursor_ == story_.size()) is_playing_ = false;
}

Rect LevelReplay::transport() const {
    Rect tray = board_->layout().tray;
    return tray.cut_right(tray.w * 0.54F);
}

Rect LevelReplay::timeline() const {
    Rect rest = transport();
    rest.cut_left(3 * kTransportPitch + 10);
    return rest.inset(22, (rest.h - 106) / 2);
}

void LevelReplay::draw(Canvas& canvas) const {
    const BoardLayout& layout = board_->layout();

    draw_board_frame(canvas, layout, record().world(), {{Control::Back}, "icons/back"});
    board_->draw(canvas);
    canvas.drop_targets(kLookingControls);

    canvas.add(Text{layout.title, title_of(record()), 28, palette::kInk, Align::Left});

    const Rect play = layout.tool(has_wall(skill()) ? 4 : 3);
    // Going back would be an undo, and would know what the bag holds.
    if (!is_bag_game(skill()))
        canvas.button(
            {play.x, play.y, play.w + 78, play.h},
            {{Control::Resume}, "hand", tr("My turn"), palette::kOnward, !board_->run().is_won()});
    if (has_wall(skill())) canvas.button(layout.tool(2), {{Control::CloseUp}, "icons/study"});
    canvas.button(layout.tool(1), {{Control::Save}, "icons/save"});
    canvas.sound_button(layout.tool(0));

    canvas.cover(layout.is_hands_on ? transport().inset(8) : layout.tray.inset(0, -4));
    Rect guide = layout.tray;
    guide.w -= transport().w + 14;
    if (!layout.is_hands_on) draw_guide(canvas, guide, board_->speech());
    const auto place = [&](float index) {
        return Rect{transport().x + 10 + kTransportPitch * index, transport().centre().y - 39,
                    kTransportPitch - 6, 78};
    };
    canvas.button(place(0), {{Control::Undo}, "icons/step-back", {}, palette::kPlain, cursor_ > 0});
    canvas.button(
        place(1),
        {{Control::PlayPause}, is_playing_ ? "icons/pause" : "icons/play", {}, palette::kMatch});
    canvas.button(place(2),
                  {{Control::Redo}, "icons/step", {}, palette::kPlain, cursor_ < story_.size()});
    draw_timeline(canvas);
}

void LevelReplay::draw_timeline(Canvas& canvas) const {
    Rect area = timeline();
    canvas.add_target(area.inset(-14, 0), {Control::Handle}, Grip::Handle);
    const Rect track = Rect::around(area.centre(), {area.w, 12});
    const auto after = [&](std::size_t deeds) {
        return Point{track.x + track.w * real(deeds) / std::max(1.0F, real(story_.size())),
                     track.centre().y};
    };
    canvas.add(Box{track, palette::kCreamEdge, 6});
    canvas.add(Box{{track.x, track.y, after(cursor_).x - track.x, track.h}, palette::kFit, 6});
    for (std::size_t deed = 0; deed < story_.size(); ++deed)
        draw_deed_mark(canvas, after(deed + 1), story_[deed].mark, after(1).x - track.x);
    canvas.add(Box{Rect::around(after(cursor_), {28, 28}), palette::kInk, 14});
    canvas.add(Box{Rect::around(after(cursor_), {20, 20}), palette::kWhite, 10});
    canvas.add(Text{area.cut_bottom(34), fmt::format("{} / {}", cursor_, story_.size()), 22,
                    palette::kSoftInk});
}

}  // namespace wallfit
