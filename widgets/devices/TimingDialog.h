#pragma once

#include "engine/views/timing/MatmulTiming.h"

#include <QDialog>

class QPushButton;

namespace td {

class CodeView;
class MessageLabel;
class PlotPane;
class WorkspaceLink;
namespace pyplot {
struct Axes;
}

// Times a matrix product by size on the CPU and on the GPU, with the transfer apart. It measures whenever it is shown.
class TimingDialog : public QDialog {
    Q_OBJECT

public:
    explicit TimingDialog(WorkspaceLink& link, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void start();
    void measureNextSize();
    void conclude();
    void cancel();
    void setMeasuring(bool isMeasuring);
    pyplot::Axes chart() const;

    WorkspaceLink& link_;
    Dialect dialect_ = Dialect::Torch;
    std::vector<MatmulTiming> timings_;
    bool isMeasuring_ = false;
    PlotPane* plot_;
    CodeView* code_;
    MessageLabel* message_;
    QPushButton* measure_;
};

} // namespace td
