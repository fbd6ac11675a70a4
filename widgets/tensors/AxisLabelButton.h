#pragma once

#include "widgets/link/WorkspaceLink.h"

#include <QPushButton>

class QComboBox;

namespace td {

// "height" in the user's language; empty for what is no label.
QString wordedAxisLabel(const std::string& label);

// Opens a small form in which each axis of a variable can be called batch, height, width or channel.
class AxisLabelButton : public QPushButton {
    Q_OBJECT

public:
    explicit AxisLabelButton(WorkspaceLink& link);

    // It hides itself for what has no axes.
    void setVariable(const VariableSummary& variable);

signals:
    void labelsChanged();

private:
    void openForm(const std::vector<std::string>& labels);
    void store(const std::string& name, const std::vector<QComboBox*>& choices);

    WorkspaceLink& link_;
    std::string name_;
    std::vector<std::int64_t> shape_;
};

} // namespace td
