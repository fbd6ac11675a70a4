#include "app/cli/NotebookRun.h"

#include "app/cli/CSharpFiles.h"
#include "engine/base/ErrorWording.h"
#include "engine/base/TextPieces.h"
#include "engine/io/Files.h"
#include "engine/session/CSharpRun.h"
#include "engine/session/Failures.h"
#include "engine/session/Session.h"
#include "engine/session/cells/CellRun.h"

#include <algorithm>

namespace td::cli {
namespace {

using notebook::Cell;
using notebook::Notebook;

void runCells(Notebook& book, Session& session, NotebookTerminal& terminal, const FilePath& file) {
    std::int64_t runNumber = 0;
    for (Cell& cell : book.cells) {
        if (cell.kind != Cell::Kind::Code || trimmed(cell.source).empty()) {
            continue;
        }
        terminal.cell = &cell;
        cell.runNumber = ++runNumber;
        const std::string title = fmt::format("{}, cell {}", file.filename().string(), &cell - book.cells.data() + 1);
        try {
            if (runsAsCSharp(session.interpreter(), cell.source,
                             book.isCSharp ? CodeLanguage::CSharp : CodeLanguage::Python)) {
                startPathsAt(session.interpreter(), file.parent_path());
                runCSharp(session, terminal, cell.source, title);
            } else if (std::string value = CellRun(session, terminal, cell.source, title).run(file.parent_path());
                       !value.empty()) {
                terminal.Terminal::printed(value + '\n', false);
                cell.addValue(std::move(value));
            }
            terminal.drawFigures();
        } catch (const Error& error) {
            cell.addError(error);
            throw;
        }
    }
}

bool wasEditedMeanwhile(const Notebook& book, const RunOptions& options) {
    std::error_code missing;
    return std::filesystem::equivalent(FilePath(options.file), FilePath(options.output), missing) &&
           io::readFile(options.file) != book.stored;
}

FilePath unusedNameBeside(const FilePath& file) {
    for (int number = 2;; ++number) {
        if (auto name = file.parent_path() / fmt::format("{}-{}.ipynb", file.stem().string(), number); !exists(name)) {
            return name;
        }
    }
}

} // namespace

void NotebookTerminal::figureShown(const std::shared_ptr<const pyplot::Figure>& figure) {
    if (!cell || !keepsFigures) {
        return;
    }
    for (auto& [place, earlier] : figures_) {
        if (earlier->identity == figure->identity) {
            earlier = figure;
            return;
        }
    }
    figures_[cell->outputs.size()] = figure;
    cell->addPicture({});
}

void NotebookTerminal::outputCleared() {
    figures_.clear();
    if (cell) {
        cell->outputs.clear();
    }
}

void NotebookTerminal::drawFigures() {
    constexpr double mostPixels = 4000;
    for (const auto& [place, figure] : std::exchange(figures_, {})) {
        notebook::Bundle& content = cell->outputs[place].content;
        auto bounded = std::make_shared<pyplot::Figure>(*figure);
        for (double* inches : {&bounded->width, &bounded->height}) {
            *inches = std::clamp(*inches, 1.0, mostPixels / pyplot::FigureFile().dotsPerInch);
        }
        if (const auto error = failureOf([&] { content["image/png"] = layOutWithModule(bounded, {})(); })) {
            content.erase("image/png");
            Terminal::printed(wordError(*error) + '\n', true);
        }
    }
}

void runNotebook(Session& session, NotebookTerminal& terminal, const RunOptions& options) {
    if (!options.output.empty() && notebook::formatOf(options.output) != Notebook::Format::Jupyter) {
        throw Error("ValueError", Text("--output takes a name that ends in .ipynb, not {}.", options.output));
    }
    Notebook book = notebook::readNotebook(options.file);
    // Opened first, so that a long run does not end in finding that it cannot be written.
    std::optional<io::AtomicFile> output;
    if (!options.output.empty()) {
        output.emplace(options.output);
        terminal.keepsFigures = true;
    }
    for (Cell& cell : book.cells) {
        cell.outputs.clear();
        cell.runNumber.reset();
    }
    session.interpreter().setScriptFile(options.file);
    std::exception_ptr failure;
    try {
        runCells(book, session, terminal, absolute(FilePath(options.file)));
    } catch (...) {
        failure = std::current_exception();
    }
    terminal.drawFigures();
    terminal.cell = nullptr;
    if (output) {
        const std::atomic<bool> never = false;
        const StopScope unstoppable(never);
        if (wasEditedMeanwhile(book, options)) {
            const FilePath beside = unusedNameBeside(options.output);
            output.emplace(beside);
            terminal.Terminal::printed(
                fmt::format("{} changed during the run and is left as it is. The outputs are in {}.\n", options.file,
                            beside.string()),
                true);
        }
        output->write(bytesOf(book, Notebook::Format::Jupyter));
        output->commit();
    }
    if (failure) {
        std::rethrow_exception(failure);
    }
}

} // namespace td::cli
