#pragma once

#include "engine/session/files/Import.h"
#include "widgets/link/WorkspaceLink.h"

#include <QDialog>
#include <QTimer>

#include <atomic>

class QComboBox;
class QLabel;
class QLineEdit;
class QProgressBar;
class QPushButton;

namespace td {

class FoundTensorList;
class MessageLabel;
class TablePane;

// Shows what a file holds, and submits the statement that loads it. The file is read on another thread, which closing
// the dialog stops. It deletes itself when it closes.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    ImportDialog(WorkspaceLink& link, const QString& path, FilePath copyFolder, QWidget* parent);
    ~ImportDialog() override;

signals:
    void submitted(td::SubmissionId id, const QStringList& notices);
    void workspaceFound(const QString& path);

private:
    struct Job {
        std::atomic<bool> isStopped = false;
        std::atomic<double> share = 0;
        files::FileSurvey survey;
        files::ImportCode code;
    };

    QWidget* makeNaming();
    void start(std::function<void(Job&)> work, void (ImportDialog::*finish)(const Job&));
    void setBusy(bool isBusy);
    void fetchEarlierCodes();
    void survey();
    void showSurvey(const Job& job);
    void showTableFindings(const io::TablePreview& table);
    std::vector<std::string> takenNames() const;
    std::vector<std::string> chosenNames() const;
    void confirmNames();
    void readWhole();
    void submit(const Job& job);

    WorkspaceLink& link_;
    const QString path_;
    files::ImportOrder order_;
    std::optional<files::FileSurvey> survey_;
    std::shared_ptr<Job> job_ = std::make_shared<Job>(); // the latest
    QTimer progressTimer_;
    QLabel* facts_;
    TablePane* table_;
    FoundTensorList* list_;
    QWidget* naming_;
    QLineEdit* name_;
    QComboBox* dtype_;
    MessageLabel* message_;
    QProgressBar* progress_;
    QPushButton* import_;
};

} // namespace td
