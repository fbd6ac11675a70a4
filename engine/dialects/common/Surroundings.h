#pragma once

#include "engine/base/FilePath.h"
#include "engine/base/Text.h"
#include "engine/tensor/Tensor.h"

#include <optional>
#include <string>

namespace td::pyplot {
struct Figure;
struct FigureFile;
} // namespace td::pyplot
namespace td::script {
class Interpreter;
}

namespace td::dialects {

enum class ImageSet { Mnist, FashionMnist, Cifar10 };

// One split of a data set: N x height x width (x channels) images and N labels, all uint8 and the caller's own.
struct LabelledImages {
    Tensor images;
    Tensor labels;
    std::vector<std::string> classNames;
};

// All that a dialect can reach outside the interpreter. The workspace and the command line each implement it,
// decide which paths the running code may touch, and throw an Error for the rest.
class Surroundings {
public:
    virtual ~Surroundings() = default;

    // `path` is as the script wrote it. The array of the data set in use that it stands for, or an absent one.
    virtual Tensor dataSetArray(const std::string& path) = 0;
    // Where the running code may read or write what it calls `path`. Code that is only being tried writes nowhere.
    virtual FilePath fileToRead(const std::string& path) = 0;
    virtual std::optional<FilePath> fileToWrite(const std::string& path) = 0;

    virtual LabelledImages loadImageSet(ImageSet set, bool training) = 0;
    // The real framework would download the set now. It may wait for the user.
    virtual void offerDownload(ImageSet /*set*/) {}

    // Tells the user something that the real framework would not print.
    virtual void notice(const Text& text) = 0;
    virtual void showFigure(pyplot::Figure figure) = 0;
    // The bytes of the file.
    virtual std::string drawFigure(pyplot::Figure figure, const pyplot::FigureFile& file) = 0;
    // Takes back what the running code has shown; if it `waits`, only when there is more to show.
    virtual void clearOutput(bool waits) = 0;
    // Whether someone sees figures as they are shown, so that an animation is worth its pauses.
    virtual bool isWatched() { return false; }
};

// `surroundings` must outlive the interpreter.
void setSurroundings(script::Interpreter& interpreter, Surroundings& surroundings);
// Those of the current interpreter.
Surroundings& surroundings();

} // namespace td::dialects
