#include "app/window/Panels.h"

#include "widgets/controls/Controls.h"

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
    int& given = sizes[splitter->indexOf(giver)];
    given = std::max(1, given + std::exchange(sizes[splitter->indexOf(part)], pixels) - pixels);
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
    for (QSplitter* splitter : {across_, down_, below_}) {
        connect(splitter, &QSplitter::splitterMoved, this, &Panels::noteDrag);
    }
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

std::array<std::pair<QString, QWidget*>, 5> Panels::namedParts() const {
    return {{{"workspace", parts_.workspace},
             {"lesson", parts_.lesson},
             {"console", parts_.console},
             {"figures", parts_.figures},
             {"below", below_}}};
}

void Panels::reset() {
    draggedSizes_.clear();
    setShown(parts_.workspace, true);
    setShown(parts_.console, true);
    giveAllRoom();
}

QStringList Panels::arrangement() const {
    QStringList words;
    for (const auto& [name, part] : namedParts()) {
        if (const auto dragged = draggedSizes_.find(part); dragged != draggedSizes_.end()) {
            words << name + '=' + QString::number(dragged->second);
        }
        if ((part == parts_.workspace || part == parts_.console) && !toggleOf(part)->isChecked()) {
            words << name + "=hidden";
        }
    }
    return words;
}

void Panels::restore(const QStringList& arrangement) {
    constexpr int largestSize = 10'000;
    for (const auto& [name, part] : namedParts()) {
        for (const QString& word : arrangement.filter(name + '=')) {
            if (const int size = word.section('=', 1).toInt(); size > 0 && size < largestSize) {
                draggedSizes_[part] = size;
            } else if (word.endsWith("=hidden") && toggleOf(part)) {
                setShown(part, false);
            }
        }
    }
    if (hasSizes_) {
        giveAllRoom();
    }
}

void Panels::takeOver(const Panels& old) {
    restore(old.arrangement());
    setShown(parts_.figures, !old.parts_.figures->isHidden());
    setShown(parts_.lesson, !old.parts_.lesson->isHidden());
}

void Panels::noteDrag() {
    if (sender() == down_) {
        if (parts_.console->minimumHeight() < parts_.console->maximumHeight()) { // it is not folded
            draggedSizes_[parts_.figures->isHidden() ? parts_.console : below_] = below_->height();
        }
        return;
    }
    for (QWidget* panel : {parts_.workspace, parts_.lesson, parts_.figures}) {
        if (panel->parent() == sender() && !panel->isHidden()) {
            draggedSizes_[panel] = panel->width();
        }
    }
}

void Panels::giveAllRoom() {
    for (QWidget* panel : {parts_.workspace, parts_.lesson, parts_.console}) {
        giveRoom(panel);
    }
}

void Panels::giveRoom(QWidget* panel) {
    constexpr int workspaceWidth = 212;
    constexpr int lessonWidth = 340;
    const auto sizeOf = [this](QWidget* part, int usual) {
        return draggedSizes_.contains(part) ? draggedSizes_[part] : usual;
    };
    if (panel == parts_.workspace || panel == parts_.lesson) {
        resizePart(across_, panel, down_, sizeOf(panel, panel == parts_.lesson ? lessonWidth : workspaceWidth));
        return;
    }
    below_->refresh();
    resizePart(down_, below_, parts_.pages,
               parts_.figures->isHidden()
                   ? std::min(sizeOf(parts_.console, height() * 23 / 100), parts_.console->maximumHeight())
                   : sizeOf(below_, height() * 40 / 100));
    resizePart(below_, parts_.figures, parts_.console, sizeOf(parts_.figures, down_->width() / 2));
}

void Panels::showEvent(QShowEvent* /*event*/) {
    if (!std::exchange(hasSizes_, true)) {
        giveAllRoom();
    }
}

} // namespace td
