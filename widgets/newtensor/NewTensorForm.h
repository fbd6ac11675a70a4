#pragma once

#include "engine/forms/NewTensor.h"
#include "widgets/link/WorkspaceLink.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLineEdit;

namespace td {

class CodeView;
class MessageLabel;
class RecipeFields;
class TensorPreview;

// Writes the statement that makes a tensor, and shows its code and its result while the fields are filled in.
// It leaves the main window usable.
class NewTensorForm : public QDialog {
    Q_OBJECT

public:
    explicit NewTensorForm(WorkspaceLink& link, QWidget* parent = nullptr);

    // Shows the form as it was left, but with an unused name.
    void present();

    void accept() override;

signals:
    void submitted();

private:
    QWidget* makeFields();
    void showRecipe();
    forms::TensorOrder order() const;
    void review();
    void showProblem(const Error& error);

    WorkspaceLink& link_;
    std::string code_;
    QComboBox* recipe_;
    MessageLabel* help_;
    RecipeFields* fields_;
    QLineEdit* name_;
    QComboBox* dtype_;
    QLineEdit* seed_;
    QCheckBox* trainable_;
    TensorPreview* preview_;
    CodeView* codeView_;
    MessageLabel* message_;
    QPushButton* create_;
};

} // namespace td
