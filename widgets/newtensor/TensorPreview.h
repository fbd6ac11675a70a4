#pragma once

#include "engine/forms/NewTensor.h"
#include "widgets/link/WorkspaceLink.h"

#include <QWidget>

class QLabel;

namespace td {

class ValuesGrid;

// What a form's code would make. Trying it out changes nothing in the workspace, not even the random numbers to come.
class TensorPreview : public QWidget {
    Q_OBJECT

public:
    explicit TensorPreview(WorkspaceLink& link, QWidget* parent = nullptr);

    void tryOut(const forms::TensorCode& written);
    void showNothing(const QString& why);

signals:
    void failed(const td::Error& error);

private:
    WorkspaceLink& link_;
    QLabel* caption_;
    QLabel* note_;
    ValuesGrid* grid_;
};

} // namespace td
