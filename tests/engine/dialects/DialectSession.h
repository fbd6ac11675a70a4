#pragma once

#include "engine/autograd/Mode.h"
#include "engine/dialects/Dialects.h"
#include "engine/dialects/pyplot/Figure.h"
#include "engine/ops/creation/Conversion.h"
#include "engine/script/Interpreter.h"

#include <map>

namespace td::test {

// An interpreter with every dialect, which keeps its output, files and figures in memory.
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

    std::string output;
    std::optional<Error> error;
    std::map<std::string, Tensor> files;
    std::vector<pyplot::Figure> figures;
    script::Interpreter interpreter{*this};

private:
    void write(script::Stream stream, std::string_view text) override {
        output += stream == script::Stream::Output ? text : "";
    }
    Tensor loadArray(const std::string& path) override {
        if (!files.contains(path)) {
            throw Error("FileNotFoundError", Text::verbatim(path));
        }
        return ops::clone(files[path]);
    }
    void saveArray(const std::string& path, const Tensor& array) override { files[path] = ops::clone(array); }
    io::NamedTensors loadTensors(const std::string&) override { throw notSupported("a file of tensors"); }
    void saveTensors(const std::string&, const io::NamedTensors&, const std::map<std::string, std::string>&) override {}
    dialects::LabelledImages loadImageSet(dialects::ImageSet, bool) override { throw notSupported("a data set"); }
    void showFigure(pyplot::Figure figure) override { figures.push_back(std::move(figure)); }

    Ref<autograd::Mode> mode_ = makeRef<autograd::Mode>();
};

} // namespace td::test
