#include "widgets/notebook/NotebookExport.h"

#include "engine/io/Files.h"
#include "engine/notebook/NotebookFiles.h"
#include "widgets/controls/Background.h"
#include "widgets/controls/Wording.h"
#include "widgets/notebook/NotebookPrintout.h"
#include "widgets/notebook/OpenNotebook.h"
#include "widgets/theme/Paper.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QTimer>

namespace td {
namespace {

void writeExported(const QString& path, const std::function<std::string()>& bytes, const Exportable::Done& done) {
    Background::shared().run([path, bytes] { io::writeFileAtomically(toPath(path), bytes()); }, done);
}

// Formulas can only be set on the window's thread, so events are let in after each cell.
void printCellByCell(const std::shared_ptr<NotebookPrintout>& printout,
                     const std::shared_ptr<notebook::Notebook>& whole, const QString& path,
                     const Exportable::Done& done) {
    auto* turns = new QTimer(QCoreApplication::instance());
    QObject::connect(turns, &QTimer::timeout, turns, [=, next = std::size_t{0}]() mutable {
        if (next < whole->cells.size()) {
            const theme::OnPaper paper;
            printout->add(whole->cells[next++]);
            return;
        }
        turns->stop();
        turns->deleteLater();
        writeExported(path, [bytes = printout->finish()] { return bytes; }, done);
    });
    turns->start(0);
}

void exportNotebook(const OpenNotebook& open, const QString& path, const QString& suffix,
                    const Exportable::Done& done) {
    const OpenNotebook::Snapshot snapshot = open.snapshot();
    if (const auto format = notebook::formatOf(toPath("notebook." + suffix))) {
        writeExported(path, [snapshot, format] { return notebook::bytesOf(snapshot(), *format); }, done);
        return;
    }
    const auto whole = std::make_shared<notebook::Notebook>();
    Background::shared().run(
        [whole, snapshot, suffix] {
            *whole = snapshot();
            if (suffix == "pdf") {
                whole->cells = shortPiecesOf(std::move(whole->cells));
            }
        },
        [=, title = open.fileName(), folder = open.folder()](const std::optional<Error>& failure) {
            const auto make = suffix == "pdf" ? pdfPrintout : htmlPrintout;
            failure ? done(failure) : printCellByCell(make(title, folder), whole, path, done);
        });
}

} // namespace

Exportable notebookExport(OpenNotebook& notebook) {
    return {OpenNotebook::tr("Notebook"),
            notebook.path().isEmpty() ? "notebook" : QFileInfo(notebook.path()).completeBaseName(),
            {notebook.language() == CodeLanguage::CSharp ? FileFormat{OpenNotebook::tr("C# script"), "cs"}
                                                         : FileFormat{OpenNotebook::tr("Python script"), "py"},
             {OpenNotebook::tr("Web page"), "html"},
             {OpenNotebook::tr("PDF document"), "pdf"},
             {OpenNotebook::tr("Jupyter notebook"), "ipynb"}},
            std::bind_front(exportNotebook, std::cref(notebook))};
}

} // namespace td
