#include "app/window/Workbench.h"

#include "app/window/ExportMenu.h"
#include "app/window/Header.h"
#include "app/window/PageStack.h"
#include "app/window/Panels.h"
#include "app/window/Preferences.h"
#include "app/window/StatusLine.h"
#include "app/window/appearance/Appearance.h"
#include "app/window/appearance/Zoom.h"
#include "app/window/document/DocumentMenu.h"
#include "app/window/document/NotebookMenu.h"
#include "app/window/help/Manual.h"
#include "app/window/worker/Worker.h"
#include "widgets/builder/ModelBuilder.h"
#include "widgets/code/CodeInbox.h"
#include "widgets/console/ConsolePanel.h"
#include "widgets/console/InputDialog.h"
#include "widgets/console/MistakeList.h"
#include "widgets/controls/Layouts.h"
#include "widgets/controls/Wording.h"
#include "widgets/datasets/DataSetsDialog.h"
#include "widgets/datasets/DownloadOffer.h"
#include "widgets/distributions/DistributionsPage.h"
#include "widgets/figures/FiguresPanel.h"
#include "widgets/files/Importer.h"
#include "widgets/graph/GraphForm.h"
#include "widgets/lessons/CoursePage.h"
#include "widgets/lessons/LessonPanel.h"
#include "widgets/model/ModelInbox.h"
#include "widgets/model/ModelPage.h"
#include "widgets/newtensor/NewTensorForm.h"
#include "widgets/notebook/NotebookPage.h"
#include "widgets/tensors/TensorsPage.h"
#include "widgets/train/TrainPage.h"
#include "widgets/train/ownloop/Watching.h"
#include "widgets/workspace/WorkspacePanel.h"

#include <QMainWindow>
#include <QMenuBar>
#include <QScrollArea>
#include <QTabBar>

