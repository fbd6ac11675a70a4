#pragma once

#include "plots/PlotExport.h"
#include "widgets/controls/Page.h"

#include <QDialog>

class QComboBox;
class QDoubleSpinBox;
class QPushButton;
class QSpinBox;

namespace td {

class MessageLabel;

// Asks for the size and resolution at which a plot is exported or copied. It deletes itself when it closes.
class PlotSizeDialog : public QDialog {
    Q_OBJECT

public:
    PlotSizeDialog(plots::PlotSize size, const std::vector<FileFormat>& formats, QWidget* parent);

signals:
    void exportWanted(td::plots::PlotSize size, const td::FileFormat& format);
    void copyWanted(td::plots::PlotSize size);

private:
    void showSizeInUnit();
    void review();

    plots::PlotSize size_;
    QComboBox* format_;
    QComboBox* unit_;
    QDoubleSpinBox* width_;
    QDoubleSpinBox* height_;
    QSpinBox* resolution_;
    MessageLabel* outcome_;
    QPushButton* copy_;
    QPushButton* export_;
};

} // namespace td
