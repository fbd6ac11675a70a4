#pragma once

#include "engine/lessons/classwork/HandIn.h"

#include <array>

namespace td {

constexpr const char* writtenScoresName = "written-scores.json";

// What a teacher has given for written answers. It lies with the lessons, since students choose the names of the files
// among the hand-ins. A score holds for the very words that were read, so an answer that is changed needs a new one.
class WrittenScores {
public:
    // Throws if the file is there and cannot be read, which `set` would then replace.
    explicit WrittenScores(const FilePath& lessonsFolder);

    std::optional<double> of(const HandIn& student, const HandedAnswer& answer) const;
    // Writes the file at once, with whatever another window has added to it.
    void set(const HandIn& student, const HandedAnswer& answer, std::optional<double> score);

private:
    using Key = std::array<std::string, 4>;

    void read();

    FilePath file_;
    std::map<Key, double> scores_;
};

} // namespace td
