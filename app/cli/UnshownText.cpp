#include "app/cli/UnshownText.h"

#include "app/cli/drawing/Module.h"
#include "engine/base/Platform.h"
#include "engine/base/TextPieces.h"
#include "engine/io/Files.h"
#include "engine/lessons/LessonLint.h"

#include <algorithm>

namespace td::cli {
namespace {

FindUnshown loadFinder() {
    const char* failure = "";
    void* function = platform::findInModule("drawing", findUnshownSymbol, failure);
    if (!function) {
        fmt::print(stderr,
                   "Formulas and pictures are not checked. That needs a copy of TensorDesk that has the window.\n");
    }
    platform::useCarriedFonts();
    return reinterpret_cast<FindUnshown>(function);
}

Text describeUnshown(const Unshown& unshown) {
    const std::string text = shortened(unshown.text, 200);
    switch (unshown.kind) {
    case Unshown::Kind::Formula: return Text("this formula cannot be set: {}", text);
    case Unshown::Kind::AbsentPicture: return Text("there is no picture {} in the lesson's folder.", text);
    case Unshown::Kind::BadPicture:
        return Text("{} is no PNG or JPEG of up to 20 MB, nor an SVG of up to 5 MB that needs no other file.", text);
    case Unshown::Kind::Marks: return Text("marks of Markdown or TeX stay in the text here: {}", text);
    default: return Text("HTML is shown as it is written: {}", text);
    }
}

bool hasMarks(const std::string& title) {
    return std::ranges::count(title, '$') > 1 || title.find("![") != std::string::npos;
}

} // namespace

std::vector<Text> unshownTextOf(const Lesson& lesson) {
    static const FindUnshown find = loadFinder();
    const PictureReader read = [&](const std::string& address) {
        const FilePath file = lesson.pictureFile(address);
        return file.empty() ? std::nullopt : std::optional(io::readFile(file));
    };
    std::vector<Text> faults;
    std::vector<std::string> titles{lesson.title, lesson.summary, lesson.part};
    for (std::size_t step = 0; step < lesson.steps.size(); ++step) {
        titles.push_back(lesson.steps[step].title);
        for (const std::string& markdown : find ? markdownOf(lesson.steps[step]) : std::vector<std::string>()) {
            std::vector<Unshown> found;
            find(markdown, read, found);
            for (const Unshown& unshown : found) {
                faults.push_back(Text("step {}: {}", step + 1, describeUnshown(unshown)));
            }
        }
    }
    for (const std::string& title : titles) {
        if (hasMarks(title)) {
            faults.push_back(Text("a title is plain text, without formulas or pictures: {}", title));
        }
    }
    return faults;
}

} // namespace td::cli
