#pragma once

#include "widgets/link/WorkspaceLink.h"

#include <QMainWindow>

namespace td {

class Classroom;
class ConsolePanel;
class DataSetsDialog;
class Document;
class DocumentMenu;
class ExportMenu;
class Importer;
class LessonPanel;
class NewTensorForm;
class Page;
class PageStack;
class Panels;
class Preferences;
class StatusLine;
class WorkspacePanel;

// Puts the pages and panels together, and passes on what one of them asks of another.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    static constexpr QSize usualSize{1360, 820};

    // Settings and the learner's progress are kept in `settingsFolder`.
    MainWindow(Document& document, const QString& settingsFolder);
    ~MainWindow() override;

    // `view` names one of the page's views or experiments.
    void openPage(const QString& name, const QString& view = {});
    // By id, or by number from 1. Throws an Error if there is no such lesson.
    void openLesson(const QString& id);
    // Shows a .py file in the console without running it. Throws an Error if it cannot be read.
    void openScript(const QString& path);

    // Opens a .tdw file, after asking about unsaved changes.
    void openWorkspace(const QString& path);

    void useRememberedData();
    void useDataThisTime(const QString& folder, const WorkspaceLink::Failure& failure);

    void showNotice(const QString& notice);

protected:
    void showEvent(QShowEvent* event) override;

private:
    Page* buildPage(const QString& name);
    QWidget* makeHeader();
    void connectPanels();
    void addImporter();
    void openScriptOrSayWhy(const QString& path);
    void showNewTensorForm();
    void showDataSets();

    // In Menus.cpp.
    void addFileMenu();
    void addEditMenu();
    void addViewMenu();
    void addLessonsMenu();
    void addHelpMenu();

    WorkspaceLink& link_;
    Preferences* preferences_;
    Classroom* classroom_;
    PageStack* pages_;
    WorkspacePanel* workspace_;
    ConsolePanel* console_;
    Page* figures_;
    LessonPanel* lesson_;
    Panels* panels_;
    StatusLine* status_;
    DocumentMenu* documentMenu_;
    ExportMenu* exportMenu_;
    Importer* importer_ = nullptr;
    DataSetsDialog* dataSets_ = nullptr; // made when first wanted
    NewTensorForm* newTensor_ = nullptr; // made when first wanted
};

} // namespace td
