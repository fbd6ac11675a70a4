#include "widgets/lessons/LessonChecklist.h"

#include "widgets/controls/Controls.h"
#include "widgets/lessons/Classroom.h"

namespace td {

LessonChecklist::LessonChecklist(std::vector<Lesson> lessons, const std::function<bool(const Lesson&)>& isTicked)
    : lessons_(std::move(lessons)) {
    setObjectName("lessonsSet");
    setRole(this, "sheet");
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const Lesson& lesson : lessons_) {
        auto* row = new QListWidgetItem(numberedTitle(lesson), this);
        row->setCheckState(isTicked(lesson) ? Qt::Checked : Qt::Unchecked);
        if (!currentItem() && row->checkState() == Qt::Checked) {
            setCurrentItem(row);
        }
    }
}

std::vector<Lesson> LessonChecklist::ticked() const {
    std::vector<Lesson> lessons;
    for (int row = 0; row < count(); ++row) {
        if (item(row)->checkState() == Qt::Checked) {
            lessons.push_back(lessons_[row]);
        }
    }
    return lessons;
}

std::vector<std::string> LessonChecklist::tickedIds() const {
    std::vector<std::string> ids;
    for (const Lesson& lesson : ticked()) {
        ids.push_back(lesson.id);
    }
    return ids;
}

} // namespace td
