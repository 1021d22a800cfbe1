// The profile file of version 1: 민준, with a mistake of each kind and a level half done, and =1+1.
#pragma once

#include <string>
#include <vector>

#include "core/profiles/profile_file.h"
#include "tests/support/temp_folder.h"

namespace wallfit {

inline constexpr const char* kSampleProfilesPath =
    WALLFIT_SOURCE_DIR "/tests/data/class-1.profiles";

inline std::vector<Traveller> sample_travellers() {
    return read_profile_file(contents_of(kSampleProfilesPath)).value();
}

}  // namespace wallfit
