// What saving and starting cost, with one child and with a school. The folder is under TMPDIR.
#include <benchmark/benchmark.h>

#include <fstream>
#include <stdexcept>
#include <string>
#include <vector>

#include "storage/progress_store.h"
#include "tests/support/temp_folder.h"

namespace wallfit {
namespace {

constexpr int kGamesOfAChild = 200;

void must(const Result<void>& saved) {
    if (!saved) throw std::runtime_error(saved.error().cause);
}

ProfileChange win_of(int child, int game) {
    const std::string id = "20300102-030405-" + fingerprint_of(std::to_string(game)) + "-0001";
    ProfileChange win{.id = "child-" + std::to_string(child),
                      .games = {{id, {std::string(300, 'x'), {{fingerprint_of(id), 9}}}}}};
    add_attempt(win, id, {.level = 1 + game % kAllLevels, .stars = 3});
    return win;
}

void fill(const TempFolder& folder, std::int64_t children) {
    ProgressStore store(folder.path());
    for (int child = 0; child < children; ++child) {
        std::vector<ProfileChange> wins;
        wins.reserve(kGamesOfAChild);
        for (int game = 0; game < kGamesOfAChild; ++game) wins.push_back(win_of(child, game));
        must(store.save(wins));
    }
}

double bytes_written_so_far() {
    std::ifstream counts("/proc/self/io");
    std::string name;
    double bytes = 0;
    counts >> name >> bytes >> name >> bytes;
    return bytes;
}

void save_a_win(benchmark::State& state) {
    const TempFolder folder;
    fill(folder, state.range(0));
    ProgressStore store(folder.path());
    int game = kGamesOfAChild;
    must(store.save({win_of(0, game)}));
    const double before = bytes_written_so_far();
    while (state.KeepRunning()) must(store.save({win_of(0, ++game)}));
    state.counters["KiB_written"] = {(bytes_written_so_far() - before) / 1024,
                                     benchmark::Counter::kAvgIterations};
    state.counters["MiB_stored"] =
        static_cast<double>(std::filesystem::file_size(folder / "progress.db")) / (1 << 20);
}
BENCHMARK(save_a_win)
    ->Arg(1)
    ->Arg(300)
    ->Iterations(100)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);

void check_and_load(benchmark::State& state) {
    const TempFolder folder;
    fill(folder, state.range(0));
    while (state.KeepRunning()) {
        ProgressStore store(folder.path());
        must(store.save());
        benchmark::DoNotOptimize(store.read(Depth::Play));
    }
}
BENCHMARK(check_and_load)
    ->Arg(1)
    ->Arg(300)
    ->Iterations(10)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace wallfit
