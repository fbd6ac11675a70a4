#pragma once

#include "engine/training/LineFit.h"

#include <QWidget>

#include <array>
#include <deque>

class QLabel;
class QSlider;

namespace td {

// Remembers the latest steps of a regression, lets the learner move among them, and writes one out in numbers.
class StepSheet : public QWidget {
    Q_OBJECT

public:
    // Where a step led, and the numbers that took it there. In each pair w comes before b.
    struct Step {
        std::int64_t number = 0;
        double loss = 0;
        std::array<double, 2> value{};
        double rate = 0;
        std::array<double, 2> gradient{};
        std::array<double, 2> move{};
        std::array<double, 2> mean{};
        std::array<double, 2> square{};

        FittedLine line() const { return {value[0], value[1]}; }
    };

    StepSheet();

    void begin(const ExperimentSettings& settings);
    // The newest step becomes the one looked at.
    void append(const WatchRow& row);
    void refresh();

    // Null before the first row.
    const Step* current() const { return steps_.empty() ? nullptr : &steps_[index_]; }
    bool isLookingBack() const { return index_ + 1 < steps_.size(); }
    // Returns whether there is a step there.
    bool moveBy(int offset);

signals:
    void moved();

protected:
    void showEvent(QShowEvent*) override { refresh(); }

private:
    QString workedOut() const;
    QStringList movesWorkedOut(const Step& before, const Step& step, std::size_t which) const;

    QSlider* slider_;
    QLabel* sheet_;
    std::deque<Step> steps_;
    std::size_t index_ = 0;
    QString criterion_;
    QString optimizer_;
    bool isScaled_ = false;
};

} // namespace td
