#include "engine/io/Npz.h"
#include "engine/lessons/StoredText.h"
#include "engine/lessons/classwork/HandIn.h"
#include "tests/fuzz/Fuzzing.h"

// A hand-in is a zip too. Its answers are packed here, since a changed byte would fail the archive's checksum.
void readFuzzed(std::string_view bytes) {
    if (!bytes.starts_with('{')) {
        td::io::readNpz(td::io::ZipReader(bytes, "fuzzed.npz"));
        return;
    }
    const td::FilePath& file = fileHolding({});
    td::io::ZipWriter archive(file);
    archive.add("handin.json", std::string(bytes), td::io::ZipWriter::Packing::Deflated);
    archive.commit();
    for (const td::HandedAnswer& answer : td::readHandIn(file).answers) {
        td::wordStored(answer.text); // an answer can raise any text, which becomes its feedback
    }
}
