#include "engine/io/pickle/FoundTensors.h"
#include "engine/io/pickle/TorchFile.h"
#include "engine/ops/creation/Host.h"
#include "tests/fuzz/Fuzzing.h"

// A zip's checksums turn away nearly every mutation, so most seeds are plain pickles or in PyTorch's early format.
void readFuzzed(std::string_view bytes) {
    const td::FilePath path = "fuzzed.pt";
    td::io::pickle::Graph graph;
    if (td::io::isZip(bytes) || td::io::pickle::isEarlyTorchFile(bytes)) {
        parseTorchFile(graph, bytes, path);
    } else {
        td::io::pickle::Input input(bytes);
        readPickle(graph, input, path);
    }
    std::vector<td::Text> notices;
    for (const td::io::NamedTensor& found : findTensors(graph, "fuzzed", path, notices)) {
        td::ops::onHost(found.tensor); // reads each element of a view
    }
}
