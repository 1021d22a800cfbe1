// A folder for a progress database, with ways to look at it behind the store's back.
#pragma once

#include <gmock/gmock.h>

#include <string>
#include <utility>
#include <vector>

#include "platform/system_file.h"
#include "storage/database.h"
#include "storage/progress_store.h"
#include "tests/support/sample_profiles.h"

namespace wallfit {

inline constexpr const char* kDatabaseName = "progress.db";
inline constexpr const char* kCopyName = "progress.last-good.db";

inline testing::AssertionResult succeeds(const Result<void>& result) {
    if (result) return testing::AssertionSuccess();
    return testing::AssertionFailure() << result.error().cause;
}

inline testing::AssertionResult fails_with(ErrorCode code, const Result<void>& result) {
    if (result) return testing::AssertionFailure() << "it succeeded";
    return testing::AssertionResult(result.error().code == code) << result.error().cause;
}

struct ProgressFolder : testing::Test {
    // Another window, or the next start.
    [[nodiscard]] ProgressStore another_store(const std::filesystem::path& data = {}) const {
        return ProgressStore(data.empty() ? folder.path() : data,
                             {spare / "lasting", spare / "temporary"});
    }

    void add_child(const std::string& id, const std::string& name = "") {
        ASSERT_TRUE(succeeds(store.save({{.id = id, .picture = 1, .name = name}})));
    }

    // What the next start would find.
    [[nodiscard]] std::vector<Profile> on_disk(const std::filesystem::path& data = {}) const {
        auto progress = another_store(data).read(Depth::Whole);
        if (!progress) ADD_FAILURE() << progress.error().cause;
        return std::move(progress).value_or(Progress{}).profiles;
    }

    [[nodiscard]] Database connect(const char* name = kDatabaseName) const {
        if (!std::filesystem::exists(folder / name)) folder.write(name, "");
        return Database::open(folder / name).value();
    }

    [[nodiscard]] Database lock(const char* name = kDatabaseName) const {
        Database other = connect(name);
        EXPECT_TRUE(succeeds(other.run("BEGIN EXCLUSIVE")));
        return other;
    }

    TempFolder folder;
    TempFolder spare;
    ProgressStore store = another_store();
};

}  // namespace wallfit
