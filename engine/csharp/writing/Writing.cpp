#include "engine/base/TextPieces.h"
#include "engine/csharp/writing/Writer.h"
#include "engine/script/host/Interpreter.h"

namespace td::csharp {
namespace {

struct MuteHost final : script::Host {
    void write(script::Stream /*stream*/, std::string_view /*text*/) override {}
};

template <class Pass>
auto untilSettled(std::string_view python, const WritingOptions& options, Pass pass) {
    constexpr int mostPasses = 40;
    MuteHost host;
    script::Interpreter interpreter(host);
    const script::Interpreter::Scope scope(interpreter);
    const auto program = interpreter.parse(python, "<python>");
    writing::Foresights foresights;
    for (int count = 0; count < mostPasses; ++count) {
        writing::Writer writer(*program, options, foresights);
        try {
            if (auto written = std::invoke(pass, writer); !writer.hasLearnt()) {
                return written;
            }
        } catch (const Error&) {
            if (!writer.hasLearnt()) {
                throw;
            }
        }
    }
    throw Error("NotImplementedError", Text("The types of this code's variables could not be worked out for C#."));
}

} // namespace

std::string WrittenCode::text() const {
    return statements + (statements.empty() || classes.empty() ? "" : "\n\n") + classes;
}

WrittenCode writeCSharp(std::string_view python, const WritingOptions& options) {
    return untilSettled(python, options, &writing::Writer::write);
}

std::string writePhrase(std::string_view python, const KnownNames& known) {
    return untilSettled(python, {known}, &writing::Writer::writeAsPhrase);
}

std::string asComment(std::string_view text) {
    std::string lines(text);
    for (const char* end : {"\r", "\u0085", "\u2028", "\u2029"}) { // each ends a line of C#
        lines = replacedAll(lines, end, " ");
    }
    return "// " + replacedAll(lines, "\n", "\n// ");
}

} // namespace td::csharp
