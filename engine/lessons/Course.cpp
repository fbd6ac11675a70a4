#include "engine/base/Platform.h"
#include "engine/io/table/Decoding.h"
#include "engine/lessons/Lesson.h"

#include <algorithm>
#include <fstream>

namespace td {
namespace {

Lesson readLessonFile(const FilePath& path, const Course& originals) {
    constexpr std::uintmax_t largestLessonBytes = 1 << 20;
    const std::string name = path.filename().string();
    std::error_code failure;
    const std::uintmax_t bytes = std::filesystem::file_size(path, failure);
    if (!failure && bytes > largestLessonBytes) {
        throw Error("ValueError", Text("{} is over 1 MB, which is too large for a lesson.", name));
    }
    std::string markdown(failure ? 0 : bytes, '\0');
    if (failure || !std::ifstream(path, std::ios::binary).read(markdown.data(), static_cast<std::streamsize>(bytes))) {
        throw Error("OSError", Text("The lesson {} cannot be read.", name));
    }
    io::Decoder decoder(io::detectEncoding({markdown, path}));
    const std::string text = decoder.decode(markdown);
    return parseLesson(text + decoder.decode({}), name, originals);
}

Course readLessonFiles(const FilePath& folder, const Course& originals) {
    Course course;
    std::error_code failure;
    std::vector<FilePath> files;
    for (const auto& entry : std::filesystem::directory_iterator(folder, failure)) {
        if (FilePath(entry.path()).extension() == ".md") {
            files.push_back(entry.path());
        }
    }
    if (failure) {
        course.problems.emplace_back("OSError",
                                     Text("The lessons in {} cannot be read: {}.", folder.string(), failure.message()));
    }
    std::sort(files.begin(), files.end());
    for (const auto& file : files) {
        try {
            Lesson lesson = readLessonFile(file, originals);
            lesson.pictureFolders = {absolute(folder)};
            if (course.find(lesson.id)) {
                throw Error("ValueError",
                            Text("{} has the id {}, as an earlier lesson does.", file.filename().string(), lesson.id));
            }
            course.lessons.push_back(std::move(lesson));
        } catch (const Error& error) {
            if (file.filename() != "README.md") { // which is usually about the lessons, and none itself
                course.problems.push_back(error);
            }
        }
    }
    return course;
}

void translateCourse(Course& course, const FilePath& folder) {
    Course translations = readLessonFiles(folder, course);
    for (Lesson& translation : translations.lessons) {
        const auto original = std::ranges::find(course.lessons, translation.id, &Lesson::id);
        (original == course.lessons.end() ? course.lessons.emplace_back() : *original) = std::move(translation);
    }
    course.problems.insert(course.problems.end(), translations.problems.begin(), translations.problems.end());
}

bool hasFolder(const FilePath& folder, const std::string& name) {
    std::error_code ignored;
    return std::filesystem::is_directory(folder / name, ignored);
}

} // namespace

const Lesson* Course::find(std::string_view id) const {
    const auto found = std::find_if(lessons.begin(), lessons.end(), [&](const Lesson& one) { return one.id == id; });
    return found == lessons.end() ? nullptr : &*found;
}

Course readCourse(const FilePath& folder, const std::string& language) {
    const std::string first = languagesIn(folder).front();
    const FilePath originals = hasFolder(folder, first) ? folder / first : folder;
    Course course = readLessonFiles(originals, {});
    if (course.lessons.empty() && course.problems.empty()) {
        course.problems.emplace_back("ValueError",
                                     Text("{} holds no lesson. A lesson's file name ends in .md.", folder.string()));
    }
    if (language != first && hasFolder(folder, language)) {
        translateCourse(course, folder / language);
    }
    int number = 0;
    for (Lesson& lesson : course.lessons) {
        lesson.number = lesson.isPuzzles ? 0 : ++number;
        lesson.folder = folder == builtInLessonsFolder() ? "" : absolute(folder);
        lesson.pictureFolders.insert(lesson.pictureFolders.end(), {absolute(originals), absolute(folder)});
    }
    return course;
}

std::vector<Lesson> chosenLessons(const Course& course, const std::vector<std::string>& ids) {
    if (!course.problems.empty()) {
        throw Error(course.problems.front());
    }
    for (const std::string& id : ids) {
        if (!course.find(id)) {
            throw Error("ValueError", Text("There is no lesson called {}.", id));
        }
    }
    std::vector<Lesson> lessons = course.lessons;
    std::erase_if(lessons, [&](const Lesson& one) { return !ids.empty() && std::ranges::count(ids, one.id) == 0; });
    return lessons;
}

Course builtInCourse(const std::string& language) {
    return readCourse(builtInLessonsFolder(), language);
}

std::vector<std::string> languagesIn(const FilePath& folder) {
    std::vector<std::string> languages{"en", "zh_CN"};
    std::erase_if(languages, [&](const std::string& language) { return !hasFolder(folder, language); });
    return languages.empty() ? std::vector<std::string>{"en"} : languages;
}

FilePath builtInLessonsFolder() {
    return platform::resourceFolder() / "lessons";
}

} // namespace td
