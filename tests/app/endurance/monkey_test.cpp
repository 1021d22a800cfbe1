// Random input into the whole program: game, panels, renderer and disk. WALLFIT_MONKEY_INPUTS makes
// the run longer.
#include <gtest/gtest.h>
#include <malloc.h>

#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <map>
#include <regex>
#include <stdexcept>

#include "core/random.h"
#include "game/grown_ups/parts.h"
#include "storage/progress_store.h"
#include "tests/app/support/rig.h"
#include "tests/support/random_gesture.h"
#include "tests/support/sample.h"

#ifdef __SANITIZE_ADDRESS__
extern "C" std::size_t __sanitizer_get_current_allocated_bytes();
#endif

namespace wallfit {
namespace {

constexpr WindowSize kLargestWindow{1100, 760};

std::size_t heap_in_use() {
#ifdef __SANITIZE_ADDRESS__
    return __sanitizer_get_current_allocated_bytes();  // Its heap is not the C library's.
#else
    const struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
#endif
}

std::size_t median_of(std::vector<std::size_t> sizes) {
    std::ranges::sort(sizes);
    return sizes.at(sizes.size() / 2);
}

class Monkey {
public:
    // A program that is only taking a picture starts no voice.
    Monkey()
        : rig_({.seed = 1,
                .screenshot = "none",
                .data_folder = data_.path(),
                .size = kLargestWindow}) {}

    // Left to itself it might never find some screens, so it is led to each, and let loose there.
    void visit_every_screen() {
        act();
        open_all_levels();
        using enum Control;
        for (const auto& way : std::vector<std::vector<Control>>{{},
                                                                 {Map},
                                                                 {Adventure},
                                                                 {Endless},
                                                                 {Duel},
                                                                 {Daily},
                                                                 {Profiles},
                                                                 {Profiles, NewChild},
                                                                 {Corner},
                                                                 {MoreGames},
                                                                 {MoreGames, Settings},
                                                                 {MoreGames, MyGames},
                                                                 {MoreGames, FreePlay},
                                                                 {MoreGames, Practice},
                                                                 {MoreGames, Practice, Code},
                                                                 {MoreGames, TurnByTurn},
                                                                 {MoreGames, TurnByTurn, RoundSize},
                                                                 {MoreGames, Maker},
                                                                 {MoreGames, Maker, MyPuzzles}}) {
            follow(way);
            act();
        }
        follow({MoreGames, TurnByTurn, RoundSize});
        press_until_over(Key::N);
        act();
        for (const bool watches : {false, true}) {
            follow({Adventure});
            press_until_over(Key::H);
            if (watches) rig_.desktop.feed(PressControl{Watch});
            act();
        }
        for (const bool asks_why : {false, true}) {
            follow({});
            for (int duels = 0; duels < 10 && !game().scene().find({Lesson}); ++duels)
                lose_a_duel();
            if (asks_why) rig_.desktop.feed(PressControl{Lesson});
            act();
        }
        visit_the_corner();
        follow({});
        rig_.desktop.feed(PuzzleOpened{wallfit::Task{{1, 14, PracticePuzzle{}}}});
        rig_.desktop.feed(PressControl{Child});
        act();
        drop_sample();
        act();
    }

    // Many inputs arrive between two frames, as on a slow machine. Returns their number.
    long act() {
        long inputs = 0;
        for (auto left = 1 + random_.below(60); left > 0; --left) {
            ++gestures_on_[name_of_screen()];
            ++gestures_;
            for (const Input& input : next_gesture()) {
                rig_.desktop.feed(input);
                ++inputs;
            }
        }
        close_picker();
        if (rig_.desktop.layout().has_panels()) {
            rig_.tap({real(random_.below(kLargestWindow.width)),
                      real(random_.below(kLargestWindow.height))});
            take_in_events();
            close_picker();
        }
        if (random_.below(30) == 0) resize();
        if (random_.below(100) == 0) drop_sample();
        rig_.desktop.frame(real(random_.below(80)) / 100);
        take_in_events();
        return inputs;
    }

