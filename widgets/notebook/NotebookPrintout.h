#pragma once

#include "engine/notebook/Notebook.h"

#include <QString>

#include <memory>

namespace td {

// A notebook for reading elsewhere, made a cell at a time on the window's thread.
class NotebookPrintout {
public:
    virtual ~NotebookPrintout() = default;
    virtual void add(const notebook::Cell& cell) = 0;
    // The bytes of the file.
    virtual std::string finish() = 0;
};

// `folder` is where the text's pictures are. The page needs no other file, and has no script.
std::unique_ptr<NotebookPrintout> htmlPrintout(const QString& title, const QString& folder);
std::unique_ptr<NotebookPrintout> pdfPrintout(const QString& title, const QString& folder);

// Each piece has a part of one source or of one output, short enough for a PDF to set without holding up the window.
std::vector<notebook::Cell> shortPiecesOf(std::vector<notebook::Cell> cells);

// A code cell's coloured source, and what it has printed, as HTML that Qt reads too.
QString htmlOfSource(const notebook::Cell& cell);
QString htmlOfPrinted(const notebook::Output& output);

} // namespace td
