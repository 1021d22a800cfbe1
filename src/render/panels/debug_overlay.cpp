#include "render/panels/docked_panels.h"

#include <fmt/format.h>

#include <utility>

#include "core/wall/fit.h"

namespace wallfit {
namespace {

constexpr std::size_t kBarsListed = 30;
constexpr std::size_t kShapesListed = 5;
constexpr std::size_t kFitRows = 3;

bool section(const char* name, bool open = true) {
    return ImGui::CollapsingHeader(name, open ? ImGuiTreeNodeFlags_DefaultOpen : 0);
}

std::string differences(const Window& bars) {
    return fmt::format("{:+} {:+} {:+} {:+}", bars[1] - bars[0], bars[2] - bars[1],
                       bars[3] - bars[2], bars[4] - bars[3]);
}

void bars_fact(std::string_view name, const Window& bars, bool hanging = false) {
    fact(name, spelled(bars));
    ImGui::SameLine();
    small_bars(bars, palette::kMatch.lip, hanging);
}

std::string last_result(const WallHistory& history) {
    if (!history.can_undo()) return "none yet";
    const WallOutcome& outcome = history.outcomes().back();
    return outcome.action == Action::Build ? "built"
                                           : fmt::format("match → {}", answer_for(outcome.removal));
}

void draw_wall_facts(const WallBoard& board) {
    const Wall& wall = board.wall();
    fact("Length", fmt::format("{} bars", wall.size()));
    fact("Last result", last_result(board.history()));
    if (wall.empty()) return;
    // A long wall is listed from where the camera stands, in rows that hold still as it moves.
    constexpr std::size_t kRow = 10;
    const std::size_t first = wall.size() <= kBarsListed ? 0
                                                         : std::min(board.view().first_visible(),
                                                                    wall.size() - kBarsListed);
    for (std::size_t at = first; at < std::min(wall.size(), first + kBarsListed); at += kRow) {
        ImGui::TextDisabled("%zu:", at + 1);
        ImGui::SameLine();
        ImGui::TextUnformatted(spelled(wall.read(at, kRow)).c_str());
    }
    if (button("Copy the wall", "Every height, as text")) {
        ImGui::SetClipboardText(spelled(wall.read(0, wall.size())).c_str());
    }
}

void draw_bar_facts(const Game& game) {
    const auto& bar = game.board()->inspector().bar();
    if (!bar) return label("Point at a bar. Pins mark seams.", palette::kSoftInk);
    fact("Position",
         fmt::format("{}{}", bar->position + 1, bar->after_seam ? ", after a seam" : ""));
    fact("Height", std::to_string(bar->height));
    const auto* replay = std::get_if<Replay>(&game.screen());
    const std::size_t line = replay ? replay->current_case().commands[bar->built_by].line : 0;
    fact("Built by", fmt::format("step {}{}", bar->built_by + 1,
                                 line > 0 ? fmt::format(", line {}", line) : ""));
    if (!bar->window) return fact("Window", "none starts here");
    fact("Differences", differences(*bar->window));
    fact("Key", std::to_string(shape_of(*bar->window)));
}

void draw_level_facts(const PuzzleBoard& board, bool with_answers) {
    const Tally tally = board.run().tally();
    fact("Misses, hints", fmt::format("{}, {}", tally.misses(), tally.hints()));
    fact("First tries lost", std::to_string(tally.lost_first_tries()));
    if (!with_answers) {
        return label(board.run().state()->has_hints() ? "Take a hint (H) to see the answers."
                                                      : "The replay shows the answers.",
                     palette::kSoftInk);
    }
    for (const auto& [name, value] : board.facts()) {
        constexpr std::size_t kShortEnough = 26;
        const bool fits_one_line = name.size() + value.size() <= kShortEnough;
        fact(name, fits_one_line ? value : "");
        if (!fits_one_line) label(value, palette::kInk);
    }
}

void draw_transitions(const Game& game) {
    fact("State", game.state());
    for (const Transition& transition : game.transitions()) {
        label(fmt::format("{} → {}", transition.cause, transition.state), palette::kSoftInk);
    }
}

}  // namespace

void DebugOverlay::draw(const Game& game, Rect pixels, PanelContext& context) {
    begin_panel(Panel::Debug, pixels, context, ImGuiWindowFlags_AlwaysVerticalScrollbar);
    if (context.focus == Panel::Debug && context.orders.pages != 0)
        ImGui::SetScrollY(ImGui::GetScrollY() +
                          real(context.orders.pages) * (pixels.h - 2 * line()));
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {ImGui::GetStyle().ItemSpacing.x, 1});
    if (const WallBoard* board = game.board()) {
        if (game.shows_answers() && section("Piece")) draw_piece(game, context);
        if (game.shows_answers() && section("Why not here?")) questions_.draw_here(*board, context);
        if (section("Wall")) draw_wall_facts(*board);
        if (game.shows_answers() && section("Bar")) draw_bar_facts(game);
        if (section("Index")) draw_index(*board, context);
    }
    if (game.puzzle_board() && section("Level"))
        draw_level_facts(*game.puzzle_board(), game.shows_answers());
    if (section("Frames")) draw_frames();
    if (section("State machine")) draw_transitions(game);
    ImGui::PopStyleVar();
    ImGui::End();
}

void DebugOverlay::note_frame(float milliseconds) {
    frame_times_.at(frames_++ % frame_times_.size()) = milliseconds;
}

