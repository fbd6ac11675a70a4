#pragma once

#include "widgets/controls/Page.h"

namespace td {

class OpenNotebook;

// As a script, a Jupyter notebook, a web page that needs no other file, or a PDF.
Exportable notebookExport(OpenNotebook& notebook);

} // namespace td
