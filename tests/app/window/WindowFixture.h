#pragma once

#include "app/window/MainWindow.h"
#include "app/window/document/Document.h"
#include "app/window/worker/Worker.h"
#include "tests/support/TestProgram.h"

#include <QApplication>
#include <QTemporaryDir>

namespace td::test {

// The real window on the real workspace, with the mouse and keyboard of a user. Actions that start work also wait
// for it, unless they say otherwise. One that cannot be done fails the test, and ends the program.
class WindowFixture {
public:
    // Without a folder, it starts with no settings.
    explicit WindowFixture(const QString& settingsFolder = {});

    // The visible widget of that object name, in any window. Of several, the highest.
    template <class Widget = QWidget>
    Widget* find(const QString& name) {
        auto* widget = dynamic_cast<Widget*>(waitForWidget(name));
        require(widget, name + " is of another class");
        return widget;
    }
    static bool isShown(const QString& name) { return visibleWidget(name) != nullptr; }
    // Of a label, read-out, field, button or combo box.
    QString textOf(const QString& name);

    // These do not wait for code that they start.
    void click(const QString& name);
    void type(const QString& name, const QString& text); // in place of what it held
    void paste(const QString& name, const QString& text);
    void choose(const QString& comboName, const QString& startOfItem);
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}); // to the widget with the focus
    void start(const QString& code);
    void openWorkspace(const QString& path); // as File > Open does once the file is chosen

    void openPage(const QString& name);
    QString currentPage();
    // Clicks through the menu bar to the action with this object name or text.
    void useMenu(const QString& action);
    void run(const QString& code);
    void selectVariable(const QString& name);

    // Picks "stem.suffix" in the Export menu, and saves to `path`, by default in the scratch folder. Returns the path.
    QString exportAs(const QString& stem, const QString& suffix, QString path = {});
    void answerFileDialog(const QString& path);

    // Until the questions asked so far, and those that their answers lead to, are answered.
    void settle();
    void waitUntilIdle();
    static void waitFor(const std::function<bool()>& condition, const QString& what);

    QString transcript();
    // Null if there is none.
    const VariableSummary* variable(const std::string& name) const;
    static QByteArray contentOf(const QString& path);

    QTemporaryDir scratch;
    Worker link;
    const QString settings; // also holds the autosaves
    Document document;
    MainWindow window;

private:
    static void require(bool holds, const QString& what);
    static QWidget* visibleWidget(const QString& name);
    static QWidget* waitForWidget(const QString& name);
    QWidget* focusOn(const QString& name);
};

} // namespace td::test
