#include "game/overlays.h"

#include <array>

#include "core/text/characters.h"
#include "game/boards/bricks.h"
#include "game/maker/maker.h"
#include "game/puzzles/puzzle_view.h"
#include "game/screens/free_play.h"
#include "game/screens/level_play.h"
#include "game/screens/level_replay.h"
#include "game/screens/replay.h"
#include "game/screens/turns.h"
#include "game/widgets.h"
#include "game/words.h"
#include "game/worlds.h"

namespace wallfit {
namespace {

struct KeyHelp {
    std::string_view screen;  // Empty for all.
    const char* keys;
    const char* does;
};

constexpr auto kKeys = std::to_array<KeyHelp>({
    {FreePlay::kName, "1 … 9, 0", tr_later("Set the bars")},
    {FreePlay::kName, "B, M", tr_later("Build, match")},
    {FreePlay::kName, "F", tr_later("One that fits")},
    {FreePlay::kName, "Ctrl+Z, Y", tr_later("Undo, redo")},
    {FreePlay::kName, "← → + −", tr_later("Scroll, zoom")},
    {FreePlay::kName, "Ctrl+S", tr_later("Save a file")},
    {Turns::kName, "← →", tr_later("Slide the piece")},
    {Turns::kName, "Enter", tr_later("Build, match, next")},
    {Turns::kName, "N", tr_later("No fit")},
    {Turns::kName, "Ctrl+Z, Y", tr_later("Undo, redo")},
    {Turns::kName, "+ −", tr_later("Zoom")},
    {Turns::kName, "Ctrl+S", tr_later("Save a file")},
    {Replay::kName, "Space", tr_later("Play, pause")},
    {Replay::kName, "← →", tr_later("Step")},
    {Replay::kName, "↑ ↓", tr_later("Speed")},
    {Replay::kName, "H, M", tr_later("Hit, mismatch; Shift: back")},
    {Replay::kName, "PgUp, PgDn", tr_later("Change case")},
    {Replay::kName, "P, T", tr_later("Play from here, by turns")},
    {Replay::kName, "Ctrl+S", tr_later("Export to here")},
    {LevelPlay::kName, "1 … 9, 0", tr_later("Pick a piece, set a bar")},
    {LevelPlay::kName, "← →", tr_later("Slide the piece")},
    {LevelPlay::kName, "Enter, B, N", tr_later("Match, build, no fit")},
    {LevelPlay::kName, "H", tr_later("Hint")},
    {LevelPlay::kName, "Ctrl+Z, Y", tr_later("Undo, redo")},
    {LevelReplay::kName, "Space", tr_later("Play, pause")},
    {LevelReplay::kName, "← →", tr_later("Step")},
    {LevelReplay::kName, "Home, End", tr_later("Start, finish")},
    {LevelReplay::kName, "P", tr_later("Play from here")},
    {LevelReplay::kName, "Ctrl+S", tr_later("Save a file")},
    {Maker::kName, "1 … 9, 0", tr_later("Set the bars")},
    {Maker::kName, "F", tr_later("One that fits")},
    {Maker::kName, "P", tr_later("Play")},
    {Maker::kName, "Ctrl+Z, Y", tr_later("Undo, redo")},
    {Maker::kName, "Ctrl+S", tr_later("Save a file")},
    {{}, "Tab, Enter", tr_later("Choose, press")},
    {{}, "Esc", tr_later("Back")},
    {{}, "Ctrl+O, V", tr_later("Open, paste a game")},
    {{}, "F3, F11", tr_later("Debug, full screen")},
    {{}, "Ctrl+Q", tr_later("Quit")},
});

// Returns the room for the picture.
Rect draw_rule_frame(Canvas& canvas, Rect rect, const std::string& caption) {
    canvas.add(Box{rect, palette::kSkyHigh.faded(0.35F), 18});
    canvas.add(Text{rect.cut_bottom(64).inset(10, 4), caption, 22});
    return rect.inset(14, 10).moved(0, 6);
}

void draw_rules(Canvas& canvas, Rect area) {
    constexpr std::array<Height, 7> kBars{1, 3, 2, 1, 1, 2, 2};
    const Piece piece({2, 3, 3, 2, 1});
    const float width = (area.w - 3 * 12) / 4;

    Rect picture = draw_rule_frame(canvas, area.cut_left(width, 12), tr("Take the piece."));
    const float cell = std::min(picture.w / real(kBars.size()), picture.h / 6);
    draw_piece(canvas, piece, {picture.centre(), {cell, cell}});

    picture = draw_rule_frame(canvas, area.cut_left(width, 12), tr("Turn it upside down."));
    draw_piece(canvas, piece, {picture.centre() + Point{0, cell}, {cell, cell}, 180});
    canvas.add(
        Picture{Rect::around(picture.centre() - Point{0, cell * 2}, {56, 56}), "icons/turn"});

    picture = draw_rule_frame(canvas, area.cut_left(width, 12), tr("Look from the right."));
    draw_diagram(canvas, picture, {kBars, piece, 2, 1, cell});
    canvas.add(Picture{{picture.x, picture.bottom() - cell * 6.4F, cell * 1.7F, cell * 1.7F},
                       "icons/back"});

    picture = draw_rule_frame(canvas, area, tr("A rectangle vanishes!"));
    draw_diagram(canvas, picture, {kBars, piece, 1, 0, cell});
}

void draw_emblem(Canvas& canvas, Rect area, const World& world, bool has_lesson) {
    canvas.add(Box{area, world.sky_high.faded(0.35F), 18});
    area = area.inset(40, 24);
    canvas.add(Picture{area.cut_left(area.h, 40), world.keepsake});
    canvas.add(Text{has_lesson ? area.cut_top(area.h / 2) : area, tr(world.skill), 38,
                    palette::kInk, Align::Left});
    if (!has_lesson) return;
    canvas.button(Rect::around({area.x + 140, area.centre().y}, {280, 84}),
                  {{Control::Lesson}, "icons/show-me", tr("Show me"), palette::kHelp});
}

std::vector<KeyNote> keys_of(std::string_view screen, Skill skill = Skill::FillGap) {
    std::vector<KeyNote> keys;
    if (!is_of_wall(skill) && screen == LevelPlay::kName) {
        keys = look_of(skill).keys;
        keys.insert(keys.end(), {{"H", tr_later("Hint")}, {"Ctrl+Z, Y", tr_later("Undo, redo")}});
        return keys;
    }
    for (const KeyHelp& help : kKeys) {
        if (help.screen == screen) keys.push_back({help.keys, help.does});
    }
    return keys;
}

void draw_key_column(Canvas& canvas, Rect area, const std::vector<KeyNote>& keys) {
    const float height = area.h / 7;
    for (const KeyNote& note : keys) {
        Rect row = area.cut_top(height);
        const Rect cap = row.cut_left(140, 12).inset(0, 2);
        canvas.add(Box{cap, palette::kMist, 8});
        canvas.add(Text{cap.inset(4, 0), note.keys, 19});
        canvas.add(Text{row, tr(note.does), 20, palette::kInk, Align::Left});
    }
}

void draw_keys(Canvas& canvas, Rect area, const std::vector<KeyNote>& own) {
    draw_key_column(canvas, area.cut_left(area.w / (own.empty() ? 4.0F : 2.0F)), own);
    draw_key_column(canvas, area, keys_of({}));
}

constexpr float kNoticeSize = 21;

// Between the buttons at either end of the top bar, and as tall as the text is likely to need.
Rect room_for_notice(const Canvas& canvas, std::string_view text) {
    constexpr float kGap = 10;
    constexpr float kNarrowest = 460;
    constexpr float kWidest = 900;
    const float left = kHomeButton.right() + kGap;
    float right = canvas.size().w - left;
    for (const Target& target : canvas.targets()) {
        const bool is_tool = target.rect.y == kHomeButton.y && target.rect.x > left;
        if (is_tool) right = std::min(right, target.rect.x - kGap);
    }
    right = std::max(right, left + kNarrowest);
    const float width = std::min(right - left, kWidest);

    float letters = 0;
    for (; !text.empty(); ++letters) {
        if (take_character(text) >= U'\u2E80') ++letters;  // East Asian letters are twice as wide.
    }
    const float lines = std::ceil(letters * kNoticeSize * 0.58F / (width - 122));
    return {(left + right - width) / 2, 8, width, 27 + 30 * std::clamp(lines, 2.0F, 7.0F)};
}

}  // namespace

void draw_help(Canvas& canvas, std::string_view screen, Skill skill) {
    canvas.veil();
    const Size size{std::min(920.0F, canvas.size().w - 24), std::min(640.0F, canvas.size().h - 24)};
    const Rect card = Rect::around(canvas.bounds().centre(), size);
    canvas.card(card);
    Rect inside = card.inset(24, 18);
    Rect heading = inside.cut_top(64, 10);
    canvas.button(heading.cut_right(64), {{Control::Dismiss}, "icons/close", {}, palette::kOnward});
    const World& world = world_for(skill);
    canvas.add(Text{heading, is_of_wall(skill) ? tr("How to match") : tr(world.name), 36,
                    palette::kInk, Align::Left});
    const Rect keys = inside.cut_bottom(238, 14);
    if (is_of_wall(skill)) {
        draw_rules(canvas, inside);
    } else {
        draw_emblem(canvas, inside, world, screen == LevelPlay::kName);
    }
    draw_keys(canvas, keys, keys_of(screen, skill));
}

void draw_notice(Canvas& canvas, const Notice& notice) {
    const bool is_done = notice.kind == Notice::Kind::Done;
    Rect face = canvas
                    .slab(room_for_notice(canvas, notice.text), {Control::Dismiss},
                          is_done ? palette::kPlain : palette::kHelp)
                    .inset(14, 4);
    const Rect icon = Rect::around(face.cut_left(44, 12).centre(), {44, 44});
    canvas.add(is_done ? Picture{icon, "icons/done", palette::kFit}
                       : Picture{icon, "icons/warning"});
    canvas.add(Picture{Rect::around(face.cut_right(30, 8).centre(), {30, 30}), "icons/close"});
    canvas.add(Text{face, notice.text, kNoticeSize, palette::kInk, Align::Left});
    canvas.say(notice.text);
}

void draw_save_offer(Canvas& canvas, const SaveOffer& offer) {
    const bool is_page = std::holds_alternative<PrintWorksheet>(offer);
    canvas.veil();
    const Rect card = Rect::around(canvas.bounds().centre(), {780, 440});
    canvas.card(card);
    Rect inside = card.inset(28, 24);
    Rect heading = inside.cut_top(64, 10);
    Rect row = inside.cut_bottom(104, 22);
    canvas.button(row.cut_right(340, 16),
                  {{Control::SaveHere}, "icons/save", tr("Save"), palette::kMatch});
    canvas.button(row.inset(0, 14),
                  {{Control::SaveElsewhere}, "icons/open", tr("Another place"), palette::kQuiet});
    canvas.button(heading.cut_right(64), {{Control::Dismiss}, "icons/close", {}, palette::kOnward});
    canvas.add(Text{heading, is_page ? tr("A page to print") : tr("Save a file"), 36, palette::kInk,
                    Align::Left});

    canvas.add(Box{inside, palette::kSkyHigh.faded(0.35F), 18});
    inside = inside.inset(16, 8);
    canvas.add(Picture{inside.cut_left(inside.h * 1.25F, 18), "folder"});
    const std::string where = tr("It goes into the folder “Wallfit”, in your home folder.");
    canvas.add(Text{inside, where, 26, palette::kInk, Align::Left});
    canvas.say(where);
}

void draw_loading(Canvas& canvas, const Loading& loading) {
    canvas.veil();
    const Rect card = Rect::around(canvas.bounds().centre(), {560, 250});
    canvas.card(card);
    Rect inside = card.inset(28, 22);
    canvas.add(Text{inside.cut_top(60, 10), tr("Opening {}", loading.name), 26});
    Rect bar = inside.cut_top(28, 26);
    canvas.add(Box{bar, palette::kMist, 14});
    bar.w = std::lerp(bar.h, bar.w, std::clamp(loading.share, 0.0F, 1.0F));
    canvas.add(Box{bar, palette::kPiece, 14});
    canvas.button(Rect::around(inside.centre(), {200, 70}),
                  {{Control::CancelLoad}, "icons/close", tr("Cancel"), palette::kQuiet});
}

}  // namespace wallfit
