#include "engine/lessons/classwork/WrittenScores.h"

#include "engine/base/Platform.h"
#include "engine/io/Files.h"

#include <nlohmann/json.hpp>

namespace td {

WrittenScores::WrittenScores(const FilePath& lessonsFolder)
    : file_((lessonsFolder == builtInLessonsFolder() ? platform::userSettingsFolder() : lessonsFolder) /
            writtenScoresName) {
    read();
}

void WrittenScores::read() try {
    std::error_code ignored;
    if (!exists(file_, ignored)) {
        return;
    }
    const nlohmann::json written = nlohmann::json::parse(io::readFile(file_));
    std::map<Key, double> scores;
    for (const nlohmann::json& one : written.at("scores")) {
        scores[{one.at("number"), one.at("lesson"), one.at("task"), one.at("answer")}] = one.at("score");
    }
    scores_ = std::move(scores);
} catch (const nlohmann::json::exception&) {
    throw Error("ValueError", Text("The scores in {} are damaged. Mend the file, or move it away.", file_.string()));
}

std::optional<double> WrittenScores::of(const HandIn& student, const HandedAnswer& answer) const {
    const auto found = scores_.find({student.number, answer.lesson, answer.task, answer.text});
    return found == scores_.end() ? std::nullopt : std::optional(found->second);
}

void WrittenScores::set(const HandIn& student, const HandedAnswer& answer, std::optional<double> score) {
    read();
    std::map<Key, double> scores = scores_;
    const Key changed{student.number, answer.lesson, answer.task, answer.text};
    scores.erase(changed);
    if (score) {
        scores[changed] = *score;
    }
    nlohmann::json written{{"format", 1}, {"scores", nlohmann::json::array()}};
    for (const auto& [key, points] : scores) {
        written["scores"].push_back(
            {{"number", key[0]}, {"lesson", key[1]}, {"task", key[2]}, {"answer", key[3]}, {"score", points}});
    }
    io::createFolder(file_.parent_path());
    io::writeFileAtomically(file_, written.dump(1));
    scores_ = std::move(scores);
}

} // namespace td
