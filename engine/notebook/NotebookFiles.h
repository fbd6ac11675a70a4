#pragma once

#include "engine/base/FilePath.h"
#include "engine/notebook/Notebook.h"

namespace td::notebook {

// By its ending: .ipynb, .py, .cs or .md. Absent for any other.
std::optional<Notebook::Format> formatOf(const FilePath& path);

// These run nothing, and throw an Error that names the cause if the file is damaged, newer or too large.
Notebook readNotebook(const FilePath& path);
Notebook parseNotebook(std::string_view bytes, Notebook::Format format, const std::string& shownName);

// The bytes of a file. In its own format, a notebook that has not changed gives what it was read from. As a Script,
// one from Jupyter has its text as comments, and runs in Python: lines such as %matplotlib are commented out.
std::string bytesOf(const Notebook& notebook, Notebook::Format format);

} // namespace td::notebook
