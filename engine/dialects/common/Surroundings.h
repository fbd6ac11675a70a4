#pragma once

#include "engine/io/NamedTensor.h"

#include <map>
#include <string>

namespace td::pyplot {
struct Figure;
}
namespace td::script {
class Interpreter;
}

namespace td::dialects {

enum class ImageSet { Mnist, FashionMnist };

// One split of a data set: N x 28 x 28 images and N labels, all uint8 and the caller's own.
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

    // `path` is as the script wrote it.
    virtual Tensor loadArray(const std::string& path) = 0;
    // Writes a .npy file. `path` already ends in ".npy".
    virtual void saveArray(const std::string& path, const Tensor& array) = 0;

    // Both are for safetensors files.
    virtual io::NamedTensors loadTensors(const std::string& path) = 0;
    virtual void saveTensors(const std::string& path, const io::NamedTensors& tensors,
                             const std::map<std::string, std::string>& metadata) = 0;

    virtual LabelledImages loadImageSet(ImageSet set, bool training) = 0;

    virtual void showFigure(pyplot::Figure figure) = 0;
};

// `surroundings` must outlive the interpreter.
void setSurroundings(script::Interpreter& interpreter, Surroundings& surroundings);
// Those of the current interpreter.
Surroundings& surroundings();

} // namespace td::dialects
