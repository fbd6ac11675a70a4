#pragma once

#include "engine/session/files/Import.h"

#include <QTreeWidget>

namespace td {

// The tensors of a file that holds several, each with a tick and a variable's name that can be edited.
class FoundTensorList : public QTreeWidget {
    Q_OBJECT

public:
    explicit FoundTensorList(QWidget* parent = nullptr);

    // It suggests no name that is `taken`.
    void showTensors(const std::vector<files::FoundTensor>& tensors, std::vector<std::string> taken);
    // Empty for a tensor without a tick.
    std::vector<std::string> names() const;
};

} // namespace td
