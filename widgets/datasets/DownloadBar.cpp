#include "widgets/datasets/DownloadBar.h"

#include "engine/session/DataSource.h"
#include "widgets/controls/Controls.h"
#include "widgets/controls/Layouts.h"
#include "widgets/datasets/Download.h"

#include <QProgressBar>

namespace td {

DownloadBar::DownloadBar(MessageLabel* message)
    : message_(message), progress_(new QProgressBar), words_(captionLabel({})) {
    progress_->setObjectName("downloadProgress");
    progress_->setAccessibleName(tr("Download"));
    progress_->setTextVisible(false);
    QPushButton* button = plainButton(tr("Cancel"), "cancelDownload");
    connect(button, &QPushButton::clicked, this, &DownloadBar::cancel);
    auto* row = flushLayout<QHBoxLayout>(this, cardGap);
    row->addWidget(words_);
    row->addWidget(progress_, 1);
    row->addWidget(button);
    hide();
}

DownloadBar::~DownloadBar() {
    cancel();
}

void DownloadBar::start(const PublishedSet& set, const QString& mirror) {
    const auto progress = [this](double share, const QString& host) {
        QMetaObject::invokeMethod(
            this,
            [this, share, host] {
                progress_->setValue(static_cast<int>(100 * share));
                words_->setText(tr("%1% from %2").arg(progress_->value()).arg(host));
            },
            Qt::QueuedConnection);
    };
    isDownloading_ = true;
    cancelled_ = false;
    progress_->setValue(0);
    words_->clear();
    message_->dismiss();
    show();
    const FilePath folder = downloadFolderOf(set.kind);
    background_.run([=, this] { download({set.files, mirrorsOf(set, mirror), folder}, cancelled_, progress); },
                    [this, kind = set.kind](const std::optional<Error>& failure) {
                        isDownloading_ = false;
                        hide();
                        if (failure && cancelled_) {
                            message_->showNote(tr("Cancelled. The files that arrived whole are kept for next time."));
                        } else if (failure) {
                            message_->showError(*failure);
                        }
                        emit ended(kind, !failure);
                    });
}

} // namespace td
