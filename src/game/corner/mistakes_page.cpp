#include "game/corner/mistakes_page.h"

#include <fmt/core.h>

#include <array>

#include "game/boards/bricks.h"
#include "game/corner/parts.h"
#include "game/words.h"
#include "game/worlds.h"

namespace wallfit {
namespace {

constexpr Size kMistakePitch{312, 106};

std::string meaning_of(MistakeKind kind) {
    switch (kind) {
        case MistakeKind::MirrorImage:
            return tr("The piece’s mirror image would have fitted there.");
        case MistakeKind::OffByOne: return tr("One bar was one too tall or too short.");
        case MistakeKind::NotRightmost:
            return tr("The piece fitted, but it also fits further to the right.");
        case MistakeKind::Other: break;
    }
    return tr("Choose one to watch that moment.");
}

void draw_example_try(Canvas& canvas, Rect area, const Diagram& diagram, bool is_right) {
    canvas.add(Box{area, palette::kMist, 16});
    const Rect mark = Rect::around(area.cut_left(64).centre(), {40, 40});
    canvas.add(is_right ? Picture{mark, "icons/done", palette::kFit}
                        : Picture{mark, "gap", palette::kGap});
    draw_diagram(canvas, area.inset(12), diagram);
}

// The kind of mistake beside the right move, for a grown-up who has not played.
void draw_example(Canvas& canvas, Rect card, MistakeKind kind) {
    constexpr std::array<Height, 10> kTwoFits{1, 2, 3, 1, 1, 1, 2, 3, 1, 1};
    const Piece piece({3, 3, 1, 2, 3});
    Diagram right{std::span(kTwoFits).first(kPieceBars), piece};
    Diagram wrong = right;
    if (kind == MistakeKind::MirrorImage) wrong.piece = Piece(piece.turned());
    if (kind == MistakeKind::OffByOne) wrong.piece = piece.with(1, 2);
    if (kind == MistakeKind::NotRightmost) {
        wrong.bars = right.bars = kTwoFits;
        right.position = kPieceBars;
    }
    canvas.card(card);
    Rect pictures = card.inset(18, 16).moved(0, -3);
    canvas.add(
        Text{pictures.cut_top(34, 6), tr("For example"), 22, palette::kSoftInk, Align::Left});
    draw_example_try(canvas, grid_cell(pictures, 2, 1, 0, 14), wrong, false);
    draw_example_try(canvas, grid_cell(pictures, 2, 1, 1, 14), right, true);
}

void draw_mistake_card(Canvas& canvas, Rect face, const MistakeMade& mistake, MistakeKind kind) {
    const ReportEntry& entry = *mistake.entry;
    const LevelAttempt& attempt = entry.attempt;
    canvas.add(Picture{Rect::around(face.cut_left(48, 10).centre(), {48, 48}),
                       world_for(attempt.skill).keepsake});
    if (entry.has_game) {
        Rect side = face.cut_right(56, 4);
        // Tells apart the mistakes of one game.
        if (const int count = mistakes_in(attempt, kind); count > 1)
            canvas.add(Text{side.cut_bottom(face.h / 2),
                            fmt::format("{} / {}", mistake.ordinal + 1, count), 17,
                            palette::kSoftInk});
        canvas.add(Picture{Rect::around(side.centre(), {34, 34}), "icons/watch"});
    }
    canvas.add(Text{face.cut_top(face.h * 0.56F), title_of(attempt.skill, attempt.level), 22,
                    palette::kInk, Align::Left});
    canvas.add(Text{face, entry.has_game ? iso_date(entry.day) : tr("This game was deleted."), 18,
                    palette::kSoftInk, Align::Left});
}

}  // namespace

MistakesPage::MistakesPage(const ChildReport& child, const ToCorner& place)
    : child_(&child),
      mistakes_(list_mistakes(child, place.skill, *place.mistake)),
      pager_(kMistakePitch, place.mistake_page) {}

void MistakesPage::handle(const Event& event, const ToCorner& place, Reply& reply) {
    pager_.handle(event);
    if (const auto* press = std::get_if<Press>(&event);
        press && press->id.control == Control::Watch) {
        wanted_ = mistakes_.at(press->id.index);
        reply.effects.emplace_back(OpenKeptGame{wanted_->entry->attempt.game_id, Purpose::Review});
    }
    const auto* opened = std::get_if<KeptGameOpened>(&event);
    if (!opened || !wanted_ || opened->id != wanted_->entry->attempt.game_id || !opened->game.level)
        return;
    // A record restored from the save before its last may stop short of the mistake.
    const SavedLevel& level = *opened->game.level;
    const auto moment = moment_of(level, *place.mistake, wanted_->ordinal);
    reply.route = ToWatch{opened->game, moment.value_or(level.deed_count()), place};
}

void MistakesPage::lay_out(Size screen, ToCorner& place) {
    pager_.update(screen, mistakes_.size());
    place.mistake_page = pager_.page();
}

void MistakesPage::draw(Canvas& canvas, const ToCorner& place) const {
    const MistakeKind kind = *place.mistake;
    const bool has_kinds = !place.skill || is_of_wall(*place.skill);
    const std::string title = fmt::format("{} · {}", label_of(child_->profile),
                                          has_kinds ? label_of(kind) : tr("Wrong tries"));
    draw_corner_heading(canvas, {{Control::Back}, "icons/back"}, title, meaning_of(kind));
    for (const auto& [index, card] : pager_.cells()) {
        const MistakeMade& mistake = mistakes_[index];
        const Rect face =
            canvas.slab(card, {Control::Watch, index}, palette::kPlain, mistake.entry->has_game);
        draw_mistake_card(canvas, face.inset(12, 8), mistake, kind);
    }
    pager_.draw_buttons(canvas);
    if (const auto strip = pager_.spare_strip(280); strip && kind != MistakeKind::Other)
        draw_example(canvas, Rect::around(strip->centre(), {900, strip->h}), kind);
}

}  // namespace wallfit
