#include "engine/lessons/Marking.h"

#include "engine/base/ErrorWording.h"
#include "engine/lessons/Marker.h"
#include "engine/lessons/StoredText.h"

namespace td {

Verdict markExercise(const Lesson& lesson, const Attempt& attempt, const DataSource& data) {
    return Marker(lesson, attempt.exercise, attempt.dialect, attempt.seed, data).mark(attempt.code, attempt.language);
}

std::string storedFeedback(const Verdict& verdict) {
    if (!verdict.error) {
        return verdict.difference.worded(keepPattern);
    }
    const Text message = Text::verbatim(wordMessage(*verdict.error, keepPattern));
    return Text("the code ends in an error. {}: {}", verdict.error->className, message).worded(keepPattern);
}

std::string outputOfQuestion(const Lesson& lesson, BlockPlace question, Dialect dialect, const DataSource& data) {
    Sandbox sandbox(lesson, data);
    sandbox.layGroundwork(lesson, question, dialect);
    sandbox.takeOutput();
    try {
        sandbox.run(lesson.at(question).task.part("code", dialect), lesson.fileName, lesson.at(question).language);
    } catch (const Error& error) {
        return error.className;
    }
    return sandbox.takeOutput();
}

} // namespace td
