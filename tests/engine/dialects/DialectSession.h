#pragma once

#include "engine/autograd/Mode.h"
#include "engine/dialects/Dialects.h"
#include "engine/dialects/pyplot/FigureFile.h"
#include "engine/ops/creation/Conversion.h"
#include "engine/script/host/Interpreter.h"
#include "engine/script/modules/files/Paths.h"
#include "tests/support/ScratchFolder.h"

namespace td::test {

// An interpreter with every dialect, which keeps its output and figures in memory.
class DialectSession final : private script::Host, private dialects::Surroundings {
public:
    DialectSession() { dialects::install(interpreter, *this); }

    // Replaces `output` and `error` with those of `code`.
    void run(std::string_view code) {
        const autograd::ModeScope scope(*mode_);
        output.clear();
        error.reset();
        try {
            interpreter.run(code);
        } catch (const Error& raised) {
            error = raised;
        }
    }

    // What the code prints, followed by its error's class.
    std::string show(std::string_view code) {
        run(code);
        return output + (error ? error->className : "");
    }

    // Holds its files, and is made when first needed.
    const ScratchFolder& folder() { return folder_ ? *folder_ : folder_.emplace(); }

    std::string output;
    std::optional<Error> error;
    std::vector<pyplot::Figure> figures;
    script::Interpreter interpreter{*this};

private:
    void write(script::Stream stream, std::string_view text) override {
        output += stream == script::Stream::Output ? text : "";
    }
    Tensor dataSetArray(const std::string& /*path*/) override { return {}; }
    FilePath fileToRead(const std::string& path) override {
        return folder().path() / *interpreter.state<script::WorkingFolder>().path / path;
    }
    std::optional<FilePath> fileToWrite(const std::string& path) override { return fileToRead(path); }
    FilePath placeOfModule(const std::string& path) override { return fileToRead(path); }
    dialects::LabelledImages loadImageSet(dialects::ImageSet, bool) override { throw notSupported("a data set"); }
    void notice(const Text& text) override { write(script::Stream::Errors, text.worded() + '\n'); }
    void showFigure(pyplot::Figure figure) override { figures.push_back(std::move(figure)); }
    std::string drawFigure(pyplot::Figure /*figure*/, const pyplot::FigureFile& file) override {
        return fmt::format("format {} at {}", static_cast<int>(file.format), file.dotsPerInch);
    }
    void clearOutput(bool /*waits*/) override { output.clear(); }

    std::optional<ScratchFolder> folder_;
    Ref<autograd::Mode> mode_ = makeRef<autograd::Mode>();
};

} // namespace td::test
