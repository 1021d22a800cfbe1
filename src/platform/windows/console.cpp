#include "platform/console.h"

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <shellapi.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <iterator>
#include <tuple>
#include <vector>

#include "platform/audio_errors.h"
#include "platform/signals.h"
#include "platform/windows/text.h"

namespace wallfit {
namespace {

bool leads_nowhere(DWORD stream) { return GetFileType(GetStdHandle(stream)) == FILE_TYPE_UNKNOWN; }

// A program with a window of its own starts with no console. A stream that was redirected stays so.
void borrow_parents_console() {
    const bool lacks_output = leads_nowhere(STD_OUTPUT_HANDLE);
    const bool lacks_errors = leads_nowhere(STD_ERROR_HANDLE);
    if ((!lacks_output && !lacks_errors) || AttachConsole(ATTACH_PARENT_PROCESS) == FALSE) return;
    if (lacks_output) std::ignore = std::freopen("CONOUT$", "w", stdout);
    if (lacks_errors) std::ignore = std::freopen("CONOUT$", "w", stderr);
}

// The console outlives the program, so its own setting is put back.
void write_utf8() {
    static const UINT before = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::ignore = std::atexit([] {
        std::ignore = std::fflush(nullptr);
        SetConsoleOutputCP(before);
    });
    for (std::FILE* stream : {stdout, stderr}) _setmode(_fileno(stream), _O_BINARY);
}

}  // namespace

// What main() is given has lost every letter outside the system's own language.
std::span<const char* const> join_console(int /*argc*/, const char* const* /*argv*/) {
    borrow_parents_console();
    write_utf8();
    static std::vector<std::string> words;
    static std::vector<const char*> arguments;
    int count = 0;
    wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
    std::transform(wide, wide + count, std::back_inserter(words), from_wide);
    LocalFree(static_cast<void*>(wide));
    std::ranges::transform(words, std::back_inserter(arguments),
                           [](const std::string& word) { return word.c_str(); });
    return arguments;
}

void show_last_words(const std::string& message) {
    if (leads_nowhere(STD_ERROR_HANDLE))
        MessageBoxW(nullptr, to_wide(message).c_str(), L"Wallfit", MB_ICONERROR);
}

// As the C runtime splits a command line: backslashes count double only before a quotation mark.
std::string quoted_for_shell(std::string_view word) {
    std::string quoted = "\"";
    std::size_t backslashes = 0;
    for (const char c : word) {
        if (c == '"') quoted.append(backslashes + 1, '\\');
        backslashes = c == '\\' ? backslashes + 1 : 0;
        quoted += c;
    }
    return quoted.append(backslashes, '\\') + '"';
}

// Windows has neither these signals nor those messages.
void survive_size_limits() {}
void treat_hang_up_as_stop() {}
void silence_audio_errors() {}

}  // namespace wallfit
