#include "app/window/MainWindow.h"

#include "app/window/Panels.h"
#include "app/window/Preferences.h"
#include "app/window/StatusLine.h"
#include "app/window/Workbench.h"
#include "app/window/document/Document.h"
#include "app/window/worker/Worker.h"
#include "widgets/controls/Wording.h"

#include <QDialog>
#include <QScreen>

namespace td {

MainWindow::MainWindow(Document& document, const QString& settingsFolder, const Look& forThisRun)
    : document_(document), settingsFolder_(settingsFolder),
      preferences_(std::make_unique<Preferences>(document.worker(), settingsFolder + "/settings.ini")),
      appearance_(*preferences_, forThisRun) {
    setContextMenuPolicy(Qt::NoContextMenu);
    resize(usualSize);
    buildWorkbench();
    connect(&appearance_, &Appearance::rebuildWanted, this, &MainWindow::rebuildAfter);
}

MainWindow::~MainWindow() = default;

void MainWindow::buildWorkbench() {
    auto fresh = std::make_unique<Workbench>(
        *this, Workbench::Surroundings{document_, *preferences_, appearance_, settingsFolder_});
    if (workbench_) {
        fresh->takeOver(*workbench_);
        qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    }
    workbench_ = std::move(fresh);
    setMenuBar(workbench_->menuBar());
    setStatusBar(workbench_->statusLine());
    setCentralWidget(workbench_.get());
    connect(workbench_.get(), &Workbench::layoutResetWanted, this, &MainWindow::resetLayout);
}

void MainWindow::rebuildAfter(const Appearance::Change& change) {
    if (const QString reason = workbench_->whyBusy(); !reason.isEmpty()) {
        workbench_->statusLine()->announce(reason);
        workbench_->showNotice(reason);
        return;
    }
    change();
    buildWorkbench();
    // A change of nothing sends fresh snapshots, which tell the new menus what can be undone.
    document_.worker().change(this, [](Workspace&) {}, [] {}, {});
}

void MainWindow::restoreLayout() {
    if (!restoreGeometry(preferences_->windowGeometry())) {
        takeUsualSize();
    }
    workbench_->panels().restore(preferences_->panels());
}

void MainWindow::resetLayout() {
    takeUsualSize();
    workbench_->panels().reset();
    preferences_->setLayout({}, {});
}

// On a small screen only the desktop knows how much room its title bar leaves.
void MainWindow::takeUsualSize() {
    constexpr QSize largestFrame(16, 56);
    const QSize size = usualSize.boundedTo(screen()->availableSize() - largestFrame);
    resize(size);
    setWindowState(size == usualSize ? Qt::WindowNoState : Qt::WindowMaximized);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    preferences_->setLayout(saveGeometry(), workbench_->panels().arrangement());
    preferences_->setEndedInNotebook(workbench_->pageName() == "notebook");
    QMainWindow::closeEvent(event);
}

void MainWindow::openPage(const QString& name, const QString& view) {
    workbench_->openPage(name, view);
}

void MainWindow::openLesson(const QString& id) {
    workbench_->openLesson(id);
}

void MainWindow::comeBack() {
    document_.notebookFile().comeBack(preferences_->lastNotebook());
    if (preferences_->endedInNotebook()) {
        openPage("notebook");
    }
}

void MainWindow::useRememberedData() {
    preferences_->useRememberedData([this](const Error& error) {
        workbench_->showNotice(tr("The data folder of last time cannot be read, so the built-in sample is in use.") +
                               '\n' + wordedBriefly(error));
    });
}

void MainWindow::useDataThisTime(const QString& folder, const WorkspaceLink::Failure& failure) {
    preferences_->useDataWithoutRemembering(folder, failure);
}

} // namespace td