    std::size_t heap_in_use_at_home() {
        EXPECT_TRUE(go_home()) << "a dead end: " << game().state();
        // The game remembers what it has played until it loads again, and that is no leak.
        rig_.desktop.feed(ProgressLoaded{ProgressStore(data_.path()).read(Depth::Play)->profiles});
        return heap_in_use();
    }

    [[nodiscard]] const std::map<std::string_view, long>& gestures_by_screen() const {
        return gestures_on_;
    }

private:
    [[nodiscard]] const Game& game() const { return rig_.desktop.game(); }

    [[nodiscard]] std::string_view name_of_screen() const {
        return std::visit([](const auto& screen) { return screen.kName; }, game().screen());
    }

    void visit_the_corner() {
        using enum CornerPart;
        for (const auto& way : std::vector<std::vector<TargetId>>{
                 {target_of(Worksheets)},
                 {target_of(Roll)},
                 {target_of(Projector)},
                 {target_of(Tasks)},
                 {target_of(Tasks), {Control::Edit}, {Control::Level, 7}, {Control::Done}},
                 {{Control::Settings}, {Control::Pin}}}) {
            follow({Control::Corner});
            rig_.desktop.feed(TypeText{product_at_gate().value()});
            rig_.desktop.feed(KeyPress{Key::Enter});
            for (const TargetId id : way) {
                rig_.desktop.settle();
                const Point button = game().scene().find(id)->rect.centre();
                rig_.desktop.feed(PointerDown{button});
                rig_.desktop.feed(PointerUp{button});
            }
            act();
        }
    }

    void open_all_levels() {
        follow({});
        ProfileChange monkey = game().family().current().change();
        for (int level = 2; level <= kAllLevels; level += 2)
            add_attempt(monkey, std::to_string(level), {skill_of(world_of(level)), level, 1, 1});
        ProgressStore store(data_.path());
        EXPECT_TRUE(store.save({monkey}));
        rig_.desktop.feed(ProgressLoaded{store.read(Depth::Play)->profiles});
    }

    // From home, as whichever child comes first.
    void follow(const std::vector<Control>& way) {
        for (int tries = 0; tries < 5 && (!go_home() || game().state() != Home::kName); ++tries) {
            for (const Control control :
                 {Control::Child, Control::NewChild, Control::Face, Control::Done})
                rig_.desktop.feed(PressControl{control});
        }
        for (const Control control : way) {
            if (game().has_problem()) rig_.desktop.feed(PressControl{Control::Dismiss});
            rig_.desktop.feed(PressControl{control});
        }
    }

    void press_until_over(Key key) {
        const std::size_t screen = game().screens_entered();
        for (int presses = 0; presses < 200 && game().screens_entered() == screen; ++presses) {
            rig_.desktop.feed(KeyPress{key});
            rig_.desktop.feed(Tick{60});
        }
    }

    // By building whatever comes first, against the strongest owl.
    void lose_a_duel() {
        follow({Control::Duel});
        rig_.desktop.feed(KeyPress{Key::Digit, kOwlStrengths});
        const std::size_t screen = game().screens_entered();
        for (int turns = 0; turns < 400 && game().screens_entered() == screen; ++turns) {
            for (const Input& input :
                 {Input(KeyPress{Key::Digit, 1}), Input(KeyPress{Key::B}), Input(Tick{60})})
                rig_.desktop.feed(input);
        }
    }

    // It waits for the reading thread, so that every run takes the same course.
    void drop_sample() {
        rig_.drop({sample_path()});
        rig_.desktop.settle();
    }

    // It mostly plays on when it would have left, or it would never see the end of a game.
    std::vector<Input> next_gesture() {
        const Scene scene = game().scene();
        if (scene.targets.empty()) throw std::logic_error("nothing to press in " + game().state());
        if (const auto answer = answer_to_gate())
            return {KeyPress{Key::Backspace}, TypeText{*answer}, KeyPress{Key::Enter}};
        if (is_bored()) return {KeyPress{Key::Escape}};
        std::vector<Input> gesture = random_gesture(scene, random_);
        const auto* down = std::get_if<PointerDown>(&gesture.front());
        const auto* key = std::get_if<KeyPress>(&gesture.front());
        const Target* target = down ? scene.target_at(down->point) : nullptr;
        const bool leaves = (key && (key->key == Key::Escape || key->key == Key::F3)) ||
                            (target && (target->id.control == Control::Home ||
                                        target->id.control == Control::Back));
        if (!leaves || random_.below(4) == 0) return gesture;
        if (!std::holds_alternative<Turns>(game().screen())) return {KeyPress{Key::H}};
        return {KeyPress{Key::N}, Tick{60}, KeyPress{Key::Enter}, Tick{60}, KeyPress{Key::Enter}};
    }

