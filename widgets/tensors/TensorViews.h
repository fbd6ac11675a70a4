#pragma once

#include "widgets/tensors/TensorView.h"

namespace td {

// A tab of the Tensors page. Its view is built when it is first opened.
struct TensorViewEntry {
    QString name; // in lessons; its button's object name is this and "View"
    QString label;
    TensorView* (*build)(WorkspaceLink& link);
    // The tab is offered only for these variables.
    bool (*suits)(const VariableSummary& variable) = hasNumberCells;
};

// In the order of their tabs.
std::vector<TensorViewEntry> tensorViews();

} // namespace td
