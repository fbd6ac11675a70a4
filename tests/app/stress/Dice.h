#pragma once

#include <QPoint>
#include <QRandomGenerator>
#include <QRect>

#include <initializer_list>
#include <iterator>

namespace td::test {

// Seeded choices.
class Dice {
public:
    explicit Dice(quint32 seed) : generator_(seed) {}

    int between(int lowest, int highest) { return lowest + generator_.bounded(highest - lowest + 1); }
    bool chance(int percent) { return between(0, 99) < percent; }
    double upTo(double limit) { return generator_.bounded(limit); }

    // `choices` must not be empty.
    template <class Choices>
    auto oneOf(const Choices& choices) {
        return *std::next(std::begin(choices), between(0, static_cast<int>(std::size(choices)) - 1));
    }
    template <class Choice>
    Choice oneOf(std::initializer_list<Choice> choices) {
        return oneOf<std::initializer_list<Choice>>(choices);
    }

    QPoint pointIn(const QRect& area) {
        return {between(area.left(), area.right()), between(area.top(), area.bottom())};
    }

private:
    QRandomGenerator generator_;
};

} // namespace td::test
