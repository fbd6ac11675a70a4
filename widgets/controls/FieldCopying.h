#pragma once

class QWidget;

namespace td {

// Gives the fields, lists, check boxes and edited code under `to` the values of those under `from`, as if the learner
// had set them in order. They are paired by object name, and those of one name by their order.
void copyFields(const QWidget& from, QWidget& to);

} // namespace td
