#include "app/window/Header.h"

#include "widgets/controls/Controls.h"
#include "widgets/controls/Layouts.h"
#include "widgets/devices/DevicePicker.h"
#include "widgets/link/WorkspaceLink.h"

namespace td {

Header::Header(WorkspaceLink& link, QWidget* pageTabs, QMenu* exportMenu) {
    auto* dialects = new ToggleRow;
    dialects->add("PyTorch", "torchDialect"); // in the order of Dialect
    dialects->add("TensorFlow", "tfDialect");
    dialects->setToolTip(tr("The framework in which forms, lessons and experiments write their code"));
    dialects->setCurrent(static_cast<int>(link.dialect()));
    connect(dialects, &ToggleRow::currentChanged, this,
            [&link](int index) { link.setDialect(static_cast<Dialect>(index)); });
    connect(&link, &WorkspaceLink::dialectChanged, dialects,
            [dialects](Dialect dialect) { dialects->setCurrent(static_cast<int>(dialect)); });
    QPushButton* exportButton = plainButton(tr("Export"), "export");
    setRole(exportButton, "menu");
    exportButton->setMenu(exportMenu);

    setRole(this, "header");
    setFixedHeight(43);
    auto* row = flushLayout<QHBoxLayout>(this, 6);
    row->setContentsMargins(10, 0, 10, 0);
    row->addWidget(pageTabs, 0, Qt::AlignBottom);
    row->addStretch();
    row->addWidget(captionLabel(tr("Code as")));
    row->addWidget(dialects);
    row->addSpacing(12);
    row->addWidget(captionLabel(tr("Device")));
    row->addWidget(new DevicePicker(link));
    row->addSpacing(12);
    row->addWidget(exportButton);
}

} // namespace td
