#pragma once

#include "widgets/datasets/PublishedSets.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QPushButton;

namespace td {

class DownloadBar;
class MessageLabel;
class WorkspaceLink;

// Downloads a published data set when asked to, and switches to it or to a set of the learner's own.
class DataSetsDialog : public QDialog {
    Q_OBJECT

public:
    DataSetsDialog(WorkspaceLink& link, std::vector<PublishedSet> sets, const QString& mirror, QWidget* parent);

    bool isDownloading() const;
    // Closing cancels a download.
    void done(int result) override;

signals:
    void mirrorChanged(const QString& mirror);

private:
    QWidget* makeRow(const QString& name, const QString& description, std::initializer_list<QPushButton*> buttons);
    void startDownload(const PublishedSet& set);
    void use(const QString& place);
    void refresh();

    WorkspaceLink& link_;
    const std::vector<PublishedSet> sets_;
    std::vector<QPushButton*> setButtons_;
    QLabel* inUse_;
    QLineEdit* mirror_;
    MessageLabel* message_;
    DownloadBar* bar_;
    bool downloadIsDamaged_ = false; // so it is offered again, which fetches only the damaged files
};

} // namespace td
