#pragma once

#include "widgets/lessons/TaskCard.h"

namespace td {

// A question that is answered in words, which a teacher scores. A model answer is offered once there is an answer.
class WrittenCard : public TaskCard {
    Q_OBJECT

public:
    WrittenCard(LessonRunner& runner, BlockPlace place);
};

} // namespace td
