#include "engine/lessons/GuessedCalls.h"

#include "engine/base/TextPieces.h"

namespace td {
namespace {

using ArgumentLists = std::vector<std::string>;

// In the order in which they were given, which is usually that of the parameters.
ArgumentLists listsOfGiven(const std::vector<std::string>& given) {
    constexpr std::size_t mostGiven = 6;
    const std::size_t count = std::min(given.size(), mostGiven);
    ArgumentLists lists;
    for (std::size_t length = count; length > 0; --length) {
        for (unsigned chosen = 1; chosen < 1U << count; ++chosen) {
            std::vector<std::string> names;
            for (std::size_t name = 0; name < count; ++name) {
                if ((chosen >> name & 1) != 0) {
                    names.push_back(given[name]);
                }
            }
            if (names.size() == length) {
                lists.push_back(joined(names, ", "));
            }
        }
    }
    return lists;
}

ArgumentLists listsOfRepeated(const std::vector<std::string>& values) {
    constexpr std::size_t mostParameters = 4;
    ArgumentLists lists;
    for (std::size_t length = 1; length <= mostParameters; ++length) {
        for (const std::string& value : values) {
            lists.push_back(joined(std::vector(length, value), ", "));
        }
    }
    return lists;
}

void addFirstThatRuns(Sandbox& sandbox, const std::string& function, const ArgumentLists& lists, WantedResults& calls) {
    for (const std::string& arguments : lists) {
        const Transaction takenBack;
        const std::string call = fmt::format("{}({})", function, arguments);
        try {
            Answer answer = answerOf(sandbox.evaluate(call, "<answer>"));
            if (answer.printed != "None" && !answer.printed.starts_with('<')) {
                calls.push_back({call, std::move(answer), true});
                return;
            }
        } catch (const Error&) {
            // It takes something else.
        }
    }
}

} // namespace

WantedResults guessCalls(Sandbox& sandbox, const std::string& function, std::vector<std::string> given,
                         Dialect dialect) {
    std::erase(given, function);
    WantedResults calls;
    addFirstThatRuns(sandbox, function, listsOfGiven(given), calls);
    if (calls.empty()) {
        const std::string normal = dialect == Dialect::Torch ? "torch.randn" : "tf.random.normal";
        addFirstThatRuns(sandbox, function, listsOfRepeated({normal + "([8])", normal + "([4, 4])"}), calls);
        addFirstThatRuns(sandbox, function,
                         listsOfRepeated({"np.random.uniform(-4, 4)", "np.random.randint(2, 12)",
                                          "np.random.randn(8).tolist()", "np.random.randn(8)"}),
                         calls);
    }
    if (calls.empty()) {
        addFirstThatRuns(sandbox, function, {""}, calls);
    }
    return calls;
}

} // namespace td
