#include "app/desktop.h"

#include <fmt/chrono.h>
#include <fmt/format.h>

#include <chrono>
#include <random>
#include <utility>

#include "app/language.h"
#include "app/worksheet_file.h"
#include "app/xlsx.h"
#include "core/overloaded.h"
#include "game/player/language.h"
#include "platform/clipboard.h"
#include "platform/local_time.h"
#include "platform/voice.h"
#include "render/paper/pdf.h"

namespace wallfit {
namespace {

// A seed names one game, so none is resumed in its place.
Route route_to_bag_game(Skill skill, int difficulty, std::optional<std::uint64_t> seed) {
    return seed ? route_to(order_for(skill, difficulty, *seed))
                : Route(ToBagGame{skill, difficulty});
}

Day today() { return local_day_of(std::time(nullptr)); }

std::optional<Route> first_route(const Options& options) {
    if (const auto& puzzle = options.coded_puzzle)
        return options.mode == StartMode::Maker ? route_to_maker_with(*puzzle) : route_to(*puzzle);
    if (!options.mode || options.file) return std::nullopt;
    const auto place = static_cast<std::size_t>(options.level.value_or(1) - 1);
    switch (*options.mode) {
        case StartMode::Turns: return ToNewRound{static_cast<RoundSize>(place)};
        case StartMode::Adventure:
            if (options.level) return ToLevel{*options.level};
            return ToNextLevel{};
        case StartMode::Practice:
            return options.level ? ToPractice{kWallSkills.at(place)} : ToPractice{};
        case StartMode::Puzzle:
            if (options.level)
                return ToLevel{first_level_of(kind_of(options.puzzle).world) + *options.level - 1};
            if (options.seed) return ToPractice{options.puzzle};
            return ToNextLevel{kind_of(options.puzzle).world};
        case StartMode::Maker: return ToMaker{};
        case StartMode::Endless: return route_to_bag_game(Skill::Endless, kEasiest, options.seed);
        case StartMode::Duel:
            return route_to_bag_game(Skill::Duel, options.level.value_or(kAgainstFriend),
                                     options.seed);
        case StartMode::Daily:
            return options.level ? ToDaily{DailyPuzzle{today(), *options.level}} : ToDaily{};
        case StartMode::Free: break;
    }
    return ToPlay{};
}

GameSetup setup_for(const Options& options, const Host& host) {
    std::random_device entropy;
    const auto now = std::chrono::system_clock::to_time_t(std::chrono::system_clock::now());
    // The time only orders runs. Chance alone keeps them apart, since many clocks are wrong.
    return {.seed = options.seed.value_or(entropy()),
            .run_name =
                fmt::format("{:%Y%m%d-%H%M%S}-{:08x}{:08x}", local_time(now), entropy(), entropy()),
            .debug = options.debug,
            .mute = options.mute,
            .device = {.has_voice = has_voice(), .site = host.site},
            .system_language = system_language(),
            .paper = system_paper(),
            .translations = options.translations,
            .first_route = first_route(options),
            .opens_file = options.file.has_value(),
            .today = today()};
}

}  // namespace

Desktop::Desktop(SDL_Renderer* renderer, Typesetter typesetter, const Options& options, Host host)
    : renderer_(renderer),
      host_(std::move(host)),
      painter_(renderer, std::move(typesetter)),
      files_(options.data_folder, options.export_folder, options.record, host_),
      progress_(options.data_folder, host_.keep, chores_),
      is_audible_(!options.screenshot),
      game_(setup_for(options, host_)),
      layout_(game_, {}, density_) {
    // Progress decides where to start.
    progress_.perform(LoadProgress{});
    for (const Input& input : progress_.collect()) perform(game_.handle(input));
    if (options.file) {
        files_.open_file(*options.file, {options.case_number, options.step,
                                         options.mode == StartMode::Turns, options.fault});
    }
}

Desktop::~Desktop() { hush_voice(); }

void Desktop::resize(Size pixels, float density) {
    if (pixels == layout_.window && density == density_) return;
    density_ = density;
    is_stale_ = true;
    lay_out(pixels);
}

void Desktop::frame(float seconds) {
    const auto start = std::chrono::steady_clock::now();
    // Time first: it passed before these events, and must not eat into what they start.
    if (game_.is_moving()) feed(Tick{seconds});
    collect_answers();
    take_events(seconds);
    follow_field();

    is_stale_ = false;
    painter_.paint(game_.scene(), layout_.scene);
    if (!bridge()) return;
    bridge()->paint();
    SDL_RenderFlush(renderer_);
    panels_->note_frame(
        std::chrono::duration<float, std::milli>(std::chrono::steady_clock::now() - start).count());
}

void Desktop::settle() {
    constexpr float kLongStride = 1;
    do {
        frame(kLongStride);
        files_.wait();
        collect_answers();
    } while (needs_frame());
}

bool Desktop::needs_frame() const {
    return is_stale_ || has_backlog() || !chores_.empty() || game_.is_moving() ||
           (bridge() && bridge()->needs_frame());
}

bool Desktop::take_full_screen_request() { return std::exchange(wants_full_screen_, false); }

void Desktop::feed(const Input& input) {
    game_.set_clock(
        std::chrono::duration<double>(std::chrono::steady_clock::now() - started_).count());
    game_.set_today(today());
    perform(game_.handle(input));
    is_stale_ = true;
    lay_out(layout_.window);
}

void Desktop::collect_answers() {
    for (const Input& input : files_.collect()) feed(input);
    // An answer may lead to more work, as when a list of games is asked for.
    for (auto answers = progress_.collect(); !answers.empty(); answers = progress_.collect()) {
        for (const Input& input : answers) feed(input);
    }
}

void Desktop::ask_to_quit() {
    // Half a class must not be left unsaved.
    while (!chores_.empty() && !chores_.front().state().can_cancel) do_chores();
    const auto risk = progress_.risk_of_closing();
    wants_quit_ = wants_quit_ || !risk;
    if (wants_quit_) return;
    if (picker()) files_.answer({});
    feed(QuitWouldLose{*risk});
}

void Desktop::perform(std::vector<Effect> effects) {
    const auto store = [&](const auto& effect) {
        if constexpr (requires { progress_.perform(effect); }) {
            progress_.perform(effect);
        } else {
            files_.perform(effect);
        }
    };
    for (Effect& effect : effects) {
        std::visit(
            Overloaded{
                [&](Quit quit) {
                    if (!quit.gives_up_unsaved) return ask_to_quit();
                    wants_quit_ = true;
                },
                [&](ToggleFullScreen) { wants_full_screen_ = !wants_full_screen_; },
                [&](PlaySound sound) {
                    if (is_audible_) speaker_->play(sound);
                },
                [&](PlayMusic music) {
                    if (is_audible_) speaker_->play(music);
                },
                [&](const Speak& speech) {
                    if (is_audible_) say_aloud(speech.text, speech.language, speech.volume);
                },
                [&](const CopyCode& code) { copy(code); },
                [&](const PrintWorksheet& sheets) {
                    chores_.push_back(print(print_job_for(sheets)));
                },
                [&](const PrintPages& pages) {
                    const SavePlace place = host_.download ? SavePlace::Printer : SavePlace::Chosen;
                    chores_.push_back(print(print_job_for(pages, place)));
                },
                [&](const SaveSpreadsheet& save) { files_.save(xlsx_file(save)); },
                [&](const HandIn& work) { files_.save(progress_.file_of(work)); },
                [&](CancelLoad) { cancel_loading(); },
                [&](SaveProgress save) { progress_.perform(std::move(save)); },
                [&](SaveFile save) { files_.perform(std::move(save)); },
                [&](OpenClipboard) { files_.open_text(clipboard_text()); },
                [&](const ExportProfiles& wanted) { files_.save(progress_.file_of(wanted)); },
                [&](ExportUnsaved wanted) { files_.save(progress_.file_of(wanted)); },
                [&](PasteText) { paste(); }, store},
            std::move(effect));
    }
}

// Short ones end before they are seen.
void Desktop::do_chores() {
    constexpr std::chrono::milliseconds kTimeInAFrame(40);
    const auto end = std::chrono::steady_clock::now() + kTimeInAFrame;
    if (chores_.empty()) return;
    while (!chores_.empty() && std::chrono::steady_clock::now() < end) {
        if (!chores_.front().step()) chores_.pop_front();
    }
    if (!chores_.empty()) feed(chores_.front().state());
    if (std::exchange(shows_chore_, !chores_.empty()) && chores_.empty()) feed(LoadEnded{});
    lay_out(layout_.window);  // One may have opened the file picker.
}

void Desktop::cancel_loading() {
    if (!chores_.empty() && !chores_.front().state().can_cancel) return;
    chores_.clear();
    shows_chore_ = false;
    files_.perform(CancelLoad{});
}

Chore Desktop::print(PrintJob job) {
    Loading state{.name = tr("Making the pages…"), .is_opening = false};
    PdfWriter writer("Wallfit");
    for (std::size_t index = 0; index < job.pages; ++index) {
        writer.add(job.page(index));
        state.share = real(index + 1) / real(job.pages);
        co_yield state;
    }
    if (host_.awaits_font && host_.awaits_font()) {
        unprinted_ = std::move(job);
        co_return;
    }
    files_.save(writer.finish().map([&](std::string bytes) {
        job.file.bytes = std::move(bytes);
        return job.file;
    }));
}

void Desktop::copy(const CopyCode& copy) {
    const std::string& site = copy.site.empty() ? host_.site : copy.site;
    SDL_SetClipboardText((site.empty() ? copy.code : link_to(site, copy.code)).c_str());
    if (!copy.is_told_by_screen) perform(game_.handle(Notice{tr("Copied!"), Notice::Kind::Done}));
}

void Desktop::paste() {
    if (host_.ask_to_paste && clipboard_text().empty()) return host_.ask_to_paste();
    perform(game_.handle(pasted_text()));
}

void Desktop::take_new_fonts() {
    painter_.look_for_fonts_again();
    if (panels_) panels_->bridge().font().look_for_fonts_again();
    if (auto waiting = std::exchange(unprinted_, std::nullopt))
        chores_.push_back(print(std::move(*waiting)));
    is_stale_ = true;
}

void Desktop::take_waiting_files() {
    progress_.take_waiting_files();
    collect_answers();
}

// Any input may show or hide a panel, and the very next click must land in the new layout.
void Desktop::lay_out(Size pixels) {
    const Size before = layout_.scene.size();
    const bool is_first = layout_.window == Size{};
    layout_ = PanelLayout(game_, pixels, density_);
    if (is_first || layout_.scene.size() != before)
        perform(game_.handle(Resize{layout_.scene.size()}));
    if (!panels_ && (layout_.has_panels() || picker()))
        panels_ = std::make_unique<Panels>(renderer_);
    if (panels_ && !layout_.has_panels()) panels_->give_keys_back();
    if (bridge()) bridge()->point_at(holder_ == Holder::Game ? Point{-1, -1} : pointer_);
}

ImGuiBridge* Desktop::bridge() const {
    return panels_ && (layout_.has_panels() || picker()) ? &panels_->bridge() : nullptr;
}

}  // namespace wallfit
