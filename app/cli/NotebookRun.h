#pragma once

#include "app/cli/Commands.h"
#include "app/cli/Terminal.h"
#include "engine/notebook/NotebookFiles.h"

namespace td {
class Session;
}

namespace td::cli {

// Also gives what it prints to the cell that is running, if there is one.
class NotebookTerminal final : public Terminal {
public:
    void printed(std::string_view text, bool isNotice) override {
        Terminal::printed(text, isNotice);
        if (cell) {
            cell->addPrinted(text, isNotice);
        }
    }

    void figureShown(const std::shared_ptr<const pyplot::Figure>& figure) override;
    void outputCleared() override;
    // Only now, so that an animation costs its last frame.
    void drawFigures();

    notebook::Cell* cell = nullptr;
    bool keepsFigures = false;

private:
    std::map<std::size_t, std::shared_ptr<const pyplot::Figure>> figures_; // by their places among the cell's outputs
};

// Runs the code cells in order, up to the first error, which it throws once the output has been written.
void runNotebook(Session& session, NotebookTerminal& terminal, const RunOptions& options);

} // namespace td::cli
