#pragma once

#include "engine/lessons/Answer.h"
#include "engine/lessons/Marking.h"
#include "engine/lessons/Sandbox.h"

#include <deque>

namespace td {

bool mentionsVariable(std::string_view code, std::string_view name);

// Marks any number of answers to one exercise. The groundwork and the solution run once, and each answer is taken back.
// A fault in the lesson's own code is thrown. Markers on one thread must end in the reverse of the order they began.
class Marker {
public:
    static constexpr std::size_t trials = 3;

    Marker(const Lesson& lesson, BlockPlace exercise, Dialect dialect, std::uint32_t seed, const DataSource& data);

    Verdict mark(const std::string& code, CodeLanguage language = CodeLanguage::Python);

    const WantedResults& wanted(std::size_t trial);
    const Strictness& strictness() const { return strictness_; }
    // Of all that an answer finds ready, modules aside.
    std::vector<std::string> inputNames();
    // Those that would be right for this one of the answer's variables, whatever the exercise's `check` says.
    std::vector<std::string> expressionsThatGive(const std::string& name, std::vector<std::string> expressions);

private:
    using Inputs = std::vector<std::pair<std::string, script::Value>>;

    std::string part(std::string_view name) const { return task_.part(name, dialect_); }
    script::Value variable(const std::string& name);
    Verdict judgeForm(const std::string& code, CodeLanguage language);
    Inputs makeInputs(std::size_t trial);
    void prepareCalls(const Inputs& inputs, std::size_t trial);
    WantedResults runSolution(std::size_t trial);
    std::string printedInputs();
    Verdict tryAnswer(const std::string& code, CodeLanguage language, std::size_t trial);
    Text differenceFrom(const WantedResults& results, const Inputs& inputs, std::size_t trial);
    Text failedCheck();

    const Lesson& lesson_;
    const LessonTask& task_;
    Dialect dialect_;
    std::uint32_t seed_;
    std::vector<std::string> names_;
    Sandbox sandbox_;
    std::vector<std::string> givenNames_;
    Strictness strictness_;
    bool isPartial_ = false;
    std::deque<WantedResults> wanted_; // by trial
};

} // namespace td
