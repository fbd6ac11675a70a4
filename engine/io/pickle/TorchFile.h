#pragma once

#include "engine/io/Zip.h"
#include "engine/io/pickle/Graph.h"
#include "engine/io/pickle/Input.h"

// Whole pickles and the files of torch.save, with their storages. Reading fills a graph whose extent is checked, and
// all of whose Storages have their elements.
namespace td::io::pickle {

bool isTorchZip(const ZipReader& archive);
// PyTorch's format before version 1.6: a row of pickles, and then the storages. The first bytes suffice.
bool isEarlyTorchFile(std::string_view bytes);

// In either format. `path` is only for errors in the second.
void readTorchFile(Graph& graph, const FilePath& path);
void parseTorchFile(Graph& graph, std::string_view bytes, const FilePath& path);
// What pickle.dumps made.
void readPickle(Graph& graph, Input& input, const FilePath& path);

// A Storage of all the memory behind `tensor`, for a file in either format. `key` is a number of its own.
Node& addStorage(Graph& graph, const Tensor& tensor, std::size_t key);
// The same for a pickle that stands alone, and so holds the elements itself.
Node& addEmbeddedStorage(Graph& graph, const Tensor& tensor);

// Commits the archive.
void writeTorchFile(Graph& graph, ZipWriter& archive, int protocol);
std::string earlyTorchFileOf(Graph& graph, int protocol);

// Calls `read`, and puts the file's name before the message of an UnpicklingError.
void namingFile(const FilePath& path, const std::function<void()>& read);

} // namespace td::io::pickle
