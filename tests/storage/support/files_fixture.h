// What the tests of files share.
#pragma once

#include <gmock/gmock.h>

#include "storage/files.h"
#include "tests/support/temp_folder.h"

namespace wallfit {

template <class T>
Error error_of(const Result<T>& result) {
    return result ? Error{.cause = "no error"} : result.error();
}

class Files : public testing::Test {
public:
    TempFolder folder;
};

}  // namespace wallfit
