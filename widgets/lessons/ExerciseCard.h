#pragma once

#include "widgets/lessons/TaskCard.h"

namespace td {

class CodeView;
struct Verdict;

// A task, an editor for the answer, and its check, hints and solution.
class ExerciseCard : public TaskCard {
    Q_OBJECT

public:
    ExerciseCard(LessonRunner& runner, BlockPlace place);
    ~ExerciseCard() override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QLayout* makeButtons();
    void check();
    void cancelCheck();
    void setChecking(bool isChecking);
    void showVerdict(const QString& answer, const Verdict& verdict);
    void revealMore();
    void showHelpSeen();

    WorkspaceLink& link_;
    std::vector<std::string> hints_;
    CodeView* editor_;
    QLabel* inputs_;
    QPushButton* check_;
    QPushButton* help_;
    QVBoxLayout* helpSeen_;
    bool isChecking_ = false;
};

} // namespace td
