#pragma once

#include "engine/views/trace/LineExplanation.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;

namespace td {

// A line of code with one sub-expression marked, and the controls that step through them.
class StepBar : public QWidget {
    Q_OBJECT

public:
    explicit StepBar(QWidget* parent = nullptr);

    void setExplanation(const trace::LineExplanation& explanation, int step);
    int step() const;
    void stepBy(int distance);

signals:
    void stepChanged();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void markStep();

    std::string code_;
    std::vector<std::pair<std::size_t, std::size_t>> spans_;
    QPushButton* back_;
    QComboBox* steps_;
    QPushButton* next_;
    QLabel* line_;
};

} // namespace td
