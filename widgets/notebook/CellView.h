#pragma once

#include "widgets/markdown/Markdown.h"
#include "widgets/notebook/OpenNotebook.h"

#include <QWidget>

namespace td {

class CodeEditor;
class MarkdownView;
class OutputArea;

// One cell on the page. It exists only while the cell is in sight or has typing to undo, so state belongs elsewhere.
class CellView : public QWidget {
    Q_OBJECT

public:
    CellView(OpenNotebook& notebook, CellPtr cell, QWidget* parent);

    const CellPtr& cell() const { return cell_; }
    // A cell that changes its kind gets a new view.
    bool suitsCell() const { return kind_ == cell_->data.kind; }
    // Null for a Text cell that has not been edited yet.
    CodeEditor* editor() const { return editor_; }

    void refreshSource();
    void refreshRun();
    // Places the parts. `room` is the height of the page.
    int heightAt(int width, int room);
    void setSelected(bool isSelected, bool isCurrent);
    // The colour of the bar beside the code while the cell is not the current one. Invalid for none.
    void setBarColour(const QColor& colour);

signals:
    void editorMade(td::CodeEditor* editor);
    void heightChanged();
    void pressed(bool extendsSelection);
    void editWanted();
    void undoWanted();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void showEditor();
    void showMarkdown();

    OpenNotebook& notebook_;
    const CellPtr cell_;
    const OpenNotebook::Kind kind_;
    CodeEditor* editor_ = nullptr;
    MarkdownView* markdown_ = nullptr;
    OutputArea* outputs_ = nullptr;
    std::string edited_;   // the source that the editor stands for
    QString editorText_;   // and how it reads there, which may differ in its line ends
    std::string rendered_; // the source that markdown_ shows
    SubmissionId underlinedRun_ = 0;
    int measuredWidth_ = 0; // 0 once anything has changed
    int measuredRoom_ = 0;
    QRect body_; // the code or the text
    bool isSelected_ = false;
    bool isCurrent_ = false;
    QColor barColour_;
};

// It refers to the cell.
markdown::Sources markdownSourcesOf(const notebook::Cell& cell, const QString& folder);

} // namespace td
