#include "app/window/Header.h"

#include "widgets/controls/Controls.h"
#include "widgets/controls/Layouts.h"
#include "widgets/devices/DevicePicker.h"
#include "widgets/link/WorkspaceLink.h"

namespace td {

Header::Header(WorkspaceLink& link, QWidget* pageTabs, QMenu* exportMenu)
    : captions_{captionLabel(tr("Code as")), captionLabel(tr("Device"))} {
    auto* dialects = new ToggleRow;
    dialects->add("PyTorch", "torchDialect"); // in the order of Dialect
    dialects->add("TensorFlow", "tfDialect");
    dialects->add("C#", "csharpDialect");
    constexpr int ofCSharp = 2;
    dialects->setToolTip(tr("The framework in which forms, lessons and experiments write their code"));
    const auto showChoice = [dialects, &link] {
        const QSignalBlocker quiet(dialects);
        dialects->setCurrent(link.language() == CodeLanguage::CSharp ? ofCSharp : static_cast<int>(link.dialect()));
    };
    showChoice();
    connect(dialects, &ToggleRow::currentChanged, this, [&link](int index) {
        index == ofCSharp ? link.setDialect(Dialect::Torch, CodeLanguage::CSharp)
                          : link.setDialect(static_cast<Dialect>(index));
    });
    connect(&link, &WorkspaceLink::dialectChanged, dialects, showChoice);
    QPushButton* exportButton = plainButton(tr("Export"), "export");
    setRole(exportButton, "menu");
    exportButton->setMenu(exportMenu);

    setRole(this, "header");
    setFixedHeight(43);
    auto* row = flushLayout<QHBoxLayout>(this, 6);
    row->setContentsMargins(10, 0, 10, 0);
    row->addWidget(pageTabs, 0, Qt::AlignBottom);
    row->addStretch();
    row->addWidget(captions_[0]);
    row->addWidget(dialects);
    row->addSpacing(12);
    row->addWidget(captions_[1]);
    row->addWidget(new DevicePicker(link));
    row->addSpacing(12);
    row->addWidget(exportButton);
}

int Header::widthOfCaptions() const {
    return captions_[0]->sizeHint().width() + captions_[1]->sizeHint().width() + 2 * layout()->spacing();
}

QSize Header::minimumSizeHint() const {
    return QFrame::minimumSizeHint() - QSize(captions_[0]->isHidden() ? 0 : widthOfCaptions(), 0);
}

void Header::resizeEvent(QResizeEvent* /*event*/) {
    const bool hasRoom = width() >= minimumSizeHint().width() + widthOfCaptions();
    for (QWidget* caption : captions_) {
        caption->setVisible(hasRoom);
    }
}

} // namespace td
