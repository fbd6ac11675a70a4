#include "widgets/train/DataChooser.h"

#include "widgets/common/Controls.h"
#include "widgets/common/FileChooser.h"
#include "widgets/common/Layouts.h"
#include "widgets/common/Wording.h"
#include "widgets/link/WorkspaceLink.h"

#include <QComboBox>
#include <QDir>

namespace td {

DataChooser::DataChooser(WorkspaceLink& link) : link_(link), chooser_(new QComboBox), summary_(captionLabel({})) {
    chooser_->setObjectName("dataChooser");
    chooser_->setAccessibleName(tr("Data"));
    chooser_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    summary_->setObjectName("dataSummary");
    summary_->setWordWrap(true);

    auto* layout = flushLayout<QVBoxLayout>(this, 3);
    layout->addWidget(captionLabel(tr("Data")));
    layout->addWidget(chooser_);
    layout->addWidget(summary_);

    connect(chooser_, &QComboBox::activated, this, &DataChooser::choose);
    connect(&link, &WorkspaceLink::dataChanged, this, &DataChooser::showData);
    showData();
}

void DataChooser::setUsesDigits(bool usesDigits) {
    usesDigits_ = usesDigits;
    showData();
}

void DataChooser::choose(int item) {
    if (item + 1 < chooser_->count()) {
        use(chooser_->itemData(item).toString());
        return;
    }
    showData();
    chooseFolder(this, tr("Choose the folder that holds the four MNIST files"),
                 [this](const QString& folder) { use(folder); });
}

void DataChooser::use(const QString& folder) {
    summary_->setText(tr("Reading…"));
    link_.useDataFolder(folder, this, [this](const Error& error) {
        showData();
        emit failed(error);
    });
}

void DataChooser::showData() {
    const DataSummary& data = link_.data();
    const QString folder = QString::fromStdString(data.folder);
    latestFolder_ = folder.isEmpty() ? latestFolder_ : folder;
    chooser_->clear();
    chooser_->addItem(tr("Built-in MNIST sample"), QString());
    if (!latestFolder_.isEmpty()) {
        chooser_->addItem(tr("Folder “%1”").arg(QDir(latestFolder_).dirName()), latestFolder_);
    }
    chooser_->addItem(tr("Choose a folder…"));
    chooser_->setCurrentIndex(folder.isEmpty() ? 0 : 1);
    chooser_->setToolTip(folder.isEmpty() ? QString() : "<p>" + folder.toHtmlEscaped() + "</p>");
    chooser_->setVisible(usesDigits_);
    summary_->setText(usesDigits_
                          ? tr("%1 training + %2 test").arg(wordedCount(data.trainCount), wordedCount(data.testCount))
                          : tr("Random points: y = 3x + 4, plus noise from [0, 1)"));
}

} // namespace td
