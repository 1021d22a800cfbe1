// The readers, as fuzz targets. libFuzzer runs them through main.cpp, and core_tests runs them over
// their seeds. docs/developers/robustness.md lists what each promises.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace wallfit::fuzz {

using Broken = std::vector<std::string>;  // Promises, in words.

struct Target {
    std::string_view name;

    // Reads any bytes, and returns the promises that were broken.
    Broken (*run)(std::string_view bytes) = nullptr;
};

[[nodiscard]] std::span<const Target> all_targets();

// Null if there is none.
[[nodiscard]] const Target* find_target(std::string_view name);

// Inputs to start from: the project's own files, and those kept under inputs/.
[[nodiscard]] std::vector<std::string> seeds_of(const Target& target);

}  // namespace wallfit::fuzz
