#pragma once

#include "engine/lessons/classwork/ClassMarks.h"
#include "widgets/controls/Background.h"
#include "widgets/controls/Page.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;
class QTableWidget;
class QVBoxLayout;

namespace td {

class MessageLabel;

QTableWidget* readOnlySheet(const char* name, const QString& title);
// What is wrong with an answer: its stored feedback, or the lesson's reason against a choice.
QString feedbackFor(const LessonBlock& task, const std::string& answer, const std::string& stored);

// Students by tasks, beside the answer in the current cell. A written answer is scored there.
class ScoreSheet : public QWidget {
    Q_OBJECT

public:
    ScoreSheet(ClassMarks& marks, FilePath lessonsFolder);

    void showMarks();
    // Stores the score that is being typed. False if it cannot.
    bool keepScore();

signals:
    void scored();

private:
    struct Cell {
        std::size_t student;
        std::size_t task;
    };

    QWidget* makeDetails();
    void showRow(std::size_t student);
    void showCurrent();
    void showTask(std::size_t task, Dialect dialect);
    void goToUnscored();
    void saveAttachment(const char* name, const FileFormat& format);

    ClassMarks& marks_;
    const FilePath lessonsFolder_;
    std::optional<Cell> shown_;
    QTableWidget* table_;
    QLabel* who_;
    QVBoxLayout* task_;
    QPlainTextEdit* answer_;
    MessageLabel* feedback_;
    QLineEdit* score_;
    QWidget* scoring_ = nullptr;
    QLabel* outOf_;
    QPushButton* next_;
    Background background_;
};

} // namespace td
