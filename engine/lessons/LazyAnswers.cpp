#include "engine/lessons/LazyAnswers.h"

#include "engine/base/NumberLists.h"
#include "engine/base/TextPieces.h"

#include <algorithm>

namespace td {
namespace {

std::vector<std::string> lazyExpressions(const std::vector<std::string>& inputs, const Answer& wanted) {
    std::vector<std::string> values = inputs;
    for (const char* constant : {"0", "1", "-1", "0.5", "True", "False", "None", "[]"}) {
        values.emplace_back(constant);
    }
    if (wanted.kind == Answer::Kind::Function) {
        std::vector<std::string> functions = inputs;
        for (const char* result : {"a[0]", "a[-1]", "a[0] * 0", "a[0] * 0 + 1"}) {
            values.emplace_back(result);
        }
        for (const std::string& value : values) {
            functions.push_back("lambda *a: " + value);
        }
        return functions;
    }
    for (const std::string& input : inputs) {
        for (const char* index : {"[0]", "[1]", "[-1]", "[0][0]", "[-1][-1]"}) {
            values.push_back(input + index);
        }
    }
    if (wanted.kind == Answer::Kind::Tensor) {
        const char* module = wanted.framework == dialects::Framework::Torch   ? "torch"
                             : wanted.framework == dialects::Framework::NumPy ? "np"
                                                                              : "tf";
        for (const char* maker : {"zeros", "ones"}) {
            values.push_back(fmt::format("{0}.{1}({2}, dtype={0}.{3})", module, maker, pythonTuple(wanted.shape),
                                         nameOf(wanted.dtype)));
        }
    }
    return values;
}

// An exercise on indexing, or on torch.ones, has just such an answer for its solution.
bool isWhatTheSolutionDoes(const std::string& solution, const std::string& name, const std::string& expression) {
    const std::size_t bracket = expression.find_first_of("[(");
    const std::string start = bracket == std::string::npos ? expression + '\n' : expression.substr(0, bracket + 1);
    return replacedAll('\n' + solution + '\n', " ", "").find(replacedAll('\n' + name + '=' + start, " ", "")) !=
           std::string::npos;
}

std::string passingLazyAnswer(Marker& marker, const LessonTask& exercise, Dialect dialect) {
    const std::vector<std::string> inputs = marker.inputNames();
    const std::vector<std::string> names = exercise.answerNames();
    std::vector<std::vector<std::string>> found;
    std::size_t most = 0;
    for (std::size_t index = 0; index < names.size(); ++index) {
        found.push_back(
            marker.expressionsThatGive(names[index], lazyExpressions(inputs, marker.wanted(0)[index].answer)));
        if (found.back().empty()) {
            return {};
        }
        most = std::max(most, found.back().size());
    }
    for (std::size_t choice = 0; choice < most; ++choice) {
        std::vector<std::string> lines;
        bool isTheSolution = true;
        for (std::size_t index = 0; index < names.size(); ++index) {
            const std::string& expression = found[index][choice % found[index].size()];
            lines.push_back(names[index] + " = " + expression);
            isTheSolution &= isWhatTheSolutionDoes(exercise.part("solution", dialect), names[index], expression);
        }
        if (isTheSolution) {
            return {};
        }
        if (marker.mark(joined(lines, "\n")).passed()) {
            return joined(lines, "\n");
        }
    }
    return {};
}

// More trials than an answer gets, since a result with few values may repeat by chance.
bool neverVaries(Marker& marker) {
    constexpr std::size_t patience = 8;
    const WantedResults& first = marker.wanted(0);
    for (std::size_t trial = 1; trial < patience; ++trial) {
        const auto isTheSame = [&](const WantedResult& one, const WantedResult& other) {
            return differenceOf("", one.answer, other.answer, marker.strictness()).empty();
        };
        if (!std::ranges::equal(first, marker.wanted(trial), isTheSame)) {
            return false;
        }
    }
    return true;
}

bool holdsAFunction(const Answer& answer) {
    return answer.kind == Answer::Kind::Function || answer.printed.find(" object") != std::string::npos ||
           std::ranges::any_of(answer.items, holdsAFunction);
}

} // namespace

std::vector<Text> weaknessesOf(Marker& marker, const LessonTask& exercise, Dialect dialect) {
    std::vector<Text> weaknesses;
    const std::vector<std::string> names = exercise.answerNames();
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (holdsAFunction(marker.wanted(0)[index].answer) &&
            !mentionsVariable(exercise.part("calls", dialect), names[index])) {
            weaknesses.push_back(Text(
                "{} is a function or a model, so the exercise needs a part “--- calls” that uses it.", names[index]));
        }
    }
    if (!weaknesses.empty()) {
        return weaknesses;
    }
    if (const std::string answer = passingLazyAnswer(marker, exercise, dialect); !answer.empty()) {
        return {Text("this lazy answer passes:\n{}", answer)};
    }
    const std::string solution = exercise.part("solution", dialect);
    const bool asksForWork = !exercise.part("given", dialect).empty() || mentionsVariable(solution, "def") ||
                             mentionsVariable(solution, "for") || mentionsVariable(solution, "while");
    if (asksForWork && marker.strictness().comparesValues && exercise.calls(dialect).empty() &&
        exercise.part("check", dialect).empty() && neverVaries(marker)) {
        return {
            Text("the answer is the same on every try, so a constant passes. Make “--- given” draw random inputs.")};
    }
    return {};
}

} // namespace td