void DebugOverlay::draw_piece(const Game& game, PanelContext& context) {
    const Inspector& inspector = game.board()->inspector();
    draw_probe(inspector, context);
    const auto& piece = inspector.piece();
    if (!piece) return label("No piece is in hand.", palette::kSoftInk);
    bars_fact(inspector.is_probing() ? "Probe" : "In hand", piece->bars());
    bars_fact("Turned", piece->turned(), true);
    fact("Key", std::to_string(shape_sought_by(*piece)));
    const auto& fits = inspector.fits();
    fact("Fits", fmt::format("{} {}", fits.size(), fits.size() == 1 ? "place" : "places"));
    fits.empty() ? questions_.draw_nowhere(game, context) : draw_fits(inspector, context);
}

void DebugOverlay::draw_probe(const Inspector& inspector, PanelContext& context) {
    if (context.orders.searches) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(-1);
    text_field("##probe", "Probe a piece: 2 2 1 1 2", probe_text_, context.font);
    if (probe_text_.empty()) tooltip("Five heights. The game does not change.");
    const auto typed = read_piece(probe_text_);
    if (!probe_text_.empty() && !typed) label("Five heights, 1 to 10.", kWarningText);
    if (typed != (inspector.is_probing() ? inspector.piece() : std::nullopt))
        context.inputs.emplace_back(Probe{typed});
}

void DebugOverlay::draw_fits(const Inspector& inspector, PanelContext& context) {
    const auto& fits = inspector.fits();
    const float gap = ImGui::GetStyle().ItemSpacing.x;
    const float pitch = ImGui::CalcTextSize(std::to_string(fits.front() + 1).c_str()).x + line();
    const auto across = static_cast<std::size_t>(
        std::max(1.0F, (ImGui::GetContentRegionAvail().x - line()) / pitch));
    const std::size_t rows = (fits.size() + across - 1) / across;
    const std::size_t visible = std::min(rows, kFitRows);
    fit_scroller_.begin(rows, visible, ImGui::GetFrameHeightWithSpacing() * real(visible));
    const std::size_t first = fit_scroller_.first() * across;
    for (std::size_t i = first; i < std::min(fits.size(), first + visible * across); ++i) {
        if (i % across != 0) ImGui::SameLine();
        ImGui::PushStyleColor(ImGuiCol_Button,
                              packed(i == 0 ? palette::of_height(4) : palette::kWhite));
        if (button(std::to_string(fits[i] + 1), i == 0 ? "The rightmost: go there" : "Go there",
                   true, pitch - gap)) {
            context.inputs.emplace_back(LookAt{fits[i]});
        }
        ImGui::PopStyleColor();
    }
}

void DebugOverlay::draw_index(const WallBoard& board, PanelContext& context) {
    const Wall& wall = board.wall();
    if (std::exchange(revision_, board.revision()) != board.revision()) {
        stats_.reset();
        is_consistent_.reset();
    }
    fact("Memory", fmt::format("{:.2f} MiB", static_cast<double>(wall.memory_bytes()) / (1 << 20)));
    if (button("Check", "Compare the index with a plain scan of the bars"))
        is_consistent_ = wall.is_consistent();
    if (is_consistent_) {
        ImGui::SameLine();
        label(*is_consistent_ ? "✓ agrees with a scan" : "✗ differs from a scan",
              *is_consistent_ ? kGoodText : kBadText);
    }
    if (!stats_ && (board.history().cursor() <= kMovesStudiedUnasked ||
                    button("Count shapes", "Walks the whole index"))) {
        stats_ = wall.index_stats();
        fullest_at_.clear();
        for (std::size_t i = 0; i < std::min(stats_->shapes.size(), kShapesListed); ++i) {
            fullest_at_.push_back(wall.positions_of(stats_->shapes[i].shape).front());
        }
    }
    if (stats_) draw_shapes(wall, context);
}

void DebugOverlay::draw_shapes(const Wall& wall, PanelContext& context) {
    fact("Shapes", fmt::format("{} of {}", stats_->shapes.size(), kShapeCount));
    fact("Stale entries", std::to_string(stats_->stale_entries));
    if (!fullest_at_.empty()) label("Fullest (click to probe)", palette::kSoftInk);
    for (std::size_t i = 0; i < fullest_at_.size(); ++i) {
        const ShapeUse& use = stats_->shapes[i];
        const Window bars = wall.window_at(fullest_at_[i]);
        if (ImGui::Selectable(fmt::format("[{}] in {}", differences(bars), use.windows).c_str())) {
            Random any(0);
            probe_text_ = spelled(piece_completing(bars, any, kMinHeight).bars());
            context.inputs.emplace_back(LookAt{fullest_at_[i]});
        }
    }
}

void DebugOverlay::draw_frames() const {
    const float worst = std::ranges::max(frame_times_);
    const float last = frame_times_.at((frames_ + frame_times_.size() - 1) % frame_times_.size());
    label(fmt::format("{:.1f} ms; worst of {}: {:.1f} ms", last, frame_times_.size(), worst),
          palette::kSoftInk);
    ImGui::PlotHistogram("##frames", frame_times_.data(), static_cast<int>(frame_times_.size()),
                         static_cast<int>(frames_ % frame_times_.size()), nullptr, 0,
                         std::max(worst, 16.7F), {ImGui::GetContentRegionAvail().x, 2 * line()});
}

}  // namespace wallfit
