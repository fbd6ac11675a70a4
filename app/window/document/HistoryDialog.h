#pragma once

#include <functional>
#include <string>
#include <vector>

class QWidget;

namespace td {

class Worker;

// "Run history again": shows the statements, and runs them once the learner agrees.
void offerToRunHistory(Worker& worker, QWidget* parent);

// "Trust the stored code": shows the source that came with the opened file, and calls `trust` if the learner agrees.
void offerToTrust(const std::vector<std::string>& sources, QWidget* parent, const std::function<void()>& trust);

} // namespace td
