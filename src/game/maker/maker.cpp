#include "game/maker/maker.h"

#include <algorithm>
#include <array>
#include <utility>

#include "core/homemade/editing.h"
#include "core/homemade/sharing.h"
#include "core/levels/quest.h"
#include "game/maker/maker_cards.h"
#include "game/maker/opinion.h"
#include "game/play/parts.h"
#include "game/play/signs.h"
#include "game/player/language.h"
#include "game/ui/scenery.h"
#include "game/ui/widgets.h"

namespace wallfit {
namespace {

// One for each Goal.
constexpr std::array<std::string_view, kGoalNames.size()> kGoalPictures{
    "maker/walk", "maker/cage", "maker/clear", "maker/shape"};

KeptPuzzle puzzle_to_open(const ToMaker& route, const Profile& child) {
    if (route.given)
        return kept_copy_of(*route.given, child).value_or(KeptPuzzle{{}, *route.given});
    const auto latest = route.is_new ? std::nullopt : latest_puzzle_of(child);
    return latest.value_or(KeptPuzzle{{}, first_quest()});
}

// No file may hold the character that stands for a damaged one.
std::string without_damage(std::string title) {
    constexpr std::string_view kDamage = "\xEF\xBF\xBD";
    for (std::size_t at = 0; (at = title.find(kDamage, at)) != std::string::npos;)
        title.erase(at, kDamage.size());
    return title;
}

}  // namespace

Maker::Maker(const ToMaker& route, const Profile& child, const std::string& unused_id,
             std::uint64_t seed, Paper paper)
    : Maker(puzzle_to_open(route, child), child, unused_id, seed, paper) {
    must_keep_ = route.given.has_value();
}

Maker::Maker(KeptPuzzle kept, const Profile& child, const std::string& unused_id,
             std::uint64_t seed, Paper paper)
    : no_change_(child.change()),
      hero_(child.picture),
      sitting_(unused_id, kept.id, kept.saves),
      kept_(kept.id.empty() ? std::nullopt : std::optional(kept.puzzle)),
      paper_(paper),
      bench_(kept.puzzle, seed),
      appraisal_(appraise(kept.puzzle)),
      versions_{std::move(kept.puzzle)} {}

Help Maker::help() const {
    return {{{"1 … 9, 0", tr_later("Set the bars")},
             {"F", tr_later("Wave the wand")},
             {"P", tr_later("Play")},
             {"Ctrl+Z, Y", tr_later("Undo, redo")},
             {"Ctrl+S", tr_later("Save a file")}}};
}

void Maker::handle(const Event& event, Reply& reply) {
    const Homemade before = puzzle();
    if (is_deliberate(event)) remark_.reset();
    if (title_) {
        type_title(event);
    } else if (sharing_ == Sharing::Closed) {
        if (is_key(event, Key::P)) press({Control::Play}, reply);
        if (const auto speech = bench_.handle(event, MakerLayout(size_), reply))
            remark(*speech, reply);
    }
    if (const auto* pressed = std::get_if<Press>(&event)) press(pressed->id, reply);
    if (puzzle() != before) appraisal_ = appraise(puzzle());

    const auto* drag = std::get_if<Drag>(&event);
    if (puzzle() == versions_[version_] || (drag && drag->phase != Drag::Phase::End)) return;
    must_keep_ = true;
    if (title_) return;
    versions_.resize(++version_);
    versions_.push_back(puzzle());
}

void Maker::update(const TimeStep& time, Reply& reply) {
    size_ = time.size;
    wiggle_.advance(time.motion_seconds);
    if (std::exchange(must_keep_, false)) keep(reply);
}

void Maker::keep(Reply& reply) {
    ProfileChange change = no_change_;
    change.bookmarks[kMakerBookmark] = sitting_.id();
    if (std::exchange(kept_, puzzle()) != puzzle())
        change.puzzles[sitting_.id()] = sitting_.next_version(write_long_code(puzzle()));
    reply.changes.push_back(std::move(change));
}

void Maker::type_title(const Event& event) {
    if (is_key(event, Key::Enter)) return title_.reset();
    if (!title_->handle(event, kTitleKeys)) return;
    Homemade named = puzzle();
    named.quest->title = without_damage(title_->text());
    bench_.set(std::move(named));
    must_keep_ = true;
}

void Maker::remark(const Speech& speech, Reply& reply) {
    remark_ = speech;
    if (speech.mood != Mood::Thinking) return;
    reply.play({Sound::Miss});
    wiggle_.start(0.6F);
}

// If it cannot be won, the owl and the marks say why.
bool Maker::insist_on_a_win(Reply& reply) {
    if (appraisal_.verdict == Appraisal::Verdict::CanBeWon) return true;
    sharing_ = Sharing::Closed;
    remark(opinion_of(appraisal_), reply);
    return false;
}

void Maker::press(TargetId id, Reply& reply) {
    switch (id.control) {
        case Control::Undo:
        case Control::Redo: return step_version(id.control == Control::Redo, reply);
        case Control::MyPuzzles: reply.route = ToPuzzleShelf{.is_from_maker = true}; return;
        case Control::Decline: sharing_ = Sharing::Closed; return title_.reset();
        case Control::Part:
            if (id == part_target(MakerPart::Title))
                title_.emplace(puzzle().quest->title, kLongestTitle);
            return;
        case Control::Save:
            reply.offer = SaveFile{write_puzzle_file(puzzle()), "wallfit-puzzle.txt"};
            return;
        case Control::Copy:
            reply.effects.emplace_back(CopyCode{write_long_code(puzzle()), true});
            sharing_ = Sharing::Copied;
            return;
        case Control::Print:
            if (!insist_on_a_win(reply)) return;
            reply.offer = PrintWorksheet{{.paper = paper_,
                                          .homemade = appraisal_.level,
                                          .homemade_code = write_long_code(puzzle())}};
            return;
        case Control::Share: sharing_ = Sharing::Open; break;
        case Control::Play: {
            if (!insist_on_a_win(reply)) return;
            SavedLevel level = saved_level_of(appraisal_.level);
            level.is_homemade = true;
            reply.route = ToPlay{saved_game_of(std::move(level))};
            break;
        }
        default: return;
    }
    // Playing and sharing both lead back here, even from a puzzle that was never touched.
    keep(reply);
}

void Maker::step_version(bool is_forward, Reply& reply) {
    if (shows_card() || (is_forward && version_ + 1 == versions_.size())) return;
    if (!is_forward && version_ == 0)
        return remark({tr("There is nothing to undo yet."), Mood::Thinking}, reply);
    version_ = is_forward ? version_ + 1 : version_ - 1;
    bench_.set(versions_[version_]);
    must_keep_ = true;
}

void Maker::draw(Canvas& canvas) const {
    const MakerLayout layout(canvas.size());
    const float shake = wiggle_.is_running() ? sway(wiggle_.share()) : 0;
    draw_top_bar(canvas);
    bench_.draw(canvas, appraisal_, hero_, shake);
    draw_play(canvas, layout.play);
    draw_guide(canvas, layout.owl.moved(shake, 0), remark_.value_or(opinion_of(appraisal_)));
    if (title_) draw_title_card(canvas, *title_);
    if (sharing_ != Sharing::Closed)
        draw_sharing_card(canvas, write_long_code(puzzle()), sharing_ == Sharing::Copied);
}

void Maker::draw_top_bar(Canvas& canvas) const {
    canvas.button(kHomeButton, {{Control::Home}, "icons/home"});
    Rect bar{kPlayerBadge.right() + 8, kHomeButton.y, 0, kHomeButton.h};
    bar.w = canvas.size().w - kHomeButton.x - bar.x;
    const auto& quest = puzzle().quest;
    for (std::size_t goal = 0; goal < kGoalPictures.size(); ++goal) {
        const Rect face =
            draw_choice(canvas, bar.cut_left(least_pitch(canvas.size(), 74) - 4, 4),
                        part_target(MakerPart::Goal, goal),
                        quest && quest->goal == static_cast<Goal>(goal), palette::kPlain);
        canvas.add(Picture{square_in(face, 0.82F), kGoalPictures.at(goal)});
    }
    bar.cut_left(8);

    const bool has_room = bar.w > 720;
    const Rect share = bar.cut_right(has_room ? 170 : kHomeButton.w, 6);
    const Rect shelf = bar.cut_right(has_room ? 220 : kHomeButton.w, 6);
    const Rect undo = bar.cut_right(kHomeButton.w, 12);
    bar.w = std::min(bar.w, 460.0F);
    if (quest) {
        Rect face = canvas.slab(bar, part_target(MakerPart::Title), palette::kPlain).inset(12, 5);
        canvas.add(Picture{square_in(face.cut_left(32, 8)), "icons/edit"});
        canvas.add(quest->title.empty() ? Text{face, tr("Title"), 26, palette::kSoftInk}
                                        : Text{face, quest->title, 26});
    } else {
        canvas.add(Text{bar.inset(0, 4), tr("Use every piece, and leave no wall."), 22});
    }
    canvas.button(undo, {{Control::Undo}, "icons/undo"});
    canvas.button(shelf, {{Control::MyPuzzles}, "icons/games", has_room ? tr("My puzzles") : ""});
    canvas.button(share, {{Control::Share}, "icons/share", has_room ? tr("Share") : ""});
}

void Maker::draw_play(Canvas& canvas, Rect rect) const {
    const bool can_be_won = appraisal_.verdict == Appraisal::Verdict::CanBeWon;
    const bool has_room = rect.w > 220;
    canvas.button(rect, {{Control::Play},
                         "icons/play",
                         has_room ? tr("Play") : "",
                         can_be_won ? palette::kMatch : palette::kPlain});
    if (!can_be_won) return draw_ruling(canvas, {rect.right() - 26, rect.y - 6, 30, 30}, false);
    // Further left, it would lie on the owl's words.
    if (MakerLayout(canvas.size()).owl.w < 940) return;
    const Rect gauge = Rect::around({rect.right() - 108, rect.bottom() + 24}, {216, 22});
    canvas.add(Box{gauge, palette::kWhite, 11});
    draw_difficulty(canvas, gauge.centre(), appraisal_.level.difficulty);
}

}  // namespace wallfit
