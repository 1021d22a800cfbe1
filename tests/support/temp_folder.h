// A new, empty folder for one test, removed with everything in it when the test ends.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <random>
#include <sstream>
#include <string>
#include <string_view>
#include <vector>

namespace wallfit {

// A file's bytes, read without the code under test. Empty if there is no such file.
inline std::string contents_of(const std::filesystem::path& path) {
    std::ostringstream bytes;
    bytes << std::ifstream(path, std::ios::binary).rdbuf();
    return bytes.str();
}

class TempFolder {
public:
    TempFolder() {
        std::random_device entropy;
        do {
            path_ = std::filesystem::temp_directory_path() /
                    ("wallfit-test-" + std::to_string(entropy()));
        } while (!std::filesystem::create_directory(path_));
    }

    TempFolder(const TempFolder&) = delete;
    TempFolder& operator=(const TempFolder&) = delete;

    ~TempFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    [[nodiscard]] std::filesystem::path operator/(std::string_view name) const {
        return path_ / name;
    }

    // Returns the file's path, which not every caller needs.
    // NOLINTNEXTLINE(modernize-use-nodiscard)
    std::filesystem::path write(std::string_view name, std::string_view bytes) const {
        std::ofstream(path_ / name, std::ios::binary) << bytes;
        return path_ / name;
    }

    [[nodiscard]] std::string read(std::string_view name) const {
        return contents_of(path_ / name);
    }

    // What lies directly in the folder, sorted.
    [[nodiscard]] std::vector<std::string> names() const {
        std::vector<std::string> found;
        for (const auto& entry : std::filesystem::directory_iterator(path_)) {
            found.push_back(entry.path().filename().string());
        }
        std::ranges::sort(found);
        return found;
    }

private:
    std::filesystem::path path_;
};

#ifndef _WIN32
// Whatever a test starts keeps its state here, and not in the home of whoever runs it.
inline const TempFolder kStateOfTests;
inline const int kStateIsSet = setenv("XDG_STATE_HOME", kStateOfTests.path().c_str(), 1);
#endif

}  // namespace wallfit
