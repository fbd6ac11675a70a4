#pragma once

#include "engine/io/FileFormat.h"
#include "engine/io/NamedTensor.h"
#include "engine/io/table/Table.h"

// Tensors from and to a file of any of the formats.
namespace td::io {

struct FileContents {
    FileFormat format = FileFormat::Npy;
    // A format without names gives its one tensor the name of the file.
    NamedTensors tensors;
    std::vector<Text> notices;
    std::optional<TableLayout> layout; // of a table
};

// Goes by the file's content. Pictures and workspaces are refused here: the window and the workspace open those.
FileContents readTensors(const FilePath& path, const TableOptions& options = {});

struct WriteOptions {
    bool withHeader = false;          // a table gets a line of column names
    std::vector<std::string> columns; // those names; where there are none, the columns are numbered
};

// Goes by the ending of the name: .npy, .npz, .safetensors, .csv or .tsv. Returns a note for the user if the format
// could not keep a dtype or shape, and otherwise an empty Text.
Text writeTensors(const FilePath& path, const NamedTensors& tensors, const WriteOptions& options = {});
// The same, whatever the name ends in. `suffix` has no dot.
Text writeTensorsAs(std::string_view suffix, const FilePath& path, const NamedTensors& tensors,
                    const WriteOptions& options = {});

// "houses" for houses.csv.gz.
std::string bareNameOf(const FilePath& path);

// The names of the columns that a table's tensor has.
std::vector<std::string> keptColumnNames(const TableLayout& layout);

} // namespace td::io
