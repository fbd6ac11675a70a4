#pragma once

#include "widgets/link/WorkspaceLink.h"

#include <QPushButton>

class QDialog;
class QLabel;

namespace td {

// Chooses the device for new tensors and experiments. It looks for a GPU only when its menu opens, because that loads
// the driver.
class DevicePicker : public QPushButton {
    Q_OBJECT

public:
    explicit DevicePicker(WorkspaceLink& link, QWidget* parent = nullptr);

    // Opens the chart of the CPU's speed against the GPU's.
    QAction* timingAction() const { return timing_; }

private:
    QAction* addDevice(Device device);
    void lookForGpu();
    void showTiming();
    void showDevice(Device device);

    WorkspaceLink& link_;
    QAction* cpu_;
    QAction* gpu_;
    QLabel* aboutGpu_;
    QAction* timing_;
    QDialog* timingDialog_ = nullptr; // made when first wanted
};

} // namespace td
