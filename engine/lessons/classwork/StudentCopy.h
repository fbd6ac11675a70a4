#pragma once

#include "engine/lessons/Lesson.h"

namespace td {

// A course's other files, by their paths from its folder.
struct StudentFiles {
    std::vector<std::string> given;   // the students' text names them, or their folder
    std::vector<std::string> leftOut; // such as the teacher's notes; the lessons' own files are in neither list
};

// `ids` choose some of the lessons, as for chosenLessons.
StudentFiles studentFilesOf(const FilePath& folder, const std::vector<std::string>& ids);
void copyStudentFiles(const StudentFiles& files, const FilePath& from, const FilePath& to);

// Makes `target`, which must be new or empty, with the lessons in every language but none of their answers. It runs the
// solutions. A failure leaves nothing behind.
StudentFiles writeStudentCopy(const FilePath& folder, const FilePath& target, const std::vector<std::string>& ids = {});

// Throws if one is from a student copy.
void requireTeachersCopy(const std::vector<Lesson>& lessons);

} // namespace td
