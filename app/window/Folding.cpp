#include "app/window/PageStack.h"
#include "app/window/Panels.h"
#include "app/window/StatusLine.h"
#include "app/window/Workbench.h"
#include "widgets/console/ConsolePanel.h"
#include "widgets/controls/Filling.h"
#include "widgets/export/PlotPane.h"
#include "widgets/figures/FiguresPanel.h"
#include "widgets/figures/LargePlot.h"
#include "widgets/lessons/LessonPanel.h"
#include "widgets/workspace/WorkspacePanel.h"

#include <QAction>

// What is not in use makes room for the page, and the page for one of its views.
namespace td {

void Workbench::connectFolding() {
    filling_ = new Filling(this);
    // Queued, since it deletes the card whose button or double click asked for it.
    connect(filling_, &Filling::toggleWanted, this, [this](QWidget* view) {
        QMetaObject::invokeMethod(view, [this, view] { toggleFilling(view); }, Qt::QueuedConnection);
    });
    connect(workspace_, &WorkspacePanel::foldWanted, panels_, &Panels::foldWorkspace);
    connect(panels_->toggleOf(lesson_), &QAction::toggled, workspace_, &WorkspacePanel::setInLesson);
    connect(lesson_, &LessonPanel::stepEntered, this, [this] {
        panels_->setShown(figures_, false);
        if (pageName() == "model") {
            foldConsoleIfSpare();
        }
    });
    connect(panels_->toggleOf(figures_), &QAction::toggled, this, [this](bool isShown) {
        isShown ? endFilling() : void();
        console_->unfold();
    });
    connect(console_, &ConsolePanel::foldChanged, this, [this] { panels_->giveRoom(console_); });
    connect(pages_, &PageStack::opened, this, [this] {
        if (filledPage_ != pages_->currentPage()) {
            endFilling();
        }
        panels_->setRoomyPageWidth(pages_->currentPage()->roomyWidth());
        foldConsoleIfSpare();
    });
}

void Workbench::foldConsoleIfSpare() {
    const QString page = pages_->currentName();
    const bool usesConsole = page == "lessons" || page == "tensors" || panels_->toggleOf(figures_)->isChecked();
    usesConsole && !filledPage_ ? console_->unfold() : console_->fold();
}

void Workbench::toggleFilling(QWidget* view) {
    if (filledPage_) {
        endFilling();
        return;
    }
    if (pages_->isAncestorOf(view) && pages_->currentPage()->fillWith(view)) {
        filledPage_ = pages_->currentPage();
    } else if (auto* plot = qobject_cast<PlotPane*>(view)) {
        filledPage_ = new LargePlot(*plot);
        pages_->setCurrentIndex(pages_->addWidget(filledPage_));
    } else {
        return;
    }
    filling_->setOn(true);
    panels_->setFilled(true);
    foldConsoleIfSpare();
}

// The plot that has the keyboard, or else the page's first view.
void Workbench::toggleFillingByKey() {
    if (filledPage_) {
        endFilling();
        return;
    }
    for (QWidget* widget = window()->focusWidget(); widget; widget = widget->parentWidget()) {
        if (qobject_cast<PlotPane*>(widget)) {
            toggleFilling(widget);
            return;
        }
    }
    for (QWidget* widget : pages_->currentPage()->findChildren<QWidget*>() + figures_->findChildren<QWidget*>()) {
        if (auto* button = qobject_cast<FillButton*>(widget); button && button->isVisible()) {
            button->click();
            return;
        }
        const QPoint middle = pages_->mapFromGlobal(widget->mapToGlobal(widget->rect().center()));
        if (qobject_cast<PlotPane*>(widget) && widget->isVisible() && pages_->rect().contains(middle)) {
            toggleFilling(widget);
            return;
        }
    }
    status_->announce(tr("There is no view here to fill the page with."));
}

void Workbench::endFilling() {
    Page* page = std::exchange(filledPage_, nullptr);
    if (!page) {
        return;
    }
    if (qobject_cast<LargePlot*>(page)) {
        pages_->setCurrentWidget(pages_->built(pages_->currentName()));
        pages_->removeWidget(page);
        page->deleteLater();
    } else {
        page->fillWith(nullptr);
    }
    filling_->setOn(false);
    panels_->setFilled(false);
    foldConsoleIfSpare();
}

} // namespace td
