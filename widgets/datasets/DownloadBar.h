#pragma once

#include "widgets/controls/Background.h"
#include "widgets/datasets/PublishedSets.h"

#include <QWidget>

#include <atomic>

class QLabel;
class QProgressBar;

namespace td {

class MessageLabel;

// Downloads a set into the user's data folder. It is visible meanwhile, with the progress and a Cancel button.
class DownloadBar : public QWidget {
    Q_OBJECT

public:
    // `message` tells of a download that did not finish.
    explicit DownloadBar(MessageLabel* message);
    ~DownloadBar() override;

    // `mirror` is the user's setting.
    void start(const PublishedSet& set, const QString& mirror);
    void cancel() { cancelled_ = true; }
    bool isDownloading() const { return isDownloading_; }

signals:
    void ended(td::io::DataSetKind kind, bool arrived);

private:
    MessageLabel* message_;
    QProgressBar* progress_;
    QLabel* words_;
    bool isDownloading_ = false;
    std::atomic<bool> cancelled_ = false;
    Background background_; // last, so that its job ends before the rest goes
};

} // namespace td
