#pragma once

#include "engine/io/DigitData.h"
#include "engine/session/Snapshots.h"

namespace td {

// The digits in use: the built-in sample, read when first needed, or a folder that the user chose.
// Scripts see them as the files mnist/train-images.npy, train-labels.npy, test-images.npy and test-labels.npy.
class DataSource {
public:
    // Empty means the sample. A folder that cannot be read throws and changes nothing.
    void useFolder(const FilePath& folder);
    // The same for the set that an opened workspace names. The learner's own choice waits until it is returned to.
    void useFolderOfFile(const FilePath& folder);
    void returnToOwnChoice();

    const io::DigitData& digits();
    DataSummary summary();
    std::vector<io::DigitData> setsInMemory() const;

    // MNIST or Fashion-MNIST in particular, and never another set: from fullSetFor, or else its sample.
    // The tensors are shared.
    io::DigitData particular(io::DataSetKind kind);
    // The folder in use if it holds that set, else its subfolder of the set's name, else fullSetFolderOf.
    FilePath fullSetFor(io::DataSetKind kind) const;
    // The built-in 5,000 images of MNIST or Fashion-MNIST.
    static io::DigitData sampleOf(io::DataSetKind kind);

    static bool offers(std::string_view path);
    // A copy, which the script may change. `path` must be on offer.
    Tensor load(std::string_view path);

private:
    FilePath folder_;
    std::optional<io::DigitData> digits_;
    std::optional<std::pair<FilePath, std::optional<io::DigitData>>> ownChoice_; // while it waits
    FilePath besideFolder_; // of the set that was last asked for in particular
    io::DigitData beside_;
};

// Where the window's download of a set goes, and whether all of it is there.
FilePath downloadFolderOf(io::DataSetKind kind);
bool isDownloaded(io::DataSetKind kind);
// The download, or else the system's package of the set. Empty if there is neither.
FilePath fullSetFolderOf(io::DataSetKind kind);

// Writes the files that scripts see into `folder`, where the real framework finds them under the same names.
void exportDigitArrays(const io::DigitData& digits, const FilePath& folder);

} // namespace td
