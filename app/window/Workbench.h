#pragma once

#include <QWidget>

class QMainWindow;
class QMenu;
class QMenuBar;
class QScrollArea;

namespace td {

class Appearance;
class Classroom;
class ConsoleDraft;
class ConsolePanel;
class DataSetsDialog;
class Document;
class DocumentMenu;
class ExportMenu;
class FiguresPanel;
class GraphForm;
class Filling;
class Importer;
class LessonPanel;
class Manual;
class ModelBuilder;
class NewTensorForm;
class NotebookPage;
class OpenNotebook;
class Page;
class PageStack;
class Panels;
class Preferences;
class StatusLine;
class WorkspaceLink;
class WorkspacePanel;

// All that the window shows, in one language and one theme. It puts the pages and panels together, and passes on what
// one of them asks of another.
class Workbench : public QWidget {
    Q_OBJECT

public:
    // What outlasts a workbench.
    struct Surroundings {
        Document& document;
        Preferences& preferences;
        Appearance& appearance;
        QString settingsFolder;
    };

    Workbench(QMainWindow& window, const Surroundings& surroundings);
    ~Workbench() override;

    // For the window to place. They go when the workbench does.
    QMenuBar* menuBar() const { return menuBar_; }
    StatusLine* statusLine() const { return status_; }
    Panels& panels() const { return *panels_; }

    // Why another workbench cannot take over now. Empty if one can.
    QString whyBusy() const;
    // Goes on from where the old one is, with all that the workspace does not hold.
    void takeOver(const Workbench& old);

    // As MainWindow's.
    void openPage(const QString& name, const QString& view = {});
    void openLesson(const QString& id);
    QString pageName() const;
    void showNotice(const QString& notice);

signals:
    void layoutResetWanted();

protected:
    void showEvent(QShowEvent* event) override;

private:
    Page* buildPage(const QString& name);
    void connectPanels();
    void connectFiles(Document& document);
    void connectDraft(ConsoleDraft& draft);
    void connectNotebook();
    NotebookPage& notebookPage();
    void sendToNotebook(const QString& code);
    void showDataSets();
    void showManual();
    void showModelBuilder();
    void showNewTensorForm();
    void showGraphForm();

    // In Folding.cpp.
    void connectFolding();
    void foldConsoleIfSpare();
    void openPageOfStep(const QString& name, const QString& view);
    void toggleFilling(QWidget* view);
    void toggleFillingByKey();
    void endFilling();

    // In Menus.cpp.
    QMenuBar* makeMenuBar();
    void fillFileMenu(QMenu* menu);
    void fillEditMenu(QMenu* menu);
    void fillViewMenu(QMenu* menu);
    QMenu* makeLessonsMenu();
    void fillHelpMenu(QMenu* menu);

    WorkspaceLink& link_;
    OpenNotebook& notebook_;
    Preferences& preferences_;
    Appearance& appearance_;
    Classroom* classroom_;
    PageStack* pages_;
    WorkspacePanel* workspace_;
    ConsolePanel* console_;
    FiguresPanel* figures_;
    LessonPanel* lesson_;
    Panels* panels_;
    StatusLine* status_;
    DocumentMenu* documentMenu_;
    Importer* importer_;
    ExportMenu* exportMenu_;
    Filling* filling_ = nullptr;
    Page* filledPage_ = nullptr; // a LargePlot, or the page that one of its own views fills
    QScrollArea* scroller_;
    QMenuBar* menuBar_;
    QString lastCode_; // that ran outside the notebook
    // These are made when first wanted.
    DataSetsDialog* dataSets_ = nullptr;
    Manual* manual_ = nullptr;
    ModelBuilder* builder_ = nullptr;
    NewTensorForm* newTensor_ = nullptr;
    GraphForm* graphForm_ = nullptr;
};

} // namespace td
