#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <climits>
#include <csignal>
#include <cstdlib>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>

#include "core/text/characters.h"
#include "platform/voice.h"

namespace wallfit {
namespace {

constexpr const char* kVoiceProgram = "espeak-ng";
constexpr const char* kWordsPerMinute = "145";  // A child's listening pace.

std::optional<pid_t> speaking;

// Wallfit's Portuguese is Brazil's, whereas espeak-ng's `pt` is Portugal's.
std::string voice_for(const std::string& language) {
    const std::string code = language.substr(0, language.find_first_of("_-"));
    const bool is_brazilian = code == "pt" && !language.ends_with("PT");
    return is_brazilian ? "pt-br" : code;
}

// Whole characters, as many as a pipe takes without blocking. espeak-ng drops the last byte that it
// reads, so that is a newline.
std::string spoken_line(std::string_view text) {
    constexpr std::size_t kLongestCharacter = 4;
    std::string line;
    while (!text.empty() && line.size() + kLongestCharacter < PIPE_BUF)
        append_utf8(line, take_character(text));
    return line + '\n';
}

// The end to read of a pipe that holds the text. On standard input it cannot pass for an option.
std::optional<int> pipe_holding(std::string_view text) {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) return std::nullopt;
    const std::string line = spoken_line(text);
    std::ignore = write(ends[1], line.data(), line.size());
    close(ends[1]);
    return ends[0];
}

}  // namespace

bool has_voice() {
    const char* path = std::getenv("PATH");
    for (std::string_view rest = path ? path : ""; !rest.empty();) {
        const std::string folder(rest.substr(0, rest.find(':')));
        if (access((folder + "/" + kVoiceProgram).c_str(), X_OK) == 0) return true;
        rest.remove_prefix(std::min(folder.size() + 1, rest.size()));
    }
    return false;
}

void say_aloud(std::string_view text, const std::string& language, float volume) {
    hush_voice();
    const auto input = text.empty() ? std::nullopt : pipe_holding(text);
    if (!input) return;
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, *input, STDIN_FILENO);
    for (const int output : {STDOUT_FILENO, STDERR_FILENO})
        posix_spawn_file_actions_addopen(&actions, output, "/dev/null", O_WRONLY, 0);

    std::array<std::string, 8> words{
        kVoiceProgram, "--stdin",       "-v", voice_for(language),
        "-s",          kWordsPerMinute, "-a", std::to_string(static_cast<int>(volume * 100))};
    std::array<char*, words.size() + 1> arguments{};
    std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
    pid_t process = 0;
    if (posix_spawnp(&process, kVoiceProgram, &actions, nullptr, arguments.data(), environ) == 0)
        speaking = process;
    posix_spawn_file_actions_destroy(&actions);
    close(*input);
}

void hush_voice() {
    const auto process = std::exchange(speaking, std::nullopt);
    if (!process) return;
    kill(*process, SIGKILL);
    waitpid(*process, nullptr, 0);
}

}  // namespace wallfit
