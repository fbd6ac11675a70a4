#include "widgets/datasets/DataSetsDialog.h"

#include "engine/base/Memory.h"
#include "engine/io/DataSetNames.h"
#include "engine/session/DataSource.h"
#include "widgets/controls/Controls.h"
#include "widgets/controls/Layouts.h"
#include "widgets/controls/Wording.h"
#include "widgets/datasets/Download.h"
#include "widgets/export/FileChooser.h"
#include "widgets/link/WorkspaceLink.h"

#include <QLineEdit>
#include <QProgressBar>

namespace td {

DataSetsDialog::DataSetsDialog(WorkspaceLink& link, std::vector<PublishedSet> sets, const QString& mirror,
                               QWidget* parent)
    : QDialog(parent), link_(link), sets_(std::move(sets)), inUse_(plainLabel({})), mirror_(new QLineEdit(mirror)),
      progress_(new QProgressBar), progressWords_(captionLabel({})), progressRow_(makeProgressRow()),
      message_(new MessageLabel) {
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
            isDownloaded(set.kind) && !downloadIsDamaged_ ? use(toQString(downloadFolderOf(set.kind)))
                                                          : startDownload(set);
        });
    }
    column->addWidget(makeRow(tr("A set on this computer"),
                              tr("28 × 28 images as IDX files, mnist.npz, or CSV with the label first."),
                              {folder, file}));
    column->addWidget(labelledField(tr("Mirror to download from"), mirror_));
    column->addWidget(progressRow_);
    column->addWidget(message_);
    column->addWidget(close, 0, Qt::AlignRight);
    close->setDefault(true);

    const auto useChosen = [this](const QString& place) { use(place); };
    connect(sample, &QPushButton::clicked, this, [this] { use({}); });
    connect(folder, &QPushButton::clicked, this,
            [this, useChosen] { chooseFolder(this, tr("Choose the folder of a data set"), useChosen); });
    connect(file, &QPushButton::clicked, this, [this, useChosen] {
        chooseFileToOpen(this, tr("Choose a file of a data set"), {tr("Data set"), "npz *.csv *.gz *ubyte"}, useChosen);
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

DataSetsDialog::~DataSetsDialog() {
    cancelled_ = true;
}

void DataSetsDialog::done(int result) {
    cancelled_ = true;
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

QWidget* DataSetsDialog::makeProgressRow() {
    progress_->setObjectName("downloadProgress");
    progress_->setAccessibleName(tr("Download"));
    progress_->setTextVisible(false);
    QPushButton* cancel = plainButton(tr("Cancel"), "cancelDownload");
    connect(cancel, &QPushButton::clicked, this, [this] { cancelled_ = true; });
    auto* holder = new QWidget;
    auto* row = flushLayout<QHBoxLayout>(holder, cardGap);
    row->addWidget(progressWords_);
    row->addWidget(progress_, 1);
    row->addWidget(cancel);
    return holder;
}

void DataSetsDialog::startDownload(const PublishedSet& set) {
    const QString setting = mirror_->text().simplified();
    emit mirrorChanged(setting);
    const auto progress = [this](double share, const QString& host) {
        QMetaObject::invokeMethod(
            this,
            [this, share, host] {
                progress_->setValue(static_cast<int>(100 * share));
                progressWords_->setText(tr("%1% from %2").arg(progress_->value()).arg(host));
            },
            Qt::QueuedConnection);
    };
    isDownloading_ = true;
    cancelled_ = false;
    progress_->setValue(0);
    progressWords_->clear();
    message_->dismiss();
    refresh();
    const std::filesystem::path folder = downloadFolderOf(set.kind);
    background_.run([=, this] { download({set.files, mirrorsOf(set, setting), folder}, cancelled_, progress); },
                    [this, folder](const std::optional<Error>& failure) {
                        isDownloading_ = downloadIsDamaged_ = false;
                        refresh();
                        if (!failure) {
                            use(toQString(folder));
                        } else if (cancelled_) {
                            message_->showNote(tr("Cancelled. The files that arrived whole are kept for next time."));
                        } else {
                            message_->showError(*failure);
                        }
                    });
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
        setButtons_[each]->setText(isDownloaded(sets_[each].kind) && !downloadIsDamaged_
                                       ? tr("Use")
                                       : tr("Download %1").arg(QString::fromStdString(size)));
        setButtons_[each]->setEnabled(!isDownloading_);
    }
    mirror_->setEnabled(!isDownloading_);
    progressRow_->setVisible(isDownloading_);
}

} // namespace td
