#pragma once

#include "engine/forms/GraphCode.h"
#include "widgets/link/WorkspaceLink.h"

#include <QDialog>

class QComboBox;
class QLineEdit;

namespace td {

class CodeView;
class GraphRows;
class MessageLabel;
class TensorPreview;

// Writes the code that builds a graph of placeholders, feeds it and runs it. It stays open, since the point of a graph
// is to be built once and fed again.
class GraphForm : public QDialog {
    Q_OBJECT

public:
    explicit GraphForm(WorkspaceLink& link, QWidget* parent = nullptr);

    void present();

signals:
    void ran(const QString& lastStep);

private:
    void review();
    void showProblem(const Error& error);
    void run();
    // Of the variables that the code builds, as they are now; empty if one is missing.
    std::vector<std::uint64_t> revisionsOf(const forms::GraphCode& code) const;

    WorkspaceLink& link_;
    GraphRows* rows_;
    QComboBox* dtype_;
    QLineEdit* resultName_;
    TensorPreview* preview_;
    CodeView* codeView_;
    MessageLabel* message_;
    QPushButton* run_;

    forms::GraphCode written_;
    std::string code_;
    SubmissionId submitted_ = 0;
    forms::GraphCode built_;
    std::vector<std::uint64_t> builtRevisions_;
};

} // namespace td
