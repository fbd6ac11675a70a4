#include "engine/lessons/Sandbox.h"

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

std::string Sandbox::seeding(std::uint32_t seed) {
    return fmt::format("torch.manual_seed({0})\nnp.random.seed({0})\ntf.random.set_seed({0})\n", seed);
}

void Sandbox::printed(std::string_view text, bool isNotice) {
    constexpr std::size_t mostBytesKept = 1 << 16;
    if (!isNotice && output_.size() < mostBytesKept) {
        output_ += text;
    }
}

} // namespace td
