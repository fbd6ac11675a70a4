#pragma once

class QWidget;

namespace td {

class Worker;

// "Run history again": shows the statements, and runs all of them or only the definitions once the learner agrees.
void offerToRunHistory(Worker& worker, QWidget* parent);

} // namespace td
