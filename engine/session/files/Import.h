#pragma once

#include "engine/io/FileFormat.h"
#include "engine/io/table/Table.h"
#include "engine/session/Snapshots.h"
#include "engine/tensor/Device.h"

// An import without its widgets: what a file holds, and the framework code that loads it. These functions read files
// and use no workspace, so they suit any thread; what they take and return is plain data.
namespace td::files {

// Gives a picture's pixels as uint8: height x width, or height x width x channels. The engine decodes none itself.
using PictureReader = std::function<Tensor(const FilePath& path)>;

struct FoundTensor {
    std::string key; // its name in the file, or the file's
    std::vector<std::int64_t> shape;
    DType dtype = DType::Float64;
};

struct FileSurvey {
    io::FileFormat format = io::FileFormat::Npy;
    std::vector<FoundTensor> tensors; // a table's has no shape yet; a workspace has none
    std::optional<io::TablePreview> table;
};

FileSurvey surveyFile(const FilePath& path, const io::TableOptions& options, const PictureReader& readPicture);

struct ImportOrder {
    FilePath path;
    io::TableOptions table;
    std::vector<std::string> names; // of the variable for each tensor of the survey; an empty one leaves it out
    std::optional<DType> dtype;     // absent: the file's
    Dialect dialect = Dialect::Torch;
    Device device;
    // What NumPy cannot load as it is, such as a picture or a table with gaps, is loaded from a copy made here.
    FilePath copyFolder;
};

struct ImportCode {
    std::string code;
    std::vector<Text> notices;
    io::TableLayout layout;                      // of a table
    std::shared_ptr<const io::TableCodes> codes; // of a table with text
};

// Reads all of the file, so that the code is known to work.
ImportCode writeImportCode(const ImportOrder& order, const PictureReader& readPicture,
                           const io::Progress& progress = {});

// A variable's name that resembles `key` and is not among `taken`.
std::string suggestedName(const std::string& key, const std::vector<std::string>& taken);

} // namespace td::files