    // Left to itself it would spend nearly all its time in levels.
    bool is_bored() {
        constexpr long kLargestShare = 3;
        return gestures_on_.at(name_of_screen()) * kLargestShare > gestures_ &&
               random_.below(4) == 0;
    }

    std::optional<std::string> answer_to_gate() {
        if (!std::holds_alternative<Corner>(game().screen()) || random_.below(2) == 0)
            return std::nullopt;
        return product_at_gate();
    }

    [[nodiscard]] std::optional<std::string> product_at_gate() const {
        static const std::regex sum(R"((\d+) × (\d+) =)");
        const std::string text = rig_.text();
        std::smatch factors;
        if (!std::regex_search(text, factors, sum)) return std::nullopt;
        return std::to_string(std::stoi(factors[1]) * std::stoi(factors[2]));
    }

    void take_in_events() {
        while (rig_.desktop.has_backlog()) rig_.desktop.frame(0);
    }

    // The picker could write anywhere, so it is drawn and closed, and gets no other event.
    void close_picker() {
        if (!rig_.desktop.picker()) return;
        rig_.desktop.frame(0);
        rig_.desktop.post(
            {.cbutton = {.type = SDL_CONTROLLERBUTTONDOWN, .button = SDL_CONTROLLER_BUTTON_B}});
        take_in_events();
    }

    void resize() {
        rig_.desktop.resize({real(random_.between(600, kLargestWindow.width)),
                             real(random_.between(600, kLargestWindow.height))},
                            1);
    }

    bool go_home() {
        while (rig_.desktop.needs_frame() && game().state().ends_with("loading"))
            rig_.desktop.frame(1);
        for (int presses = 0; presses < 14 && game().state() != Home::kName; ++presses)
            rig_.desktop.feed(KeyPress{Key::Escape});
        // With no child chosen, or none at all, another screen stands in for home.
        if (game().state() == Welcome::kName) return game().family().profiles().empty();
        return game().state() == (game().family().is_sure() ? Home::kName : Profiles::kName);
    }

    TempFolder data_;
    Rig rig_;
    Random random_{1};
    std::map<std::string_view, long> gestures_on_;
    long gestures_ = 0;
};

TEST(Monkey, MeetsNoCrashNoDeadEndAndNoGrowthInMemory) {
    constexpr std::size_t kStages = 20;
    constexpr std::size_t kCachesMayVaryBy = std::size_t{5} << 20U;
    const char* asked = std::getenv("WALLFIT_MONKEY_INPUTS");
    const long inputs = asked ? std::atol(asked) : 20'000;

    Monkey monkey;
    monkey.visit_every_screen();
    std::vector<std::size_t> heaps;
    for (long sent = 0; heaps.size() < kStages && !HasFailure();) {
        sent += monkey.act();
        if (sent < inputs / long{kStages} * (std::ssize(heaps) + 1)) continue;
        heaps.push_back(monkey.heap_in_use_at_home());
        std::cout << sent << " inputs, " << monkey.gestures_by_screen().size() << " screens, heap "
                  << (heaps.back() >> 10U) << " KiB" << std::endl;
    }
    ASSERT_EQ(heaps.size(), kStages);
    const auto middle = heaps.begin() + kStages / 2;
    EXPECT_LE(median_of({middle, heaps.end()}),
              median_of({heaps.begin(), middle}) + kCachesMayVaryBy);
    for (const auto& [screen, gestures] : monkey.gestures_by_screen())
        std::cout << screen << ": " << gestures << " gestures\n";
    EXPECT_EQ(monkey.gestures_by_screen().size(), std::variant_size_v<AnyScreen>);
}

}  // namespace
}  // namespace wallfit
