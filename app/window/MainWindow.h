#pragma once

#include "app/window/appearance/Appearance.h"
#include "widgets/link/WorkspaceLink.h"

#include <QMainWindow>

namespace td {

class Document;
class Preferences;
class Workbench;

// The frame around a Workbench, which it builds anew when the language or the theme changes.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    static constexpr QSize usualSize{1360, 820};

    // Settings and the learner's progress are kept in `settingsFolder`.
    MainWindow(Document& document, const QString& settingsFolder, const Look& forThisRun = {});
    ~MainWindow() override;

    // The size of the window and of its panels when it was last closed.
    void restoreLayout();

    // `view` names one of the page's views or experiments.
    void openPage(const QString& name, const QString& view = {});
    // By id, or by number from 1. Throws an Error if there is no such lesson.
    void openLesson(const QString& id);
    // The notebook of last time, and its page if that was in front.
    void comeBack();

    void useRememberedData();
    void useDataThisTime(const QString& folder, const WorkspaceLink::Failure& failure);

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void buildWorkbench();
    void rebuildAfter(const Appearance::Change& change);
    void resetLayout();
    void takeUsualSize();

    Document& document_;
    const QString settingsFolder_;
    const std::unique_ptr<Preferences> preferences_;
    Appearance appearance_;
    std::unique_ptr<Workbench> workbench_;
};

} // namespace td
