#pragma once

#include "engine/lessons/Lesson.h"

namespace td {

class DataSource;

struct Verdict {
    Text difference;            // from what is wanted
    std::optional<Error> error; // in which the answer ended
    std::string inputs;         // the given variables on which it failed, if they are short
    bool isPartial = false;     // a student copy could not check all of it

    bool passed() const { return difference.empty() && !error; }
};

struct Attempt {
    BlockPlace exercise;
    Dialect dialect = Dialect::Torch;
    std::string code;
    std::uint32_t seed = 0; // of the inputs
    CodeLanguage language = CodeLanguage::Python;
};

// Tries the code on three sets of inputs, apart from the learner's variables. A fault in the lesson's own code is
// thrown. C# too is marked against the lesson as it was written, in Python.
Verdict markExercise(const Lesson& lesson, const Attempt& attempt, const DataSource& data);

// In words that can be kept: see StoredText.h.
std::string storedFeedback(const Verdict& verdict);

// What a question's code prints, or the class of the error that it ends in.
std::string outputOfQuestion(const Lesson& lesson, BlockPlace question, Dialect dialect, const DataSource& data);

} // namespace td
