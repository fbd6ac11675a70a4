#pragma once

#include "app/cli/Drawing.h"
#include "engine/base/Mistake.h"
#include "engine/base/Platform.h"
#include "engine/session/WorkspaceListener.h"

#include <cstdio>
#include <thread>

namespace td::cli {

// "1 step", "2 steps"
inline std::string counted(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

inline std::string describeData(const DataSummary& data) {
    return Text("{}, {} training and {} test images", data.folder.empty() ? "the built-in MNIST sample" : data.folder,
                data.trainCount, data.testCount)
        .worded();
}

// Sends output to standard output and notices to standard error. Figures are drawn only into files.
class Terminal : public WorkspaceListener {
public:
    void printed(std::string_view text, bool isNotice) override {
        if (isNotice) {
            std::fflush(stdout);
        }
        std::fwrite(text.data(), 1, text.size(), isNotice ? stderr : stdout);
    }

    void flushed() override { std::fflush(stdout); }

    // On a thread of its own, so that Ctrl+C is heard meanwhile.
    void lineWanted(const std::string& /*prompt*/, const std::shared_ptr<std::promise<std::string>>& reply) override {
        flushed();
        std::thread([reply] {
            if (const std::optional<std::string> line = platform::readLine()) {
                reply->set_value(*line);
            }
        }).detach();
    }

    std::future<pyplot::FigureEncoder> layOutFigure(const std::shared_ptr<const pyplot::Figure>& figure,
                                                    const pyplot::FigureFile& file) override {
        std::promise<pyplot::FigureEncoder> encoder;
        encoder.set_value(layOutWithModule(figure, file));
        return encoder.get_future();
    }

    void lineTaken(const std::string& /*line*/) override {}

    void mistakeNoted(const Mistake& mistake) override {
        const SourcePlace& place = mistake.place;
        printed(Text("Note at line {} of {}: {}", place.line, place.file, mistake.message).worded() + "\n  " +
                    mistake.hint.worded() + '\n',
                true);
    }

    // Nobody is there to resume a pause, so a run goes on while it has any hope.
    void diverged(const Text& why, bool hopeless) override {
        if (hopeless) {
            throw Error("FloatingPointError", why);
        }
        printed(why.worded() + '\n', true);
    }
};

} // namespace td::cli
