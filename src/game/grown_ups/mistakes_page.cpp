#include "game/grown_ups/mistakes_page.h"

#include <fmt/format.h>

#include <array>

#include "game/grown_ups/parts.h"
#include "game/play/level_title.h"
#include "game/player/family.h"
#include "game/player/language.h"
#include "game/ui/bricks.h"
#include "game/ui/worlds.h"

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
        default: break;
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

void draw_mistake_card(Canvas& canvas, Rect face, const MistakeMade& mistake, MistakeKind kind,
                       bool has_game) {
    const ReportEntry& entry = *mistake.entry;
    const LevelAttempt& attempt = entry.attempt;
    canvas.add(
        Picture{Rect::around(face.cut_left(48, 10).centre(), {48, 48}), emblem_of(attempt.skill)});
    if (has_game) {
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
    canvas.add(Text{face, has_game ? iso_date(entry.day) : tr("This game is not on this computer."),
                    18, palette::kSoftInk, Align::Left});
}

}  // namespace

MistakesPage::MistakesPage(const ChildReport& child, const ToCorner& place)
    : child_(&child),
      mistakes_(list_mistakes(child, place.skill, *place.mistake)),
      pager_(kMistakePitch, place.mistake_page) {}

void MistakesPage::handle(const Event& event, const ToCorner& place, Reply& reply) {
    pager_.handle(event);
    if (const auto* loaded = std::get_if<GamesLoaded>(&event)) {
        records_.emplace();
        for (const ListedGame& game : loaded->games) records_->emplace(game.id, game.work.text);
    }
    const auto* press = std::get_if<Press>(&event);
    if (!press || press->id.control != Control::Watch || !records_) return;
    const MistakeMade& mistake = mistakes_.at(press->id.index);
    const auto game = read_saved_game((*records_)[mistake.entry->game_id]);
    if (!game || !game->level) return;
    // An attempt may have been imported without its game's last moves.
    const auto moment = moment_of(*game->level, *place.mistake, mistake.ordinal);
    reply.route = ToWatch{*game, moment.value_or(game->level->log.deeds.size()), place};
}

void MistakesPage::lay_out(Size screen, ToCorner& place) {
    pager_.update(screen, mistakes_.size());
    place.mistake_page = pager_.page();
}

void MistakesPage::draw(Canvas& canvas, const ToCorner& place) const {
    const MistakeKind kind = *place.mistake;
    const bool has_kinds = !place.skill || !is_small_puzzle(*place.skill);
    const std::string title = fmt::format("{} · {}", name_or_none(child_->profile.name),
                                          has_kinds ? label_of(kind) : tr("Wrong tries"));
    draw_corner_heading(canvas, {{Control::Back}, "icons/back"}, title, meaning_of(kind));
    for (const auto& [index, card] : pager_.cells()) {
        const MistakeMade& mistake = mistakes_[index];
        const bool has_game = !records_ || records_->contains(mistake.entry->game_id);
        const Rect face = canvas.slab(card, {Control::Watch, index}, palette::kPlain, has_game);
        draw_mistake_card(canvas, face.inset(12, 8), mistake, kind, has_game);
    }
    pager_.draw_buttons(canvas);
    if (const auto strip = pager_.spare_strip(280); strip && kind != MistakeKind::Other)
        draw_example(canvas, Rect::around(strip->centre(), {900, strip->h}), kind);
}

}  // namespace wallfit
