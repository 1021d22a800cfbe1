// QuestStage's const half: its state as figures and targets.
#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>

#include "core/levels/quest.h"
#include "game/play/signs.h"
#include "game/player/family.h"
#include "game/puzzles/wall/quest_stage.h"
#include "game/ui/bricks.h"
#include "game/ui/finale.h"
#include "game/ui/worlds.h"
#include "game/wall/quest_props.h"

namespace wallfit {
namespace {

float height_of_animals(const WallView& view) {
    return std::clamp(view.camera.cell() * 1.75F, 66.0F, 150.0F);
}

Rect top_brick_of(const WallView& view, double place, int height) {
    const Point corner = view.camera.point_at(place, real(height));
    return {corner.x, corner.y, view.camera.cell(), view.camera.cell()};
}

// From the burst to the end of the motion.
float share_since_burst(const WallView& view) {
    if (!view.motion) return 0;
    const Moment moment = view.motion->moment();
    switch (moment.phase.kind) {
        case PhaseKind::Burst: return 0.45F * moment.t;
        case PhaseKind::Close: return 0.45F + 0.35F * moment.t;
        case PhaseKind::Clap: return 0.8F + 0.2F * moment.t;
        default: return 0;
    }
}

// Freed chicks gather behind the animal, in two rows.
Rect nest_of(const WallView& view, std::size_t chick) {
    const float side = view.camera.cell() * 0.85F;
    const Point foot = view.camera.point_at(-1.7 - 0.6 * static_cast<double>(chick % 2));
    const std::size_t row = chick / 2 % 6;
    return {foot.x - side / 2, foot.y - side * (1 + 0.62F * real(row)) + 4, side, side};
}

void draw_hearts(Canvas& canvas, Point between, float side, float seconds) {
    constexpr float kRising = 1.3F;
    for (const float way : {-1.0F, 1.0F, 0.0F}) {
        const float risen = ease_out(std::clamp(seconds / kRising - std::abs(way) / 4, 0.0F, 1.0F));
        const float size = way == 0 ? side : side * 0.6F;
        const Point centre =
            between + Point{way * side * risen, -side * (way == 0 ? 1 : 0.6F) * risen};
        canvas.add(Picture{Rect::around(centre, {size, size}), "quest/heart",
                           palette::kInk.faded(3 * risen)});
    }
}

}  // namespace

void QuestStage::draw_behind(Canvas& canvas, const WallView& view, const Situation& now) const {
    const Rect stage = view.camera.stage();
    if (const auto world = static_cast<std::size_t>(now.world);
        now.number == last_level_of(now.world)) {
        if (now.audience == Audience::Admirer) {
            draw_finale(canvas, world, stage.bottom(), seconds_at_rest_);
        } else {
            prepare_finale(canvas, world, stage.bottom());
        }
    }
    const Point corner = view.camera.point_at(ledge_place_, real(quest().ledge));
    draw_ledge(canvas, {corner.x, corner.y, stage.right() - corner.x, stage.bottom() - corner.y},
               view.camera.cell(), now.world);
    if (quest().goal != Goal::Reshape || has_met()) return;
    draw_blueprint(canvas, stage);
    for (std::size_t bar = 0; bar < quest().shape.size(); ++bar) {
        Rect column = top_brick_of(view, place_of(bar), quest().shape[bar]);
        column.h = stage.bottom() - column.y;
        canvas.add(Box{column, palette::kWhite.faded(0.6F)});
    }
}

void QuestStage::draw_blueprint(Canvas& canvas, Rect stage) const {
    const std::vector<Height>& shape = quest().shape;
    const auto rows = real(shape.empty() ? 1 : std::ranges::max(shape));
    const float cell =
        std::min({28.0F, 300 / real(std::max<std::size_t>(shape.size(), 1)), 120 / rows});
    const Size size{cell * real(shape.size()) + 40, cell * rows + 44};
    const Rect card{stage.right() - size.w - 18, stage.y + 14, size.w, size.h};
    canvas.card(card);
    const Point origin{card.x + 20, card.bottom() - 24};
    draw_bars(canvas, shape, origin, cell);
}

void QuestStage::draw_in_front(Canvas& canvas, const WallView& view, const Situation& now,
                               bool can_be_poked) const {
    draw_chicks(canvas, view);
    draw_animals(canvas, view, can_be_poked);

    const bool is_poked = poke_.is_answered_by(Creature);
    const Rect creature{now.layout.caption.x + 14, now.layout.caption.bottom() - 56, 64, 64};
    const bool hops = is_poked && !canvas.preferences().reduced_motion;
    canvas.add(Picture{creature.moved(0, hops ? hop(poke_.watch().share(0, 0.4F), 26) : 0),
                       look_of(now.world).creature.at(is_poked || has_met() ? 1 : 0)});
    if (can_be_poked) canvas.add_target(creature, {Control::Poke, Creature}, Grip::Handle);
}

void QuestStage::draw_props(Canvas& canvas, const WallView& view, const Situation& now,
                            std::optional<std::size_t> aimed_window) const {
    const auto wall = on_stage_.wall();
    const float cell = view.camera.cell();
    for (std::size_t bar = 0; bar < wall.size(); ++bar) {
        const auto place = view.place_now(bar);
        if (!place) continue;
        const Rect brick = top_brick_of(view, *place, wall[bar]);
        if (on_stage_.flowers[bar])
            draw_flower(canvas, brick, aimed_window && window_set(*aimed_window)[bar]);
        if (on_stage_.cages[bar]) draw_cage(canvas, brick);
    }
    if (quest().goal == Goal::Reshape && !has_met())
        draw_outline_of(canvas, quest().shape, view.foot_of(0), {cell, cell});
    for (std::size_t bar = 0; quest().goal == Goal::Reshape && has_met() && bar < wall.size();
         ++bar) {
        if (wall[bar] == std::ranges::max(wall))
            canvas.add(Picture{top_brick_of(view, place_of(bar), wall[bar] + 1), "quest/flag"});
    }
    if (quest().goal != Goal::Walk || view.motion) return;
    for (const std::size_t cliff : cliffs_in(wall, quest().ledge)) {
        const int left = cliff == 0 ? 0 : wall[cliff - 1];
        const int right = cliff == wall.size() ? quest().ledge : wall[cliff];
        const double place = cliff == wall.size() ? ledge_place_ : place_of(cliff);
        const Point foot = view.camera.point_at(place, real(std::min(left, right)));
        const float height = cell * real(std::abs(left - right));
        if (now.hint_step == 1)
            draw_ring(canvas, {foot.x - 8, foot.y - height, 16, height}, 8, Tone::Hint);
        draw_cliff_mark(canvas, foot, height, palette::kGap);
    }
}

void QuestStage::draw_chicks(Canvas& canvas, const WallView& view) const {
    std::size_t chick = 0;
    for (; chick + on_stage_.cages.count() < quest().cages.count(); ++chick) {
        const float jump = has_met() && seconds_at_rest_ < 2.5F
                               ? hop(std::fmod(seconds_at_rest_ * 2 + 0.3F * real(chick), 1.0F), 14)
                               : 0;
        canvas.add(Picture{nest_of(view, chick).moved(0, jump), "quest/chick-happy"});
    }
    const float share = share_since_burst(view);
    for (const std::size_t place : places_in(on_stage_.cages)) {
        if (view.place_now(place - 1)) continue;
        const Rect nest = nest_of(view, chick++);
        const Rect cage = top_brick_of(view, place_of(place - 1), on_stage_.bars.at(place - 1) + 1);
        const Point at = lerp(cage.centre(), nest.centre(), ease_in_out(share));
        canvas.add(Picture{Rect::around(at + Point{0, hop(share, 110)}, {nest.w, nest.h}),
                           "quest/chick-flying"});
    }
}

void QuestStage::draw_animals(Canvas& canvas, const WallView& view, bool can_be_poked) const {
    const float height = height_of_animals(view);
    const auto draw = [&](Actor actor, int picture, Point foot, Stance stance) {
        if (poke_.is_answered_by(actor) && !canvas.preferences().reduced_motion)
            stance = {Act::Cheer, poke_.seconds()};
        draw_animal(canvas, picture, foot, height, stance);
        if (can_be_poked)
            canvas.add_target({foot.x - height * 0.35F, foot.y - height, height * 0.7F, height},
                              {Control::Poke, actor}, Grip::Handle);
    };
    const Point waiting =
        view.camera.point_at(ledge_place_ + 0.5, real(quest().ledge)) + Point{height * 0.72F, 0};
    const Point walking = walker_.foot(view.camera);
    const bool has_friend = quest().goal != Goal::Free;
    if (has_met()) {
        if (has_friend) draw(Friend, friend_, waiting, {Act::Cheer, seconds_at_rest_, true});
        draw(Hero, hero_, walking, {Act::Cheer, seconds_at_rest_, !has_friend});
        const Point under_hearts = ends_in_a_walk() ? lerp(walking, waiting, 0.5F) : walking;
        return draw_hearts(canvas, under_hearts - Point{0, height}, height * 0.42F,
                           seconds_at_rest_);
    }
    const bool is_at_rest = !walker_.is_under_way() && !view.motion;
    if (has_friend)
        draw(Friend, friend_, waiting,
             {is_at_rest ? Act::Wave : Act::Idle, seconds_at_rest_, true});
    draw(Hero, hero_, walking,
         walker_.is_under_way() ? walker_.stance()
                                : Stance{is_at_rest ? Act::Puzzle : Act::Idle, seconds_at_rest_});
    if (is_at_rest && can_be_poked)
        draw_wish(canvas, walking - Point{0, height}, std::max(height * 0.62F, 58.0F));
}

// What the animal wants, for a child who cannot read the owl.
void QuestStage::draw_wish(Canvas& canvas, Point head, float side) const {
    const Rect bubble{head.x - side * 0.4F, head.y - side - 2, side, side};
    canvas.add(Picture{bubble, "quest/thought"});
    const std::array<std::string_view, kGoalNames.size()> wishes{
        face_of(friend_), "quest/chick-happy", "maker/clear", "maker/shape"};
    canvas.add(Picture{bubble.inset(side * 0.2F).moved(side * 0.04F, -side * 0.05F),
                       wishes.at(static_cast<std::size_t>(quest().goal))});
}

}  // namespace wallfit
