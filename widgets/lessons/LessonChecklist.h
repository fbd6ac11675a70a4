#pragma once

#include "engine/lessons/Lesson.h"

#include <QListWidget>

#include <functional>

namespace td {

// The lessons of an assignment, to be ticked.
class LessonChecklist : public QListWidget {
public:
    LessonChecklist(std::vector<Lesson> lessons, const std::function<bool(const Lesson&)>& isTicked);

    std::vector<Lesson> ticked() const;
    std::vector<std::string> tickedIds() const;

    QSize sizeHint() const override { return {400, 150}; }

private:
    std::vector<Lesson> lessons_;
};

} // namespace td
