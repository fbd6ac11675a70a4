#pragma once

#include "engine/session/archive/WindowContents.h"
#include "widgets/controls/Page.h"

#include <deque>
#include <memory>

class QComboBox;
class QLabel;
class QPushButton;

namespace td {

class PlotPane;
class WorkspaceLink;
namespace pyplot {
struct Figure;
}

// Shows what scripts draw with pyplot, and keeps the earlier figures.
class FiguresPanel : public Page {
    Q_OBJECT

public:
    explicit FiguresPanel(WorkspaceLink& link, QWidget* parent = nullptr);

    // The figure that is shown.
    std::vector<Exportable> exportables() override;
    void takeOver(const FiguresPanel& old);
    void store(WindowContents& contents) const;
    // After the workspace has been replaced.
    void restore(const WindowContents& contents);

private:
    // In place of its earlier picture, or of one that clear_output has dismissed; otherwise as a new one.
    void receive(const std::shared_ptr<const pyplot::Figure>& figure);
    void add(const std::shared_ptr<const pyplot::Figure>& figure);
    void remove(int index);
    void showChosen();

    std::deque<std::shared_ptr<const pyplot::Figure>> figures_; // in the order of the chooser's items
    std::deque<std::uint64_t> shownByRun_; // identities, since the running code began or cleared its output
    std::deque<std::uint64_t> cleared_;
    int figuresSeen_ = 0;
    QComboBox* chooser_;
    QPushButton* earlier_;
    QPushButton* later_;
    QPushButton* export_;
    QPushButton* remove_;
    QLabel* emptyWords_;
    PlotPane* plot_ = nullptr; // made with the first figure
};

} // namespace td
