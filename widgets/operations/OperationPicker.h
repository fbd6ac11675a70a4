#pragma once

#include "engine/forms/operations/OperationForms.h"

#include <QFrame>

class QLineEdit;
class QTreeWidget;

namespace td {

// A pop-up list of the operations by family, which typing narrows.
class OperationPicker : public QFrame {
    Q_OBJECT

public:
    explicit OperationPicker(QWidget* button);

    // Opens under the button, with the code of `dialect`.
    void present(const std::vector<forms::OperationForm>& operations, Dialect dialect, const QString& current);

signals:
    void picked(const QString& name);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void list(const std::vector<forms::OperationForm>& operations, Dialect dialect);
    // Goes to the operation called `wanted`, or else to the best match.
    void narrow(const QString& wanted);
    void pickCurrent();

    QLineEdit* search_;
    QTreeWidget* tree_;
    QWidget* nothing_;
    std::optional<Dialect> listedIn_;
};

} // namespace td
