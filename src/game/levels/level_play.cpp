#include "game/levels/level_play.h"

#include <fmt/format.h>

#include <utility>

#include "core/progress/mistakes.h"
#include "core/progress/trophies.h"
#include "core/school/tasks.h"
#include "game/play/level_supply.h"
#include "game/play/level_title.h"
#include "game/player/family.h"
#include "game/player/language.h"

namespace wallfit {
namespace {

// A small puzzle has a lesson for each kind of level.
std::string lesson_setting(const SavedLevel& saved) {
    const std::string setup = has_wall(saved.skill) ? "" : lesson_for(saved).log.setup;
    return fmt::format("lesson {}{}{}", static_cast<int>(saved.skill) + 1, setup.empty() ? "" : " ",
                       setup);
}

// A friend's game of Endless, or one that was given up, does not oust the one that is waiting. Nor
// does a second go at a task's puzzle oust the one that won it.
std::optional<std::string> bookmark_for(const SavedLevel& saved, const std::string& game_id,
                                        const Profile& profile) {
    auto bookmark = bookmark_of(saved);
    if (saved.task && stars_in(profile, *saved.task) > 0) return std::nullopt;
    if (!is_bag_game(saved.skill)) return bookmark;
    const auto* waiting = profile.unfinished_game(*bookmark);
    return !waiting || waiting->first == game_id ? bookmark : std::nullopt;
}

// It came by its code, which a worksheet may have given.
bool may_be_on_paper(const SavedLevel& saved) {
    if (saved.task || !is_of_wall(saved.skill)) return false;
    if (!has_tray(saved.skill) && saved.skill != Skill::WhichPiece) return false;
    return saved.is_from_shelf || (!saved.code.empty() && !saved.is_practice && !saved.daily);
}

}  // namespace

LevelPlay::LevelPlay(SavedLevel saved, std::string game_id, const Profile& profile)
    : saved_(std::move(saved)),
      game_id_(std::move(game_id)),
      bookmark_(bookmark_for(saved_, game_id_, profile)),
      no_change_(profile.change()),
      title_(title_of(saved_)),
      board_(saved_),
      questions_(wall_level_of(saved_).value_or(Level{}).questions.size()),
      seconds_(saved_.seconds) {
    rating_ = profile.ratings.at(static_cast<std::size_t>(skill()));
    // In front of a class, nothing is given away unasked.
    if (profile.id == kNoOwner) return;
    was_won_before_ = profile.stars.contains(saved_.number);
    is_first_of_its_kind_ = saved_.number == first_level_of(saved_.world()) && !was_won_before_;
    world_was_finished_ = is_finished(opening_stars(profile), saved_.world());
    best_score_ = best_score(profile);
    if (skill() == Skill::Quest || is_on(profile, lesson_setting(saved_))) return;
    is_first_of_its_kind_ = is_first_of_its_kind_ || is_bag_game(skill());
    // A drill is chosen for what it practises, so there the hand only offers its lesson.
    is_new_idea_ = is_of_wall(skill());
    if (is_small_puzzle(skill()) && saved_.log.deeds.empty() && board_.run().state()->is_scored())
        lesson_.emplace(lesson_for(saved_));
}

Help LevelPlay::help() const {
    Help help{look_of(skill()).keys, board_.run().state()->has_hints()};
    if (help.has_lesson) help.keys.push_back({"H", tr_later("Hint")});
    if (!is_bag_game(skill())) help.keys.push_back({"Ctrl+Z, Y", tr_later("Undo, redo")});
    return help;
}

void LevelPlay::handle(const Event& event, Reply& reply) {
    if (is_press(event, Control::Lesson)) {
        is_new_idea_ = false;
        lesson_.emplace(lesson_for(saved_));
        return;
    }
    if (lesson_) {
        if (std::holds_alternative<Press>(event) || std::holds_alternative<KeyPress>(event))
            lesson_.reset();
        return;
    }
    if (is_press(event, Control::Skip)) return give_up(reply);
    if (is_press(event, Control::Save)) {
        reply.offer = SaveFile{write_for_sharing(saved_game_of(saved_))};
        return;
    }
    board_.handle(event, reply);
    keep(reply);
}

void LevelPlay::update(const TimeStep& time, Reply& reply) {
    count_time(time.clock);
    if (lesson_) play_lesson(time, reply);
    if (!lesson_) board_.update(time, reply);
    keep(reply);
    hand_.update(spot_to_show(), time.seconds);
    // Having pointed out the lesson button, the hand leaves: it would hide a piece.
    if (is_new_idea_ && spot_to_show() && !hand_.is_moving()) {
        is_new_idea_ = false;
        hand_.update(spot_to_show(), 0);
    }
    const PuzzleRun& run = board_.run();
    if (!run.is_won() || !board_.is_played_out()) return;
    const bool earns_keepsake =
        !world_was_finished_ && is_finished(opening_stars(time.family->current()), saved_.world());
    reply.route = ToLevelResult{saved_, run.stars(), earns_keepsake, best_score_};
}

// A long silence is a child who has walked away.
void LevelPlay::count_time(double clock) {
    constexpr double kLongestThought = 90;
    if (const auto before = std::exchange(clock_, clock))
        seconds_ += std::clamp(clock - *before, 0.0, kLongestThought);
    saved_.seconds = static_cast<int>(std::min<double>(seconds_, kMostSeconds));
}

void LevelPlay::play_lesson(const TimeStep& time, Reply& reply) {
    if (const auto gesture = lesson_->next_gesture(); gesture && hand_.has_tapped()) {
        lesson_->handle(gesture->event, reply);
        // The next tap may be on the same spot.
        hand_.update(std::nullopt, 0);
    }
    lesson_->update(time, reply);
    if (lesson_->is_played_out()) lesson_.reset();
}

// The hand leads through a world's first level until its new idea has been used.
bool LevelPlay::is_guided() const {
    const PuzzleRun& run = board_.run();
    return is_first_of_its_kind_ && run.tally().hint_step() == 0 && !board_.has_used_its_idea();
}

std::optional<Point> LevelPlay::spot_to_show() const {
    if (lesson_ || is_guided()) {
        const auto gesture = shown_puzzle()->next_gesture();
        return gesture ? std::optional(gesture->at) : std::nullopt;
    }
    if (is_new_idea_ && saved_.log.deeds.empty())
        return board_.layout().tool(1).centre() + Point{0, 22};
    return std::nullopt;
}

void LevelPlay::give_up(Reply& reply) {
    if (!board_.run().is_won()) {
        finish(reply);
        // It may still be resumed from My games, but must not be rated again.
        saved_.is_practice = false;
        if (!saved_.log.deeds.empty()) reply.keep = saved_game_of(saved_);
    }
    reply.route = is_bag_game(skill()) ? Route(ToBagGame{skill(), saved_.difficulty})
                                       : Route(ToPractice{skill()});
}

// The win is saved at the winning move, before any star is on show.
void LevelPlay::keep(Reply& reply) {
    // A long time with no move is worth a grown-up's knowing too.
    const bool is_long = saved_.seconds >= kLongSeconds && !board_.run().is_won() &&
                         !std::exchange(is_kept_as_long_, true);
    if (board_.run().log().deeds.size() == saved_.log.deeds.size() && !is_long) return;
    saved_.log = board_.run().log();
    reply.keep = saved_game_of(saved_);
    if (board_.run().is_won()) return finish(reply);
    if (no_change_.id == kNoOwner) return;
    reply.changes.push_back(bookmarking(game_id_));
    if (is_bag_game(skill()) && is_first_of_its_kind_ && board_.has_used_its_idea())
        set_switch(reply.changes.back(), lesson_setting(saved_), true);
}

void LevelPlay::finish(Reply& reply) const {
    const LevelAttempt attempt = attempt_so_far(saved_);
    if (no_change_.id == kNoOwner) return;
    ProfileChange change = bookmarking(saved_.task ? game_id_ : "");
    add_attempt(change, game_id_, attempt);
    add_trophy(change, saved_, board_.run(), best_score_);
    if (saved_.is_practice)
        change.ratings.at(static_cast<std::size_t>(skill())) =
            rated_after(rating_, attempt.is_success());
    if (attempt.stars > 0 && skill() != Skill::Quest)
        set_switch(change, lesson_setting(saved_), true);
    if (is_of_wall(skill()) && saved_.number == last_level_of(saved_.world()) && !was_won_before_ &&
        attempt.stars < 3)
        set_switch(change, hasty_win_setting(saved_.world()), true);
    reply.changes.push_back(std::move(change));
}

ProfileChange LevelPlay::bookmarking(const std::string& game_id) const {
    ProfileChange change = no_change_;
    if (bookmark_) change.bookmarks[*bookmark_] = game_id;
    return change;
}

bool LevelPlay::shows_answers() const {
    const PuzzleRun& run = board_.run();
    return !run.state()->is_scored() || run.is_won() || run.tally().hint_step() > 0;
}

void LevelPlay::draw(Canvas& canvas) const {
    const BoardLayout& layout = shown_puzzle()->layout();
    draw_board_frame(canvas, layout, saved_.world(), {{Control::Back}, icon_of_menu(saved_)});
    draw_title(canvas);
    if (!lesson_ && may_be_on_paper(saved_)) canvas.letter_pieces();
    // Hands on, the owl and its piece fly over the tools.
    if (!lesson_ && layout.is_hands_on) draw_hands_on_tools(canvas);
    shown_puzzle()->draw(canvas);
    if (lesson_) {
        canvas.drop_targets();
        canvas.add(Outline{canvas.bounds(), palette::kGold, 0, 8});
        const Rect right = layout.tool(0);
        canvas.button({right.right() - 224, right.y, 224, right.h},
                      {{Control::Next}, "icons/play", tr("My turn"), palette::kOnward});
    } else if (!layout.is_hands_on) {
        draw_tools(canvas);
    }
    hand_.draw(canvas);
}

void LevelPlay::draw_title(Canvas& canvas) const {
    Rect title = shown_puzzle()->layout().title;
    if (lesson_) return canvas.add(Text{title, tr("Watch me!"), 28, palette::kInk, Align::Left});
    if (!saved_.code.empty())
        canvas.add(Text{title.cut_bottom(20), saved_.code, 18, palette::kInk, Align::Left});
    if (questions_ > 0) {
        const Rect row = title.cut_bottom(saved_.code.empty() ? 24 : 18);
        for (std::size_t question = 0; question < questions_; ++question) {
            const Rect bead =
                Rect::around({row.x + 9 + 24 * real(question), row.centre().y}, {18, 18});
            canvas.add(Box{bead, palette::kWhite, 9});
            canvas.add(Outline{bead, palette::kSoftInk, 9, 1.5F});
            if (question < board_.run().history().cursor())
                canvas.add(Box{bead.inset(3), palette::kFit, 6});
        }
    }
    canvas.add(
        Text{title, title_, saved_.code.empty() ? 30.0F : 22.0F, palette::kInk, Align::Left});
}

// Nothing is greyed out: what cannot act yet is left away.
void LevelPlay::draw_hands_on_tools(Canvas& canvas) const {
    const BoardLayout& layout = board_.layout();
    const PuzzleRun& run = board_.run();
    if (saved_.is_practice || (is_bag_game(skill()) && !run.is_won() && run.moves_made() > 0))
        canvas.button(layout.tool(skill() == Skill::Duel ? 1 : 2),
                      {{Control::Skip}, is_bag_game(skill()) ? "icons/again" : "icons/skip"});
    if (is_of_wall(skill()) && skill() != Skill::Quest)
        canvas.button(layout.tool(1), {{Control::Lesson}, "icons/show-me"});
    if (run.can_undo() && (skill() == Skill::Quest || !saved_.is_practice))
        canvas.button(layout.tool(skill() == Skill::Quest ? 1 : 2),
                      {{Control::Restart}, "icons/restart"});
    canvas.sound_button(layout.tool(0));
    if (run.can_undo()) canvas.button(layout.undo_button(), {{Control::Undo}, "icons/undo"});
    if (!run.is_won() && run.state()->has_hints())
        canvas.button(layout.hint_button(), {{Control::Hint}, "icons/hint", {}, palette::kHelp});
}

void LevelPlay::draw_tools(Canvas& canvas) const {
    const BoardLayout& layout = board_.layout();
    const PuzzleRun& run = board_.run();
    // A game for its own sake has neither hints nor a lesson.
    const std::size_t undo_at = run.state()->is_scored() ? 3 : 1;
    const Rect leftmost = layout.tool(undo_at + 1);
    if (saved_.is_practice) {
        canvas.button(leftmost, {{Control::Skip}, "icons/skip"});
    } else {
        canvas.button(
            leftmost,
            {.id = {Control::Restart}, .icon = "icons/restart", .enabled = run.can_undo()});
    }
    canvas.button(layout.tool(undo_at),
                  {.id = {Control::Undo}, .icon = "icons/undo", .enabled = run.can_undo()});
    if (run.state()->is_scored()) {
        canvas.button(layout.tool(2), {{Control::Hint}, "icons/hint", {}, palette::kHelp});
        canvas.button(layout.tool(1), {{Control::Lesson}, "icons/show-me"});
    }
    canvas.sound_button(layout.tool(0));
}

}  // namespace wallfit
