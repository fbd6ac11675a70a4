#include "widgets/train/digits/ModelQuery.h"

#include <QEvent>
#include <QWidget>

#include <utility>

namespace td {

ModelFeed::ModelFeed(WorkspaceLink& link, QObject* parent) : QObject(parent), link_(link) {
    connect(&link, &WorkspaceLink::variablesChanged, this, &ModelFeed::changed);
    connect(&link, &WorkspaceLink::stateChanged, this, &ModelFeed::changed);
    connect(&link, &WorkspaceLink::dataChanged, this, &ModelFeed::changed);
}

void ModelFeed::setOn(bool isOn) {
    if (std::exchange(isOn_, isOn) != isOn) {
        emit changed();
    }
}

ModelQuery::ModelQuery(ModelFeed& feed, QWidget* view, std::function<void()> begin, std::function<void()> showNothing)
    : QObject(view), feed_(feed), view_(view), begin_(std::move(begin)), showNothing_(std::move(showNothing)) {
    view->installEventFilter(this);
    connect(&feed, &ModelFeed::changed, this, &ModelQuery::repeat);
}

void ModelQuery::repeat() {
    isDue_ = true;
    beginIfDue();
}

bool ModelQuery::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::Show) {
        beginIfDue();
    }
    return false;
}

void ModelQuery::beginIfDue() {
    if (isDue_ && !isWaiting_ && view_->isVisible()) {
        isDue_ = false;
        feed_.isOn() ? begin_() : showNothing_();
    }
}

void ModelQuery::finish() {
    isWaiting_ = false;
    beginIfDue();
}

void ModelQuery::fail(const Error& error) {
    if (error.className == "KeyboardInterrupt") { // Stop was meant for the run
        isDue_ = true;
    } else {
        showNothing_();
    }
    finish();
}

} // namespace td
