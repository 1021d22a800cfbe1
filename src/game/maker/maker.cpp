#include "game/maker/maker.h"

#include <algorithm>
#include <utility>

#include "core/homemade/sharing.h"
#include "game/player/language.h"
#include "game/ui/scenery.h"
#include "game/ui/widgets.h"

namespace wallfit {
namespace {

using Verdict = Appraisal::Verdict;

// It can be won as it stands, so the first thing that a child sees is a yes.
Homemade first_sketch() { return {{Piece({1, 2, 3, 2, 2})}, {Piece({2, 2, 1, 2, 3})}}; }

KeptPuzzle puzzle_to_open(const ToMaker& route, const Profile& child) {
    if (const auto& given = route.given) {
        const std::vector<KeptPuzzle> kept = puzzles_of(child);
        const auto same = std::ranges::find(kept, *given, &KeptPuzzle::puzzle);
        return same == kept.end() ? KeptPuzzle{{}, *given} : *same;
    }
    const auto latest = route.is_new ? std::nullopt : latest_puzzle_of(child);
    return latest.value_or(KeptPuzzle{{}, first_sketch()});
}

// Below the heading, and no larger than is useful.
Rect maker_area(Size size) {
    const Size used{std::min(size.w - 36, 1400.0F), std::min(size.h - 104, 800.0F)};
    return Rect::around({size.w / 2, size.h / 2 + 44}, used);
}

constexpr float kVerdictHeight = 104;

Rect bench_area(Size size) {
    Rect area = maker_area(size);
    area.cut_bottom(kVerdictHeight, 8);
    return area;
}

Speech opinion_of(const Appraisal& appraisal) {
    const Level& level = appraisal.level;
    switch (appraisal.verdict) {
        case Verdict::TooFewPieces:
            return {trn("Add {} more piece.", "Add {} more pieces.",
                        level.wall.size() / kPieceBars - level.tray.size())};
        case Verdict::OddPieceOut: return {tr("One piece would be left over. Add or remove one.")};
        case Verdict::CannotBeWon:
            if (appraisal.misfits.any())
                return {tr("A piece with a cross fits nowhere. Change its bars."), Mood::Thinking};
            return {tr("Nobody can win this yet. Change some bars."), Mood::Thinking};
        case Verdict::TooBigToTell:
            return {tr("This is too big for me to tell. Try fewer pieces."), Mood::Thinking};
        case Verdict::CanBeWon: break;
    }
    return {tr("It can be won! Difficulty: {} of 10.", level.difficulty), Mood::Happy};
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
      sitting_(unused_id, kept.id, kept.saves),
      kept_(kept.id.empty() ? std::nullopt : std::optional(kept.puzzle)),
      paper_(paper),
      bench_(kept.puzzle, seed),
      appraisal_(appraise(kept.puzzle)),
      versions_{std::move(kept.puzzle)} {}

Help Maker::help() const {
    return {{{"1 … 9, 0", tr_later("Set the bars")},
             {"F", tr_later("One that fits")},
             {"P", tr_later("Play")},
             {"Ctrl+Z, Y", tr_later("Undo, redo")},
             {"Ctrl+S", tr_later("Save a file")}}};
}

void Maker::handle(const Event& event, Reply& reply) {
    const Homemade before = puzzle();
    if (const auto* pressed = std::get_if<Press>(&event)) press(pressed->id.control, reply);
    if (sharing_ == Sharing::Closed) {
        if (is_key(event, Key::P)) press(Control::Play, reply);
        bench_.handle(event, bench_area(size_), reply);
    }
    if (puzzle() != before) appraisal_ = appraise(puzzle());

    const auto* drag = std::get_if<Drag>(&event);
    if (puzzle() == versions_[version_] || (drag && drag->phase != Drag::Phase::End)) return;
    versions_.resize(++version_);
    versions_.push_back(puzzle());
    must_keep_ = true;
}

void Maker::update(const TimeStep& time, Reply& reply) {
    size_ = time.size;
    if (std::exchange(must_keep_, false)) keep(reply);
}

void Maker::keep(Reply& reply) {
    ProfileChange change = no_change_;
    change.bookmarks[kMakerBookmark] = sitting_.id();
    if (std::exchange(kept_, puzzle()) != puzzle())
        change.puzzles[sitting_.id()] = sitting_.next_version(write_long_code(puzzle()));
    reply.changes.push_back(std::move(change));
}

void Maker::press(Control control, Reply& reply) {
    switch (control) {
        case Control::Undo: return go_to_version(version_ - std::min<std::size_t>(version_, 1));
        case Control::Redo: return go_to_version(std::min(version_ + 1, versions_.size() - 1));
        case Control::MyPuzzles: reply.route = ToPuzzleShelf{}; return;
        case Control::Decline: sharing_ = Sharing::Closed; return;
        case Control::Save:
            reply.offer = SaveFile{write_puzzle_file(puzzle()), "wallfit-puzzle.txt"};
            return;
        case Control::Copy:
            reply.effects.emplace_back(CopyText{write_long_code(puzzle())});
            sharing_ = Sharing::Copied;
            return;
        case Control::Print:
            reply.offer = PrintWorksheet{{.paper = paper_,
                                          .homemade = appraisal_.level,
                                          .homemade_code = write_long_code(puzzle())}};
            return;
        case Control::Share: sharing_ = Sharing::Open; break;
        case Control::Play: {
            if (appraisal_.verdict != Verdict::CanBeWon) return;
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

void Maker::go_to_version(std::size_t version) {
    if (sharing_ != Sharing::Closed) return;
    must_keep_ = std::exchange(version_, version) != version;
    bench_.set(versions_[version_]);
}

void Maker::draw(Canvas& canvas) const {
    Rect area = maker_area(canvas.size());
    const Rect verdict = area.cut_bottom(kVerdictHeight, 8);

    canvas.button(kHomeButton, {{Control::Home}, "icons/home"});
    bench_.draw(canvas, area, appraisal_);
    draw_verdict(canvas, verdict);

    Rect bar{kPlayerBadge.right() + 8, kHomeButton.y, 0, kHomeButton.h};
    bar.w = canvas.size().w - kHomeButton.x - bar.x;
    canvas.button(bar.cut_right(170, 8), {{Control::Share}, "icons/share", tr("Share")});
    canvas.button(bar.cut_right(220, 8), {{Control::MyPuzzles}, "icons/games", tr("My puzzles")});
    canvas.button(bar.cut_right(kHomeButton.w, 8),
                  {.id = {Control::Undo}, .icon = "icons/undo", .enabled = version_ > 0});
    canvas.add(Text{bar.inset(0, 6), tr("Puzzle maker"), 34, palette::kInk, Align::Left});
    if (sharing_ != Sharing::Closed) draw_sharing(canvas);
}

void Maker::draw_verdict(Canvas& canvas, Rect row) const {
    const bool can_be_won = appraisal_.verdict == Verdict::CanBeWon;
    Rect play = row.cut_right(PieceEditor::kWidth, 12);
    const Rect gauge = play.cut_bottom(22, 2);
    canvas.button(play, {{Control::Play}, "icons/play", tr("Play"), palette::kMatch, can_be_won});
    if (can_be_won) {
        canvas.add(Box{gauge.inset(36, 0), palette::kWhite, 11});
        draw_difficulty(canvas, gauge.centre(), appraisal_.level.difficulty);
    }
    draw_guide(canvas, row, opinion_of(appraisal_));
}

void Maker::draw_sharing(Canvas& canvas) const {
    canvas.veil();
    const Rect card = Rect::around(canvas.bounds().centre(), {780, 440});
    canvas.card(card);
    Rect inside = card.inset(28, 22);
    Rect heading = inside.cut_top(64, 12);
    canvas.button(heading.cut_right(64), {{Control::Decline}, "icons/close", {}, palette::kOnward});
    canvas.add(Text{heading, tr("Give it to a friend"), 36, palette::kInk, Align::Left});
    canvas.say(tr("Give it to a friend"));

    Rect row = inside.cut_bottom(156, 18);
    // With spaces the code breaks between its groups, and it is read just the same.
    std::string code = write_long_code(puzzle());
    std::ranges::replace(code, '-', ' ');
    canvas.add(Box{inside, palette::kMist, 16});
    canvas.add(Text{inside.inset(18, 8), code, 32});

    const float width = (row.w - 24) / 3;
    const bool is_copied = sharing_ == Sharing::Copied;
    canvas.button(row.cut_left(width, 12), {{Control::Copy},
                                            is_copied ? "icons/done" : "icons/code",
                                            is_copied ? tr("Copied!") : tr("Copy the code"),
                                            palette::kHelp});
    canvas.button(row.cut_left(width, 12),
                  {{Control::Save}, "icons/save", tr("Save a file"), palette::kOnward});
    canvas.button(row, {{Control::Print},
                        "icons/printer",
                        tr("Print"),
                        palette::kCraft,
                        appraisal_.verdict == Verdict::CanBeWon});
}

}  // namespace wallfit
