// Class lists, and the children that they become.
#include "core/school/class_list.h"

#include "core/progress/profile_file.h"
#include "core/school/enrolment.h"
#include "tests/fuzz/targets/promises.h"

namespace wallfit::fuzz {

Broken check_class_list(std::string_view bytes) {
    Promises promises(bytes);
    const auto list = read_class_list(bytes);
    if (!promises.expect_value_or_clear_error(list)) return promises.broken();
    const std::vector<Profile> children = enrol(list->names, {}, "run");
    promises.expect(children.size() == list->names.size(), "each name becomes a child");
    promises.expect(read_profile_file(write_profile_file(children)) == children,
                    "the children can be exported");
    promises.expect(enrol(list->names, children, "next").empty(), "a second run adds nobody");
    return promises.broken();
}

}  // namespace wallfit::fuzz
