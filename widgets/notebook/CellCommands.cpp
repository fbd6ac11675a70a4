#include "widgets/notebook/CellCommands.h"

#include "engine/notebook/NotebookFiles.h"
#include "widgets/code/CodeEditor.h"
#include "widgets/notebook/CellList.h"
#include "widgets/notebook/CellRunner.h"
#include "widgets/notebook/CellView.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
#include <QRegularExpression>
#include <QTextBlock>

#include <algorithm>

namespace td {
namespace {

constexpr const char* copiedCellsType = "application/x-ipynb+json";

std::vector<notebook::Cell> cellsIn(const QMimeData& copied) {
    try {
        if (copied.hasFormat(copiedCellsType)) {
            return notebook::parseNotebook(copied.data(copiedCellsType).toStdString(),
                                           notebook::Notebook::Format::Jupyter, "")
                .cells;
        }
    } catch (const Error&) { // another program's: its text will do
    }
    if (copied.text().isEmpty()) {
        return {};
    }
    return {newCell(OpenNotebook::Kind::Code, copied.text().remove('\r').toStdString())};
}

} // namespace

int CellCommands::afterSelection() const {
    return list_.firstSelected() + list_.selectedCount();
}

void CellCommands::goTo(int index) {
    if (index >= 0) {
        list_.select(index, index);
        list_.leave();
    }
}

void CellCommands::runCells(int first, int count) {
    for (int index = first; index < first + count; ++index) {
        const CellPtr cell = notebook_.at(index);
        if (!cell->isText()) {
            runner_.run(cell);
        } else if (CellView* view = list_.viewOf(cell.get()); std::exchange(cell->showsSource, false) && view) {
            list_.setFocus();
            view->refreshSource();
        }
    }
    emit runBegun();
}

void CellCommands::runAndAdvance() {
    const int next = afterSelection();
    runCells(list_.firstSelected(), list_.selectedCount());
    if (next < notebook_.count()) {
        goTo(next);
    } else if (notebook_.count() > 1 || !notebook::isScript(notebook_.format())) {
        insertCell(next, false, true); // but a plain script is not turned into cells by running it
    }
    list_.followOutput();
}

// Blank lines stand for those above, so that an error names the line that the editor shows.
void CellCommands::runSelection() {
    QTextCursor cursor = list_.edit(list_.current())->textCursor();
    if (!cursor.hasSelection()) {
        cursor.movePosition(QTextCursor::StartOfBlock);
        cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
    }
    const QTextBlock first = cursor.document()->findBlock(cursor.selectionStart());
    const QString before = first.text().left(cursor.selectionStart() - first.position());
    QStringList lines =
        ((before.trimmed().isEmpty() ? before : QString()) + cursor.selectedText()).split(QChar::ParagraphSeparator);
    const auto leading = std::ranges::find_if(lines, [](const QString& line) { return !line.trimmed().isEmpty(); });
    if (leading == lines.end()) {
        return;
    }
    const QString indent = leading->left(leading->indexOf(leading->trimmed()));
    for (QString& line : lines) {
        line.remove(0, line.startsWith(indent) ? indent.size() : 0);
    }
    runner_.run(list_.currentCell(), (QString(first.blockNumber(), '\n') + lines.join('\n')).toStdString());
    emit runBegun();
}

void CellCommands::insertCell(int index, bool isText, bool edits) {
    notebook_.insert(index, {newCell(isText ? OpenNotebook::Kind::Text : OpenNotebook::Kind::Code)});
    edits ? void(list_.edit(index)) : goTo(index);
}

void CellCommands::copyCells() {
    notebook::Notebook copied;
    QStringList sources;
    for (int index = list_.firstSelected(); index < afterSelection(); ++index) {
        copied.cells.push_back(newCell(notebook_.at(index)->data.kind, notebook_.at(index)->data.source));
        copied.cells.back().attachments = notebook_.at(index)->data.attachments;
        sources << QString::fromStdString(copied.cells.back().source);
    }
    auto* data = new QMimeData;
    data->setText(sources.join("\n\n"));
    data->setData(copiedCellsType, QByteArray::fromStdString(notebook::bytesOf(copied, copied.format)));
    QGuiApplication::clipboard()->setMimeData(data);
}

void CellCommands::pasteCells(int index) {
    const QMimeData* copied = QGuiApplication::clipboard()->mimeData();
    std::vector<notebook::Cell> cells = copied ? cellsIn(*copied) : std::vector<notebook::Cell>();
    for (notebook::Cell& cell : cells) {
        cell.stored.clear(); // it holds the cell's id, which must be unique
    }
    if (const int count = static_cast<int>(cells.size()); count > 0) {
        notebook_.insert(index, std::move(cells));
        goTo(index + count - 1);
    }
}

void CellCommands::removeCells() {
    const int first = list_.firstSelected();
    notebook_.remove(first, list_.selectedCount());
    goTo(first);
}

void CellCommands::moveCells(int distance) {
    const int first = list_.firstSelected();
    const int count = list_.selectedCount();
    if (first + distance >= 0 && first + count + distance <= notebook_.count()) {
        notebook_.move(first, count, distance);
        list_.select(first + distance, first + distance + count - 1);
        list_.leave();
    }
}

void CellCommands::splitCell() {
    const int index = list_.current();
    const CodeEditor* editor = list_.openEditor(index);
    notebook_.setSource(*list_.currentCell(), editor->code().toStdString());
    notebook_.split(index, editor->code().left(editor->textCursor().position()).toStdString().size());
    list_.edit(index + 1)->moveCursor(QTextCursor::Start);
}

void CellCommands::mergeCells() {
    const int first = list_.firstSelected();
    if (const int count = std::max(2, list_.selectedCount()); first + count <= notebook_.count()) {
        notebook_.merge(first, count);
        goTo(first);
    }
}

void CellCommands::makeHeading(int level) {
    notebook_.setKind(list_.current(), 1, OpenNotebook::Kind::Text);
    CodeEditor* editor = list_.openEditor(list_.current());
    QTextCursor cursor(editor->document());
    cursor.setPosition(
        static_cast<int>(
            QString::fromStdString(list_.currentCell()->data.source).append('.').indexOf(QRegularExpression("[^# ]"))),
        QTextCursor::KeepAnchor);
    cursor.insertText(QString(level, '#') + ' ');
}

} // namespace td
