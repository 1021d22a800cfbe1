// The file that carries children to another computer, and holds changes that wait to be saved.
// docs/reference/profiles.md describes its lines.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/progress/profile.h"
#include "core/result.h"

namespace wallfit {

inline constexpr std::string_view kProfileFileEnding = ".profiles";

[[nodiscard]] bool is_profile_file(std::string_view bytes);
[[nodiscard]] std::string write_profile_file(std::span<const Profile> profiles);
[[nodiscard]] Result<std::vector<Profile>> read_profile_file(std::string_view bytes);

// The same a child at a time, so that a window can go on drawing. The bytes must outlive it.
class ProfileFileReader {
public:
    explicit ProfileFileReader(std::string_view bytes);
    ProfileFileReader(const ProfileFileReader&) = delete;
    ProfileFileReader& operator=(const ProfileFileReader&) = delete;
    ~ProfileFileReader();

    [[nodiscard]] bool take_child();  // False if that was the last.
    [[nodiscard]] float share() const;
    [[nodiscard]] Result<std::vector<Profile>> finish();

private:
    class Parser;
    std::unique_ptr<Parser> parser_;
};

}  // namespace wallfit
