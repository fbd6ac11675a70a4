#include "engine/lessons/Sandbox.h"

#include "engine/script/values/Protocols.h"
#include "engine/session/CSharpRun.h"
#include "engine/session/LessonFolder.h"
#include "engine/session/Prelude.h"

namespace td {

Sandbox::Sandbox(const Lesson& lesson, const DataSource& data) {
    session_.data() = data;
    interpreter().state<LessonFolder>().path = lesson.folder;
    interpreter().run(Prelude(0).code());
}

void Sandbox::run(const std::string& code, const std::string& title, CodeLanguage language) {
    if (language == CodeLanguage::CSharp) {
        CSharpRun(session_, code, Origin::Lesson, title).run();
    } else {
        interpreter().run(*session_.parse(code, Origin::Lesson, title));
    }
}

void Sandbox::layGroundwork(const Lesson& lesson, BlockPlace place, Dialect dialect) {
    for (const BlockPlace earlier : lesson.groundwork(place, dialect)) {
        run(lesson.at(earlier).text, lesson.fileName, lesson.at(earlier).language);
    }
}

script::Value Sandbox::evaluate(const std::string& expression, const std::string& title) {
    return interpreter().run(*session_.parse(expression, Origin::Lesson, title));
}

// By the modules' own names, since a lesson may have a variable called np. Keras draws its seeds from `random`.
void Sandbox::seed(std::uint32_t number) {
    for (const auto& [module, function] : {std::pair("torch", "manual_seed"), std::pair("numpy.random", "seed"),
                                           std::pair("tensorflow.random", "set_seed"), std::pair("random", "seed")}) {
        script::callMethod(interpreter().importModule(module), script::Name(function),
                           {script::Value(static_cast<std::int64_t>(number))});
    }
}

void Sandbox::printed(std::string_view text, bool isNotice) {
    constexpr std::size_t mostBytesKept = 1 << 16;
    if (!isNotice && output_.size() < mostBytesKept) {
        output_ += text;
    }
}

} // namespace td
