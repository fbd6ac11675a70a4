#pragma once

#include "engine/lessons/Lesson.h"

// The one file that a student hands in: a zip archive of handin.json, the report, the plots and the notebook.
// It may be anybody's, so it says nothing about what is right. docs/teaching.md describes it.
namespace td {

constexpr int handInFormat = 1;
constexpr const char* handedInReport = "report.pdf";
constexpr const char* handedInNotebook = "notebook.ipynb";
constexpr const char* handedInPlots = "plots/";

struct HandedAnswer {
    std::string lesson;
    std::string task;
    Dialect dialect = Dialect::Torch;
    CodeLanguage language = CodeLanguage::Python;
    std::string text; // code, a choice, or words

    bool operator==(const HandedAnswer&) const = default;
};

struct HandIn {
    std::string name;
    std::string number;
    std::string group;           // the student's class
    std::string language = "en"; // in which the lessons were read
    std::vector<std::string> lessons;
    std::vector<HandedAnswer> answers;

    bool operator==(const HandIn&) const = default;
};

// `attachments` are files by their names in the archive. Throws if readHandIn would refuse the result.
void writeHandIn(const FilePath& path, const HandIn& handIn,
                 const std::map<std::string, std::string>& attachments = {});

// These throw an Error that says what is wrong with the file.
HandIn readHandIn(const FilePath& path);
// The attachments whose names begin so.
std::map<std::string, std::string> readAttachments(const FilePath& path, std::string_view start);

} // namespace td
