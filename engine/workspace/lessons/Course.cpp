#include "engine/base/Platform.h"
#include "engine/workspace/lessons/Lesson.h"

#include <algorithm>
#include <fstream>

namespace td {
namespace {

Lesson readLessonFile(const std::filesystem::path& path) {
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
    return parseLesson(markdown, name);
}

} // namespace

std::string LessonStep::code(Dialect dialect) const {
    std::string all;
    for (const LessonBlock& block : blocks) {
        if (block.kind == LessonBlock::Kind::Code && block.appliesTo(dialect)) {
            all += block.text + "\n";
        }
    }
    return all;
}

const Lesson* Course::find(std::string_view id) const {
    const auto found = std::find_if(lessons.begin(), lessons.end(), [&](const Lesson& one) { return one.id == id; });
    return found == lessons.end() ? nullptr : &*found;
}

Course readCourse(const std::filesystem::path& folder) {
    Course course;
    std::error_code failure;
    std::vector<std::filesystem::path> files;
    for (const auto& entry : std::filesystem::directory_iterator(folder, failure)) {
        if (entry.path().extension() == ".md") {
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
            Lesson lesson = readLessonFile(file);
            if (course.find(lesson.id)) {
                throw Error("ValueError",
                            Text("{} has the id {}, as an earlier lesson does.", file.filename().string(), lesson.id));
            }
            course.lessons.push_back(std::move(lesson));
        } catch (const Error& error) {
            course.problems.push_back(error);
        }
    }
    return course;
}

Course builtInCourse() {
    return readCourse(platform::resourceFolder() / "lessons" / "en");
}

} // namespace td
