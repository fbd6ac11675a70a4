#include "app/window/Panels.h"

#include "widgets/common/Controls.h"

#include <QAction>
#include <QSplitter>

namespace td {
namespace {

// `stretching` takes up what the window gains or loses.
QSplitter* splitterOf(Qt::Orientation direction, std::initializer_list<QWidget*> parts, QWidget* stretching) {
    auto* splitter = new QSplitter(direction);
    splitter->setHandleWidth(cardGap);
    splitter->setChildrenCollapsible(false);
    for (QWidget* part : parts) {
        splitter->addWidget(part);
    }
    splitter->setStretchFactor(splitter->indexOf(stretching), 1);
    return splitter;
}

// Gives `part` its size at the cost of `giver`.
void resizePart(QSplitter* splitter, QWidget* part, QWidget* giver, int pixels) {
    if (part->isHidden() || giver->isHidden()) {
        return;
    }
    splitter->refresh();
    QList<int> sizes = splitter->sizes();
    sizes[splitter->indexOf(giver)] += std::exchange(sizes[splitter->indexOf(part)], pixels) - pixels;
    splitter->setSizes(sizes);
}

} // namespace

Panels::Panels(const Parts& parts, QWidget* parent)
    : QWidget(parent), parts_(parts),
      below_(splitterOf(Qt::Horizontal, {parts.console, parts.figures}, parts.console)) {
    down_ = splitterOf(Qt::Vertical, {parts.pages, below_}, parts.pages);
    across_ = splitterOf(Qt::Horizontal, {parts.workspace, down_, parts.lesson}, down_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(cardGap, cardGap, cardGap, 0);
    layout->addWidget(across_);
    addToggle(parts.workspace, tr("&Workspace"), true);
    addToggle(parts.console, tr("&Console"), true);
    addToggle(parts.figures, tr("&Figures"), false);
    addToggle(parts.lesson, tr("Lesson &panel"), false);
}

void Panels::addToggle(QWidget* panel, const QString& label, bool isShown) {
    auto* toggle = new QAction(label, panel);
    toggle->setObjectName("toggle");
    toggle->setCheckable(true);
    toggle->setChecked(isShown);
    if (!isShown) {
        panel->hide();
    }
    connect(toggle, &QAction::toggled, this, [this, panel](bool isNowShown) {
        panel->setVisible(isNowShown);
        below_->setVisible(!parts_.console->isHidden() || !parts_.figures->isHidden());
        if (isNowShown && hasSizes_) {
            giveRoom(panel);
        }
    });
}

void Panels::setShown(QWidget* panel, bool isShown) {
    toggleOf(panel)->setChecked(isShown);
}

void Panels::resetSizes() {
    for (QWidget* panel : {parts_.workspace, parts_.lesson, parts_.console, parts_.figures}) {
        giveRoom(panel);
    }
}

void Panels::giveRoom(QWidget* panel) {
    constexpr int workspaceWidth = 212;
    constexpr int lessonWidth = 326;
    if (panel == parts_.workspace || panel == parts_.lesson) {
        resizePart(across_, panel, down_, panel == parts_.lesson ? lessonWidth : workspaceWidth);
        return;
    }
    const int percentOfHeight = parts_.figures->isHidden() ? 23 : 40;
    resizePart(down_, below_, parts_.pages, height() * percentOfHeight / 100);
    resizePart(below_, parts_.figures, parts_.console, down_->width() / 2);
}

void Panels::showEvent(QShowEvent* /*event*/) {
    if (!std::exchange(hasSizes_, true)) {
        resetSizes();
    }
}

} // namespace td
