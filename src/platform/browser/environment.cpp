// What the browser says of its user, and what it has in place of folders, threads and a voice.
#include "platform/environment.h"

#include <emscripten/eventloop.h>

#include <memory>
#include <utility>

#include "platform/browser/page.h"
#include "platform/shipped_fonts.h"
#include "platform/threads.h"
#include "platform/user_folders.h"
#include "platform/voice.h"

namespace wallfit {

std::vector<std::string> language_locales() {
    return emscripten::vecFromJSArray<std::string>(page()["locales"]);
}

std::string paper_locale() {
    const std::vector<std::string> locales = language_locales();
    return locales.empty() ? "" : locales.front();
}

// These are in memory. The page's store.js fills the data folder, and keeps what is saved.
std::filesystem::path home_folder() { return "/home"; }
std::filesystem::path default_data_folder() { return "/data"; }
std::filesystem::path state_folder() { return "/state"; }
std::vector<std::filesystem::path> user_folders() { return {}; }

std::optional<std::string> shipped_font(std::string_view name) {
    if (!page().call<bool>("hasFont", std::string(name))) return std::nullopt;
    return "/fonts/" + std::string(name);
}

// A page has threads only if its server sends special headers. So a job runs between frames.
void run_in_background(std::function<void()> job, std::chrono::milliseconds delay) {
    using Job = std::function<void()>;
    const auto run = [](void* owned) { (*std::unique_ptr<Job>(static_cast<Job*>(owned)))(); };
    emscripten_set_timeout(run, static_cast<double>(delay.count()),
                           std::make_unique<Job>(std::move(job)).release());
}

void run_in_parallel(std::size_t count, const std::function<void(std::size_t)>& work) {
    for (std::size_t index = 0; index < count; ++index) work(index);
}

bool has_voice() { return page().call<bool>("hasVoice"); }

void say_aloud(std::string_view text, const std::string& language, float volume) {
    page().call<void>("say", std::string(text), language, volume);
}

void hush_voice() { say_aloud("", "", 0); }

}  // namespace wallfit
