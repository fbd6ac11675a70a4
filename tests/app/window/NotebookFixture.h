#pragma once

#include "tests/app/window/WindowFixture.h"
#include "widgets/code/CodeEditor.h"
#include "widgets/notebook/CellList.h"

#include <QClipboard>

namespace td::test {

// The window, on its Notebook page.
class NotebookFixture : public WindowFixture {
public:
    explicit NotebookFixture(const QString& settingsFolder = {}) : WindowFixture(settingsFolder) {
        openPage("notebook");
    }

    CellList& list() { return *find<CellList>("cells"); }
    const td::notebook::Cell& cell(int index) const { return notebook.at(index)->data; }

    QStringList sources() const {
        QStringList all;
        for (const CellPtr& each : notebook.cells()) {
            all << QString::fromStdString(each->data.source);
        }
        return all;
    }

    // The plain text of all its outputs.
    QString outputOf(int index) const {
        QString text;
        for (const td::notebook::Output& output : cell(index).outputs) {
            text += QString::fromStdString(output.content.at("text/plain"));
        }
        return text;
    }

    // As QKeySequence reads them, such as "Esc, D, D". Shortcuts of the window get their chance.
    void keys(const QString& sequence) {
        for (const QString& one : sequence.split(", ")) {
            const QKeyCombination key = QKeySequence(one)[0];
            press(key.key(), key.keyboardModifiers());
        }
    }

    // In place of the current cell's source.
    void write(const QString& source) {
        list().edit(list().current())->selectAll();
        QApplication::clipboard()->setText(source);
        keys("Ctrl+V");
    }

    void writeCells(const QStringList& sources) {
        for (qsizetype index = 0; index < sources.size(); ++index) {
            index > 0 ? click("addCodeCell") : void();
            write(sources[index]);
        }
    }

    void runCell(const QString& source) {
        write(source);
        keys("Shift+Return");
        waitUntilIdle();
    }

    QString writeFile(const QString& name, const QByteArray& bytes) const {
        QFile file(scratch.filePath(name));
        return file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() ? file.fileName() : QString();
    }

    void open(const QString& path) {
        useMenu("file.open");
        answerFileDialog(path);
        waitFor([&] { return notebook.path() == path; }, path);
        window.activateWindow(); // as a desktop does when a dialog closes
        waitFor([this] { return window.isActiveWindow(); }, "the focus");
        settle();
    }

    void save() {
        useMenu("file.save");
        waitFor([this] { return !document.notebookFile().isSaving(); }, "the save");
    }

    OpenNotebook& notebook = document.notebookFile().notebook();
};

} // namespace td::test
