#pragma once

#include "widgets/export/PlotPane.h"

class QLabel;

namespace td {

class DataChoiceBar;
class DigitGallery;
class NumberGrid;
class WorkspaceLink;

// The data in use: a gallery by split, label and batch, with the pixel values, one-hot labels and class counts.
class DataBrowser : public Page {
    Q_OBJECT

public:
    explicit DataBrowser(WorkspaceLink& link);

    std::vector<Exportable> exportables() override;

private:
    QWidget* makeDetailsCard();
    void fetchLabels();
    void showChoice();
    // `position` counts in the gallery.
    void showImage(std::size_t position);
    void showOneHot(std::size_t position);
    QString nameOfImage(std::int64_t number) const;
    pyplot::Axes countsPlot() const;

    WorkspaceLink& link_;
    DataChoiceBar* bar_;
    DigitGallery* gallery_;
    QLabel* shapes_;
    QLabel* chosenImage_;
    NumberGrid* pixels_;
    NumberGrid* oneHot_;
    PlotPane* counts_;
};

} // namespace td
