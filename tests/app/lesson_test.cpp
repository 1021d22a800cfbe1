// A lesson on two computers, from the class list to the teacher's files, which other programs read.
#include <gmock/gmock.h>

#include <cstddef>
#include <string>

#include "core/school/tasks.h"
#include "game/grown_ups/parts.h"
#include "tests/app/support/rig.h"
#include "tests/support/shell.h"

namespace wallfit {
namespace {

using testing::HasSubstr;

struct Computer : Rig {
    Computer() : Rig({.size = kSmallestWindow}) {}

    void choose(std::initializer_list<TargetId> way, const std::string& typed = "") {
        for (const TargetId id : way) {
            tap(id.control, id.index);
            desktop.settle();
        }
        if (!typed.empty()) type(typed + "\r");
        desktop.settle();
    }

    void answer_sum() {
        const std::string shown = text();
        const std::size_t times = shown.find(" × ");
        choose({}, std::to_string(std::stoi(shown.substr(times - 2)) *
                                  std::stoi(shown.substr(times + 4))));
    }

    void do_task_as(const std::string& name, const Task& task, int hints) {
        desktop.feed(PuzzleOpened{task});
        if (desktop.game().scene().find({Control::NewChild})) choose({{Control::NewChild}});
        choose({}, name);
        choose({{Control::Level}});
        for (int hint = 0; hint < hints; ++hint) choose({{Control::Hint}});
        choose({{Control::Back}, {Control::HandIn}});
    }
};

struct LessonTest : testing::Test {
    LessonTest() {
        teacher.choose({{Control::Corner}});
        teacher.answer_sum();
        teacher.choose({target_of(CornerPart::Roll)});
        teacher.drop({teacher.folder.write("class.txt", "Ana García\nBen Ray\n=HYPERLINK(A)\n")});
        teacher.desktop.settle();
        teacher.choose({{Control::Done},
                        {Control::Back},
                        target_of(CornerPart::Tasks),
                        {Control::Edit},
                        {Control::Level, 1},
                        {Control::Level, 9},
                        {Control::Done}});
        const Task task = tasks_of(teacher.desktop.game().family().grown_ups(), {}).at(0).task;
        code = write_task_code(task);
        pupils.do_task_as("ben", task, 2);
        pupils.do_task_as("Ana", task, 3);
    }

    void collect() {
        teacher.choose({{Control::Done}});
        teacher.drop({pupils.folder / "exports"});
        teacher.desktop.settle();
    }

    [[nodiscard]] std::string run(const std::string& script) const {
        return run_shell("cd " + shell_word(teacher.folder.path().string()) + " && " + script).out;
    }

    Computer teacher;
    Computer pupils;
    std::string code;
};

TEST_F(LessonTest, ADroppedFolderShowsWhoIsStuckUnderTheirListedNamesAndTheirGameOpens) {
    collect();
    EXPECT_THAT(teacher.text(), HasSubstr("2 children were here already"));
    EXPECT_THAT(teacher.text(), HasSubstr("|Ben Ray|Quests|Hint × 2|"));
    EXPECT_THAT(teacher.text(), testing::ContainsRegex("Ben Ray.0.2.*Ana García.0.3"));
    teacher.choose({{Control::Watch}});
    EXPECT_EQ(teacher.desktop.game().state(), "level replay / waiting");
}

TEST_F(LessonTest, FilesDroppedOnAChildsScreenWaitForTheGateAndABadOneIsNamed) {
    teacher.choose({{Control::Back}, {Control::Back}, {Control::Home}});
    for (const auto& path :
         {pupils.folder / "exports",
          teacher.folder.write("bad.profiles", "wallfit profiles 2\nchild a\n")}) {
        teacher.drop({path});
        teacher.desktop.settle();
    }
    ProgressStore store(teacher.folder / "data");
    EXPECT_TRUE(store.read(Depth::Whole)->profiles.at(0).games.empty());
    teacher.answer_sum();
    EXPECT_THAT(teacher.text(),
                HasSubstr("Not imported: bad.profiles, line 3: the text is cut short."));
    EXPECT_FALSE(store.read(Depth::Whole)->profiles.at(0).games.empty());
}

TEST_F(LessonTest, AFileDroppedDuringAQuestionJoinsTheImportThatWaits) {
    collect();
    for (const char* child : {"child x\npicture 1\nname Ben", "child y\npicture 2\nname Cai"}) {
        teacher.drop({teacher.folder.write(
            "late.profiles", "wallfit profiles 2\n" + std::string(child) + "\nend\n")});
        teacher.desktop.settle();
    }
    teacher.choose({target_of(CornerPart::No)});
    EXPECT_THAT(teacher.text(), HasSubstr("Added 2 children."));
}

TEST_F(LessonTest, AnExportedClassBringsItsTaskToAnotherComputer) {
    teacher.choose({{Control::Back}, {Control::Back}, {Control::Export}},
                   teacher.folder / "class.profiles");
    Computer other;
    other.drop({teacher.folder / "class.profiles"});
    other.desktop.settle();
    other.answer_sum();
    other.choose({{Control::Home}, {Control::Child, 2}, {Control::Task}});
    EXPECT_THAT(other.text(), HasSubstr("Meadow 10"));
}

TEST_F(LessonTest, ThePrintedQrCodeIsALinkThatOpensTheTask) {
    teacher.type("school.example/wallfit/");
    teacher.desktop.settle();
    teacher.choose({{Control::Print}}, teacher.folder / "task.pdf");
    const std::string link =
        run("pdftoppm -r 72 -png task.pdf page && zbarimg --quiet --raw --nodbus page-1.png");
    EXPECT_THAT(link, testing::StartsWith("https://school.example/wallfit/?code="));
    EXPECT_EQ(write_task_code(std::get<Task>(read_any_code(link).value())), code);
}

TEST_F(LessonTest, TheTablePrintsAndTheSpreadsheetKeepsANameAsText) {
    collect();
    teacher.choose({{Control::Dismiss}, {Control::Print}}, teacher.folder / "table.pdf");
    EXPECT_THAT(run("pdftotext -layout table.pdf -"),
                testing::ContainsRegex("Ben Ray +0.2 +Quests · Hint × 2"));
    teacher.choose({{Control::Dismiss}, target_of(CornerPart::Spreadsheet)},
                   teacher.folder / "class.xlsx");
    EXPECT_THAT(run("unzip -p class.xlsx xl/sharedStrings.xml"), HasSubstr("<t>=HYPERLINK(A)</t>"));
    const std::string sheets = run("unzip -p class.xlsx 'xl/worksheets/*.xml'");
    EXPECT_THAT(sheets, HasSubstr(R"(<row r="4")"));
    EXPECT_THAT(sheets, testing::Not(HasSubstr("<f>")));
}

TEST(Chores, AHundredPagesAreMadeBetweenFramesAndCanBeCancelled) {
    Computer computer;
    computer.choose({{Control::Corner}});
    computer.answer_sum();
    computer.choose({target_of(CornerPart::Worksheets)});
    for (int pages = 4; pages < 100; ++pages) computer.tap(Control::Part, WorksheetMenu::MorePages);
    computer.tap(Control::Save);
    computer.desktop.frame(0);
    EXPECT_THAT(computer.text(), HasSubstr("Making the pages…"));
    computer.choose({{Control::CancelLoad}});
    EXPECT_EQ(computer.desktop.game().state(), "worksheets");
    EXPECT_FALSE(computer.desktop.picker());
}

}  // namespace
}  // namespace wallfit
