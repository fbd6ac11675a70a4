#include "app/window/MainWindow.h"

#include "app/window/ExportMenu.h"
#include "app/window/PageStack.h"
#include "app/window/Panels.h"
#include "app/window/Preferences.h"
#include "app/window/StatusLine.h"
#include "app/window/document/DocumentMenu.h"
#include "app/window/worker/Worker.h"
#include "widgets/common/Layouts.h"
#include "widgets/common/Wording.h"
#include "widgets/console/ConsolePanel.h"
#include "widgets/console/ScriptFile.h"
#include "widgets/datasets/DataSetsDialog.h"
#include "widgets/devices/DevicePicker.h"
#include "widgets/distributions/DistributionsPage.h"
#include "widgets/figures/FiguresPanel.h"
#include "widgets/files/Importer.h"
#include "widgets/lessons/CoursePage.h"
#include "widgets/lessons/LessonPanel.h"
#include "widgets/newtensor/NewTensorForm.h"
#include "widgets/tensors/TensorsPage.h"
#include "widgets/train/TrainPage.h"
#include "widgets/train/ownloop/Watching.h"
#include "widgets/workspace/WorkspacePanel.h"

#include <QFileInfo>
#include <QScreen>
#include <QTabBar>

namespace td {

MainWindow::MainWindow(Document& document, const QString& settingsFolder)
    : link_(document.worker()), preferences_(new Preferences(link_, settingsFolder + "/settings.ini", this)),
      classroom_(new Classroom(settingsFolder, preferences_->lessonsFolder(), this)),
      pages_(new PageStack([this](const QString& name) { return buildPage(name); })),
      workspace_(new WorkspacePanel(link_)), console_(new ConsolePanel(link_)), figures_(new FiguresPanel(link_)),
      lesson_(new LessonPanel(link_, *classroom_)),
      panels_(new Panels({pages_, workspace_, console_, figures_, lesson_})), status_(new StatusLine(link_)),
      documentMenu_(new DocumentMenu(document, *preferences_, *this)) {
    const auto onScreen = [this] {
        std::vector<Exportable> all = pages_->currentPage()->exportables();
        for (Exportable& figure : figures_->exportables()) {
            all.push_back(std::move(figure));
        }
        return all;
    };
    exportMenu_ = new ExportMenu(link_, onScreen, this);

    auto* centre = new QWidget;
    auto* column = flushLayout<QVBoxLayout>(centre, 0);
    column->addWidget(makeHeader());
    column->addWidget(panels_, 1);
    setCentralWidget(centre);
    setStatusBar(status_);
    status_->addBeforeBackend(documentMenu_->savedMark());
    setContextMenuPolicy(Qt::NoContextMenu);
    resize(usualSize.boundedTo(screen()->availableSize()));

    addImporter();
    addFileMenu();
    addEditMenu();
    addViewMenu();
    addLessonsMenu();
    addHelpMenu();
    connectPanels();
    console_->setFocus();
}

// The panels refer to the course, which would otherwise go before they do.
MainWindow::~MainWindow() {
    delete centralWidget();
}

Page* MainWindow::buildPage(const QString& name) {
    if (name == "lessons") {
        auto* page = new CoursePage(link_, *classroom_);
        connect(page, &CoursePage::lessonChosen, this, &MainWindow::openLesson);
        return page;
    }
    if (name == "tensors") {
        auto* page = new TensorsPage(link_);
        page->showVariable(workspace_->selected());
        connect(workspace_, &WorkspacePanel::selectionChanged, page, &TensorsPage::showVariable);
        connect(page, &TensorsPage::newTensorWanted, this, &MainWindow::showNewTensorForm);
        return page;
    }
    if (name == "distributions") {
        return new DistributionsPage(link_);
    }
    return new TrainPage(link_);
}

QWidget* MainWindow::makeHeader() {
    auto* dialects = new ToggleRow;
    dialects->add("PyTorch", "torchDialect"); // in the order of Dialect
    dialects->add("TensorFlow", "tfDialect");
    dialects->setToolTip(tr("The framework in which forms, lessons and experiments write their code"));
    dialects->setCurrent(static_cast<int>(link_.dialect()));
    connect(dialects, &ToggleRow::currentChanged, this,
            [this](int index) { link_.setDialect(static_cast<Dialect>(index)); });
    connect(&link_, &WorkspaceLink::dialectChanged, dialects,
            [dialects](Dialect dialect) { dialects->setCurrent(static_cast<int>(dialect)); });
    QPushButton* exportButton = plainButton(tr("Export"), "export");
    setRole(exportButton, "menu");
    exportButton->setMenu(exportMenu_);

    auto* header = new QFrame;
    setRole(header, "header");
    header->setFixedHeight(43);
    auto* row = flushLayout<QHBoxLayout>(header, 6);
    row->setContentsMargins(10, 0, 10, 0);
    row->addWidget(pages_->tabs(), 0, Qt::AlignBottom);
    row->addStretch();
    row->addWidget(captionLabel(tr("Code as")));
    row->addWidget(dialects);
    row->addSpacing(12);
    row->addWidget(captionLabel(tr("Device")));
    row->addWidget(new DevicePicker(link_));
    row->addSpacing(12);
    row->addWidget(exportButton);
    return header;
}

void MainWindow::connectPanels() {
    connect(workspace_, &WorkspacePanel::newTensorWanted, this, &MainWindow::showNewTensorForm);
    connect(workspace_, &WorkspacePanel::opened, this, [this] { openPage("tensors"); });
    connect(workspace_, &WorkspacePanel::tensorMade, this, [this] {
        if (pages_->currentName() == "lessons") {
            openPage("tensors");
        }
    });
    connect(classroom_, &Classroom::courseChanged, this,
            [this] { preferences_->noteLessonsFolder(classroom_->teachersFolder()); });
    connect(lesson_, &LessonPanel::pageWanted, this, &MainWindow::openPage);
    connect(lesson_, &LessonPanel::variableWanted, workspace_, &WorkspacePanel::select);
    connect(lesson_, &LessonPanel::closeWanted, this, [this] { panels_->setShown(lesson_, false); });
    connect(lesson_, &LessonPanel::lessonFinished, this, [this] {
        panels_->setShown(lesson_, false);
        openPage("lessons");
    });
    connect(console_, &ConsolePanel::errorShown, this, [this] { panels_->setShown(console_, true); });
    connect(documentMenu_, &DocumentMenu::announced, status_, &StatusLine::announce);
    connect(documentMenu_, &DocumentMenu::noted, this, &MainWindow::showNotice);
    connect(documentMenu_, &DocumentMenu::replaced, this, [this] {
        console_->clear();
        if (pages_->currentName() == "lessons" && !link_.variables().empty()) {
            openPage("tensors");
        }
    });
    connect(exportMenu_, &ExportMenu::saved, status_, &StatusLine::announce);
    connect(&link_, &WorkspaceLink::refused, status_, &StatusLine::announce);
    whenOwnLoopRuns(link_, this, [this] { openPage("train", "own-loop"); });
    connect(&link_, &WorkspaceLink::figureShown, this, [this] { panels_->setShown(figures_, true); });
}

void MainWindow::addImporter() {
    importer_ = new Importer(link_, this);
    connect(workspace_, &WorkspacePanel::importWanted, importer_, &Importer::chooseFile);
    connect(importer_, &Importer::imported, this, [this] { openPage("tensors"); });
    connect(importer_, &Importer::noticed, this, &MainWindow::showNotice);
    connect(importer_, &Importer::workspaceFound, this, &MainWindow::openWorkspace);
    connect(importer_, &Importer::scriptFound, this, &MainWindow::openScriptOrSayWhy);
}

void MainWindow::openScriptOrSayWhy(const QString& path) {
    try {
        openScript(path);
    } catch (const Error& error) {
        showNotice(wordedBriefly(error));
    }
}

void MainWindow::showEvent(QShowEvent* event) {
    if (!pages_->currentPage()) {
        openPage("lessons");
    }
    QMainWindow::showEvent(event);
}

void MainWindow::openPage(const QString& name, const QString& view) {
    if (!pages_->open(name)) {
        showNotice(tr("There is no page called %1.").arg(name));
    } else if (!view.isEmpty() && !pages_->currentPage()->openView(view)) {
        showNotice(tr("This page has no view called %1.").arg(view));
    }
}

void MainWindow::openLesson(const QString& id) {
    lesson_->open(classroom_->lessonCalled(id));
    panels_->toggleOf(lesson_)->setEnabled(true);
    panels_->setShown(lesson_, true);
}

void MainWindow::openScript(const QString& path) {
    const QString code = readScriptFile(path);
    panels_->setShown(console_, true);
    console_->offerScript(code, QFileInfo(path).fileName());
    if (pages_->currentName() == "lessons") {
        openPage("tensors");
    }
}

void MainWindow::openWorkspace(const QString& path) {
    documentMenu_->open(path);
}

void MainWindow::useRememberedData() {
    preferences_->useRememberedData([this](const Error& error) {
        showNotice(tr("The data folder of last time cannot be read, so the built-in sample is in use.") + '\n' +
                   wordedBriefly(error));
    });
}

void MainWindow::useDataThisTime(const QString& folder, const WorkspaceLink::Failure& failure) {
    preferences_->useDataWithoutRemembering(folder, failure);
}

void MainWindow::showNotice(const QString& notice) {
    panels_->setShown(console_, true);
    console_->showNotice(notice);
}

void MainWindow::showDataSets() {
    if (!dataSets_) {
        dataSets_ = new DataSetsDialog(link_, publishedSets(), preferences_->mirror(), this);
        connect(dataSets_, &DataSetsDialog::mirrorChanged, preferences_, &Preferences::setMirror);
    }
    dataSets_->show();
    dataSets_->activateWindow();
}

void MainWindow::showNewTensorForm() {
    if (!newTensor_) {
        newTensor_ = new NewTensorForm(link_, this);
        connect(newTensor_, &NewTensorForm::submitted, this, [this] { openPage("tensors"); });
    }
    newTensor_->present();
}

} // namespace td
