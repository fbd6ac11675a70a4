#include "engine/notebook/NotebookFiles.h"
#include "tests/fuzz/Fuzzing.h"

// Whatever opens must also be written in every format.
void readFuzzed(std::string_view bytes) {
    using Format = td::notebook::Notebook::Format;
    const Format given = bytes.starts_with('{')     ? Format::Jupyter
                         : bytes.starts_with("# %") ? Format::Script
                                                    : Format::Markdown;
    const td::notebook::Notebook notebook = td::notebook::parseNotebook(bytes, given, "fuzzed");
    for (const Format format : {Format::Jupyter, Format::Script, Format::Markdown, Format::CSharpScript}) {
        bytesOf(notebook, format);
    }
}
