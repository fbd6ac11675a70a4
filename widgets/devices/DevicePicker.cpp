#include "widgets/devices/DevicePicker.h"

#include "engine/backend/Loader.h"
#include "widgets/controls/Controls.h"
#include "widgets/controls/Wording.h"
#include "widgets/devices/TimingDialog.h"

#include <QActionGroup>
#include <QMenu>
#include <QWidgetAction>

namespace td {

DevicePicker::DevicePicker(WorkspaceLink& link, QWidget* parent)
    : QPushButton(parent), link_(link), aboutGpu_(captionLabel(tr("Looking for a GPU…"))) {
    setObjectName("devicePicker");
    setAccessibleName(tr("Device"));
    setToolTip(tr("Where the form makes new tensors, and where experiments run"));
    setFocusPolicy(Qt::TabFocus);
    setRole(this, "menu");
    setMenu(new QMenu(this));
    auto* choices = new QActionGroup(this);
    cpu_ = choices->addAction(addDevice(Device::cpu()));
    gpu_ = choices->addAction(addDevice(Device::cuda()));
    gpu_->setEnabled(false);

    aboutGpu_->setObjectName("aboutGpu");
    aboutGpu_->setWordWrap(true);
    aboutGpu_->setAlignment(Qt::AlignTop);
    aboutGpu_->setContentsMargins(12, 2, 12, 4);
    aboutGpu_->setFixedSize(280, 56); // room for the answer, which comes while the menu is open
    auto* note = new QWidgetAction(this);
    note->setDefaultWidget(aboutGpu_);
    menu()->addAction(note);
    menu()->addSeparator();
    timing_ = menu()->addAction(tr("&Time the CPU against the GPU…"));
    timing_->setObjectName("view.timing");

    connect(timing_, &QAction::triggered, this, &DevicePicker::showTiming);
    connect(menu(), &QMenu::aboutToShow, this, &DevicePicker::lookForGpu);
    connect(&link, &WorkspaceLink::deviceChanged, this, &DevicePicker::showDevice);
    showDevice(link.device());
}

QAction* DevicePicker::addDevice(Device device) {
    QAction* action = menu()->addAction(QString::fromStdString(nameOf(device)));
    action->setObjectName(action->text());
    action->setCheckable(true);
    connect(action, &QAction::triggered, this, [this, device] { link_.setDevice(device); });
    return action;
}

void DevicePicker::lookForGpu() {
    link_.ask(
        this, "gpu", [](const Workspace&) { return backend::probeGpu(); },
        [this](const backend::GpuReport& report) {
            gpu_->setEnabled(report.state == backend::GpuState::Ready);
            const QString description = worded(report.description);
            aboutGpu_->setText(gpu_->isEnabled() ? description : tr("No GPU: %1").arg(description));
        });
}

void DevicePicker::showTiming() {
    if (!timingDialog_) {
        timingDialog_ = new TimingDialog(link_, window());
    }
    timingDialog_->show();
    timingDialog_->raise();
}

void DevicePicker::showDevice(Device device) {
    QAction* chosen = device.isCpu() ? cpu_ : gpu_;
    chosen->setChecked(true);
    setText(chosen->text());
}

} // namespace td
