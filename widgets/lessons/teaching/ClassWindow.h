#pragma once

#include "engine/lessons/classwork/ClassMarks.h"
#include "widgets/controls/Background.h"

#include <QDialog>

#include <atomic>

class QProgressBar;
class QPushButton;
class QStackedWidget;
class QTableWidget;

namespace td {

class MessageLabel;
class ScoreSheet;
class ToggleRow;

// Marks a folder of hand-ins, and shows the scores, the commonest wrong answers and the files that could not be taken.
// Closing it stops the marking, and deletes it.
class ClassWindow : public QDialog {
    Q_OBJECT

public:
    ClassWindow(MarkingSetup setup, std::vector<std::string> ids, FilePath handIns, QWidget* parent);
    ~ClassWindow() override;

private:
    void mark();
    void showMarks();
    void showSummary();
    void saveCsv();

    const MarkingSetup setup_;
    const std::vector<std::string> ids_;
    const FilePath handIns_;
    ClassMarks marks_;

    ToggleRow* views_;
    QStackedWidget* stack_;
    ScoreSheet* scores_;
    QTableWidget* mistakes_;
    QTableWidget* problems_;
    QPushButton* problemsView_;
    QProgressBar* progress_;
    MessageLabel* message_;
    QPushButton* again_;
    QPushButton* save_;
    std::atomic<bool> stop_ = false;
    Background background_;
};

} // namespace td