namespace td {

Workbench::Workbench(QMainWindow& window, const Surroundings& surroundings)
    : QWidget(&window), link_(surroundings.document.worker()),
      notebook_(surroundings.document.notebookFile().notebook()), preferences_(surroundings.preferences),
      appearance_(surroundings.appearance),
      classroom_(new Classroom(surroundings.settingsFolder, preferences_.lessonsFolder(), this)),
      pages_(new PageStack([this](const QString& name) { return buildPage(name); })),
      workspace_(new WorkspacePanel(link_)), console_(new ConsolePanel(link_)), figures_(new FiguresPanel(link_)),
      lesson_(new LessonPanel(link_, *classroom_)),
      panels_(new Panels({pages_, workspace_, console_, figures_, lesson_})), status_(new StatusLine(link_)),
      documentMenu_(new DocumentMenu(surroundings.document, preferences_, window)),
      importer_(new Importer(link_, &window)) {
    documentMenu_->setParent(this);
    importer_->setParent(this);
    const auto onScreen = [this] {
        std::vector<Exportable> all = pages_->currentPage()->exportables();
        for (Exportable& figure : figures_->exportables()) {
            all.push_back(std::move(figure));
        }
        return all;
    };
    exportMenu_ = new ExportMenu(link_, onScreen, this);

    // Where a zoom above 150% leaves the panels less room than they need, they scroll instead of running off the
    // screen.
    auto* content = new QWidget;
    auto* column = flushLayout<QVBoxLayout>(content, 0);
    column->addWidget(new Header(link_, pages_->tabs(), exportMenu_));
    column->addWidget(panels_, 1);
    scroller_ = static_cast<QScrollArea*>(scrolling(content));
    scroller_->setObjectName("workbench");
    scroller_->setHorizontalScrollBarPolicy(Qt::ScrollBarAsNeeded);
    flushLayout<QVBoxLayout>(this, 0)->addWidget(scroller_);
    status_->addBeforeBackend(documentMenu_->savedMark());

    menuBar_ = makeMenuBar();
    connectPanels();
    connectFolding();
    connectFiles(surroundings.document);
    connectNotebook();
    connectDraft(surroundings.document.draft());
    console_->focusInput();
}

// The panels refer to the course, which would otherwise go before they do.
Workbench::~Workbench() {
    delete menuBar_;
    delete scroller_;
    delete status_;
}

QString Workbench::whyBusy() const {
    if (link_.state() != RunState::Idle) {
        return tr("The language and the theme cannot change while code runs. Let it finish, or press Stop.");
    }
    if (dataSets_ && dataSets_->isDownloading()) {
        return tr("The language and the theme cannot change during a download. Let it finish, or cancel it.");
    }
    return {};
}

void Workbench::takeOver(const Workbench& old) {
    lastCode_ = old.lastCode_;
    workspace_->takeOver(*old.workspace_);
    console_->takeOver(*old.console_);
    figures_->takeOver(*old.figures_);
    classroom_->progress().takeOver(old.classroom_->progress());
    lesson_->takeOver(*old.lesson_);
    panels_->toggleOf(lesson_)->setEnabled(!lesson_->lessonId().isEmpty());
    panels_->takeOver(*old.panels_);
    pages_->takeOver<NotebookPage>(*old.pages_, "notebook");
    pages_->takeOver<TensorsPage>(*old.pages_, "tensors");
    pages_->takeOver<DistributionsPage>(*old.pages_, "distributions");
    pages_->takeOver<ModelPage>(*old.pages_, "model");
    pages_->takeOver<TrainPage>(*old.pages_, "train");
    openPage(old.pages_->currentName());
    if (old.manual_ && old.manual_->isVisible()) {
        showManual();
    }
}

Page* Workbench::buildPage(const QString& name) {
    const auto followingLesson = [toggle = panels_->toggleOf(lesson_)]<class Kind>(Kind* page) -> Page* {
        page->setInLesson(toggle->isChecked());
        connect(toggle, &QAction::toggled, page, &Kind::setInLesson);
        return page;
    };
    if (name == "lessons") {
        auto* page = new CoursePage(link_, *classroom_);
        connect(page, &CoursePage::lessonChosen, this, &Workbench::openLesson);
        return page;
    }
    if (name == "notebook") {
        auto* page = new NotebookPage(link_, notebook_);
        connect(page, &NotebookPage::restartWanted, documentMenu_, &DocumentMenu::startNew);
        return page;
    }
    if (name == "tensors") {
        auto* page = new TensorsPage(link_);
        page->showVariable(workspace_->selected());
        connect(workspace_, &WorkspacePanel::selectionChanged, page, &TensorsPage::showVariable);
        connect(page, &TensorsPage::newTensorWanted, this, &Workbench::showNewTensorForm);
        return followingLesson(page);
    }
    if (name == "distributions") {
        return followingLesson(new DistributionsPage(link_));
    }
    if (name == "model") {
        auto* page = new ModelPage(link_);
        connect(page, &ModelPage::builderWanted, this, &Workbench::showModelBuilder);
        connect(lesson_, &LessonPanel::modelWanted, page, &ModelPage::showModelAfresh);
        connect(panels_->toggleOf(lesson_), &QAction::toggled, page, [page](bool isInLesson) {
            if (!isInLesson) {
                page->showModelAfresh({});
            }
        });
        return page;
    }
    return followingLesson(new TrainPage(link_));
}

void Workbench::connectPanels() {
    connect(workspace_, &WorkspacePanel::newTensorWanted, this, &Workbench::showNewTensorForm);
    connect(workspace_, &WorkspacePanel::opened, this, [this] { openPage("tensors"); });
    connect(workspace_, &WorkspacePanel::tensorMade, this, [this] {
        if (pages_->currentName() == "lessons") {
            openPage("tensors");
        }
    });
    connect(classroom_, &Classroom::courseChanged, this,
            [this] { preferences_.noteLessonsFolder(classroom_->teachersFolder()); });
    connect(lesson_, &LessonPanel::pageWanted, this, &Workbench::openPageOfStep);
    connect(lesson_, &LessonPanel::variableWanted, workspace_, &WorkspacePanel::select);
    connect(workspace_, &WorkspacePanel::announced, status_, &StatusLine::announce);
    connect(lesson_, &LessonPanel::closeWanted, this, [this] { panels_->setShown(lesson_, false); });
    connect(lesson_, &LessonPanel::lessonFinished, this, [this] {
        panels_->setShown(lesson_, false);
        openPage("lessons");
    });
    connect(console_, &ConsolePanel::errorShown, this, [this] { panels_->setShown(console_, true); });
    connect(&link_, &WorkspaceLink::refused, status_, &StatusLine::announce);
    connect(&appearance_, &Appearance::zoomed, this, [this](int percent) {
        status_->announce((canZoomWhileRunning() ? tr("Zoom: %1%") : tr("Zoom: %1% from the next start")).arg(percent));
    });
    DownloadOffer::serve(link_, publishedSets(), [this] { return preferences_.mirror(); }, this);
    InputDialog::serve(link_, this);
    whenOwnLoopRuns(link_, this, [this] { pageName() == "model" ? void() : openPage("train", "own-loop"); });
    connect(new ModelInbox(this), &ModelInbox::wanted, this, [this](const QString& model, qint64 testImage) {
        static_cast<ModelPage*>(pages_->built("model"))->showModel(model, testImage);
        openPage("model");
    });
    connect(&link_, &WorkspaceLink::figureShown, this,
            [this](const std::shared_ptr<const pyplot::Figure>&, SubmissionId from) {
                if (!link_.isOfCell(from)) {
                    panels_->setShown(figures_, true);
                }
            });
}

void Workbench::connectFiles(Document& document) {
    connect(&document, &Document::cameBack, this,
            [this] { status_->announce(tr("The variables of last time are back.")); });
    // Queued, so as to follow the restart that comes with any other workspace.
    connect(&document, &Document::cameBack, this, [this] { notebook_.continueRunNumbers(); }, Qt::QueuedConnection);
    connect(documentMenu_, &DocumentMenu::announced, status_, &StatusLine::announce);
    connect(documentMenu_, &DocumentMenu::noted, this, &Workbench::showNotice);
    connect(&preferences_, &Preferences::warned, this, &Workbench::showNotice);
    connect(&classroom_->progress(), &LessonProgress::warned, this, &Workbench::showNotice);
    connect(&document, &Document::gathering, this, [this](WindowContents& contents) {
        console_->store(contents);
        figures_->store(contents);
    });
    connect(documentMenu_, &DocumentMenu::replaced, this, [this](const WindowContents& contents) {
        console_->restore(contents);
        figures_->restore(contents);
        panels_->setShown(figures_, !contents.figures.empty());
        if (pages_->currentName() == "lessons" && !link_.variables().empty()) {
            openPage("tensors");
        }
    });
    connect(exportMenu_, &ExportMenu::saved, status_, &StatusLine::announce);
    connect(workspace_, &WorkspacePanel::importWanted, importer_, &Importer::chooseFile);
    connect(importer_, &Importer::imported, this, [this] { pages_->openSoon("tensors"); });
    connect(importer_, &Importer::noticed, this, &Workbench::showNotice);
    connect(importer_, &Importer::workspaceFound, documentMenu_, &DocumentMenu::open);
    connect(importer_, &Importer::notebookFound, documentMenu_, &DocumentMenu::open);
}

void Workbench::connectDraft(ConsoleDraft& draft) {
    connect(console_, &ConsolePanel::unsentCodeChanged, &draft, &ConsoleDraft::set);
    connect(&draft, &ConsoleDraft::found, this, [this](const QString& code) {
        panels_->setShown(console_, true);
        console_->offerDraft(code);
    });
}

void Workbench::connectNotebook() {
    const NotebookMenu* menu = &documentMenu_->notebookMenu();
    connect(pages_, &PageStack::opened, this,
            [this](const QString& name) { documentMenu_->setNotebookInFront(name == "notebook"); });
    connect(menu, &NotebookMenu::pageWanted, this, [this] { openPage("notebook"); });
    connect(menu, &NotebookMenu::announced, status_, &StatusLine::announce);
    connect(menu, &NotebookMenu::noted, this, [this](const QString& notice) { notebookPage().showNotice(notice); });
    connect(new CodeInbox(this), &CodeInbox::received, this, &Workbench::sendToNotebook);
    connect(&link_, &WorkspaceLink::started, this, [this](const Submission& submission) {
        lastCode_ = submission.origin == Origin::Cell ? lastCode_ : QString::fromStdString(submission.code);
    });
}

void Workbench::sendToNotebook(const QString& code) {
    openPage("notebook");
    notebookPage().addCode(code);
}

NotebookPage& Workbench::notebookPage() {
    return *static_cast<NotebookPage*>(pages_->built("notebook"));
}

QString Workbench::pageName() const {
    return pages_->currentName();
}

void Workbench::showEvent(QShowEvent* event) {
    if (!pages_->currentPage()) {
        openPage("lessons");
    }
    QWidget::showEvent(event);
}

void Workbench::openPage(const QString& name, const QString& view) {
    if (!pages_->open(name)) {
        showNotice(tr("There is no page called %1.").arg(name));
    } else if (!view.isEmpty() && !pages_->currentPage()->openView(view)) {
        showNotice(tr("This page has no view called %1.").arg(view));
    }
}

// Opening the Model page folds the console, which would hide what the step has just printed.
void Workbench::openPageOfStep(const QString& name, const QString& view) {
    const bool isOpen =
        name == "model" && pageName() == name && (view.isEmpty() || pages_->built(name)->openView(view));
    if (!isOpen) {
        openPage(name, view);
    }
}

void Workbench::openLesson(const QString& id) {
    const Lesson& lesson = classroom_->lessonCalled(id);
    if (lesson_->lessonId().toStdString() != lesson.id) { // notes on earlier work would only crowd the console
        console_->findChild<MistakeList*>()->dismissAll();
    }
    lesson_->open(lesson);
    panels_->toggleOf(lesson_)->setEnabled(true);
    panels_->setShown(lesson_, true);
}

void Workbench::showNotice(const QString& notice) {
    panels_->setShown(console_, true);
    console_->showNotice(notice);
}

void Workbench::showDataSets() {
    if (!dataSets_) {
        dataSets_ = new DataSetsDialog(link_, publishedSets(), preferences_.mirror(), this);
        connect(dataSets_, &DataSetsDialog::mirrorChanged, &preferences_, &Preferences::setMirror);
    }
    dataSets_->show();
    dataSets_->activateWindow();
}

// The console has the keyboard nearly always, so it counts only while something is typed there.
void Workbench::showManual() {
    QString place = pages_->currentName();
    if (const auto* tensors = qobject_cast<TensorsPage*>(pages_->currentPage())) {
        place += '/' + tensors->viewName();
    } else if (const auto* train = qobject_cast<TrainPage*>(pages_->currentPage())) {
        place += '/' + train->viewName();
    }
    const QWidget* focus = window()->focusWidget();
    if (console_->isAncestorOf(focus) && console_->holdsCode()) {
        place = "console";
    } else if (figures_->isAncestorOf(focus)) {
        place = "figures";
    }
    manual_ = manual_ ? manual_ : new Manual(appearance_.language(), this);
    manual_->presentFor(place);
}

void Workbench::showModelBuilder() {
    if (!builder_) {
        builder_ = new ModelBuilder(link_, this);
        connect(builder_, &ModelBuilder::created, this, [this](const std::string& name, bool isToBeTrained) {
            if (isToBeTrained) {
                openPage("train");
                static_cast<TrainPage*>(pages_->built("train"))->offerToTrain(name);
            } else {
                ModelInbox::show(*this, QString::fromStdString(name));
            }
        });
    }
    builder_->present();
}

void Workbench::showNewTensorForm() {
    if (!newTensor_) {
        newTensor_ = new NewTensorForm(link_, this);
        connect(newTensor_, &NewTensorForm::submitted, this, [this] { openPage("tensors"); });
    }
    newTensor_->present();
}

void Workbench::showGraphForm() {
    if (!graphForm_) {
        graphForm_ = new GraphForm(link_, this);
        connect(graphForm_, &GraphForm::ran, this, [this](const QString& lastStep) {
            workspace_->select(lastStep);
            openPage("tensors", "gradients");
        });
    }
    graphForm_->present();
}

} // namespace td
