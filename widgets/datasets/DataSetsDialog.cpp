#include "widgets/datasets/DataSetsDialog.h"

#include "engine/base/Memory.h"
#include "engine/io/DataSetNames.h"
#include "engine/session/DataSource.h"
#include "widgets/controls/Controls.h"
#include "widgets/controls/Layouts.h"
#include "widgets/controls/Wording.h"
#include "widgets/datasets/DownloadBar.h"
#include "widgets/export/FileChooser.h"
#include "widgets/link/WorkspaceLink.h"

#include <QLineEdit>

namespace td {

DataSetsDialog::DataSetsDialog(WorkspaceLink& link, std::vector<PublishedSet> sets, const QString& mirror,
                               QWidget* parent)
    : QDialog(parent), link_(link), sets_(std::move(sets)), inUse_(plainLabel({})), mirror_(new QLineEdit(mirror)),
      message_(new MessageLabel), bar_(new DownloadBar(message_)) {
    setObjectName("dataSetsDialog");
    setWindowTitle(tr("Data sets"));
    inUse_->setObjectName("dataInUse");
    inUse_->setWordWrap(true);
    message_->setObjectName("dataSetsMessage");
    mirror_->setObjectName("mirror");
    mirror_->setPlaceholderText(tr("Empty for the public mirrors"));
    QPushButton* sample = plainButton(tr("Use"), "useSample");
    QPushButton* folder = plainButton(tr("Folder…"), "chooseDataFolder");
    QPushButton* file = plainButton(tr("File…"), "chooseDataFile");
    QPushButton* close = primaryButton(tr("Close"), "closeDataSets");

    auto* column = new QVBoxLayout(this);
    column->setSpacing(cardGap);
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->addStrut(600);
    column->addWidget(inUse_);
    column->addWidget(makeRow(tr("Built-in MNIST sample"), tr("5,000 digits, quick to train on."), {sample}));
    for (const PublishedSet& set : sets_) {
        QPushButton* button = setButtons_.emplace_back(plainButton({}, "get-" + set.id));
        column->addWidget(makeRow(QString::fromStdString(nameOf(set.kind)), set.description, {button}));
        connect(button, &QPushButton::clicked, this, [this, &set] {
            const FilePath atHand = fullSetFolderOf(set.kind);
            !atHand.empty() && !downloadIsDamaged_ ? use(toQString(atHand)) : startDownload(set);
        });
    }
    column->addWidget(makeRow(tr("A set on this computer"),
                              tr("Images as IDX files, an npz file, CIFAR’s batches, or CSV with the label first."),
                              {folder, file}));
    column->addWidget(labelledField(tr("Mirror to download from"), mirror_));
    column->addWidget(bar_);
    column->addWidget(message_);
    column->addWidget(close, 0, Qt::AlignRight);
    close->setDefault(true);

    const auto useChosen = [this](const QString& place) { use(place); };
    connect(sample, &QPushButton::clicked, this, [this] { use({}); });
    connect(folder, &QPushButton::clicked, this,
            [this, useChosen] { chooseFolder(this, tr("Choose the folder of a data set"), useChosen); });
    connect(file, &QPushButton::clicked, this, [this, useChosen] {
        chooseFileToOpen(this, tr("Choose a file of a data set"),
                         {tr("Data set"), "npz *.csv *.gz *ubyte *.tar *.bin *_batch*"}, useChosen);
    });
    connect(bar_, &DownloadBar::ended, this, [this](io::DataSetKind kind, bool arrived) {
        downloadIsDamaged_ = false;
        refresh();
        if (arrived) {
            use(toQString(downloadFolderOf(kind)));
        }
    });
    connect(close, &QPushButton::clicked, this, &QDialog::accept);
    connect(mirror_, &QLineEdit::editingFinished, this, [this] { emit mirrorChanged(mirror_->text().simplified()); });
    connect(&link, &WorkspaceLink::dataChanged, this, &DataSetsDialog::refresh);
    connect(&link, &WorkspaceLink::refused, this, [this](const QString& why) {
        refresh();
        message_->showWarning(why);
    });
    refresh();
}

bool DataSetsDialog::isDownloading() const {
    return bar_->isDownloading();
}

void DataSetsDialog::done(int result) {
    bar_->cancel();
    QDialog::done(result);
}

QWidget* DataSetsDialog::makeRow(const QString& name, const QString& description,
                                 std::initializer_list<QPushButton*> buttons) {
    auto* words = new QVBoxLayout;
    words->setSpacing(2);
    words->addWidget(headingLabel(name));
    words->addWidget(captionLabel(description));
    auto* row = new QHBoxLayout;
    row->addLayout(words, 1);
    for (QPushButton* button : buttons) {
        button->setAutoDefault(false);
        button->setAccessibleDescription(name);
        row->addWidget(button);
    }
    auto* card = new Card;
    card->body()->addLayout(row);
    return card;
}

void DataSetsDialog::startDownload(const PublishedSet& set) {
    const QString setting = mirror_->text().simplified();
    emit mirrorChanged(setting);
    bar_->start(set, setting);
    refresh();
}

void DataSetsDialog::use(const QString& place) {
    message_->dismiss();
    inUse_->setText(tr("Reading…"));
    link_.useDataFolder(place, this, [this, place](const Error& error) {
        downloadIsDamaged_ = place.startsWith(toQString(downloadFolderOf(io::DataSetKind::Mnist).parent_path()));
        refresh();
        message_->showError(error);
    });
}

void DataSetsDialog::refresh() {
    const DataSummary& data = link_.data();
    inUse_->setText(tr("In use: %1, with %2 training and %3 test images in %4 classes.")
                        .arg(data.folder.empty() ? tr("the built-in sample") : QString::fromStdString(data.name),
                             wordedCount(data.trainCount), wordedCount(data.testCount),
                             wordedCount(std::ssize(data.classNames))));
    for (std::size_t each = 0; each < sets_.size(); ++each) {
        const std::string size = memory::describeBytes(static_cast<double>(sets_[each].packedBytes()));
        setButtons_[each]->setText(!fullSetFolderOf(sets_[each].kind).empty() && !downloadIsDamaged_
                                       ? tr("Use")
                                       : tr("Download %1").arg(QString::fromStdString(size)));
        setButtons_[each]->setEnabled(!isDownloading());
    }
    mirror_->setEnabled(!isDownloading());
}

} // namespace td
