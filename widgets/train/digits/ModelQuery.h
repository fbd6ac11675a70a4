#pragma once

#include "widgets/link/WorkspaceLink.h"

namespace td {

// Tells a classifier's views when the model in the workspace may have changed, and whether to show it at all.
class ModelFeed : public QObject {
    Q_OBJECT

public:
    ModelFeed(WorkspaceLink& link, QObject* parent);

    WorkspaceLink& link() const { return link_; }
    bool isOn() const { return isOn_; }
    void setOn(bool isOn);

signals:
    void changed();

private:
    WorkspaceLink& link_;
    bool isOn_ = true;
};

// Keeps one view up to date with the model. It asks only while the view can be seen, and one question at a time, so
// that a quick run is not slowed by its views.
class ModelQuery : public QObject {
public:
    // `begin` may call ask() once. `showNothing` is called when there is no model to show.
    ModelQuery(ModelFeed& feed, QWidget* view, std::function<void()> begin, std::function<void()> showNothing);

    // The last answer is out of date.
    void repeat();

    template <class Question, class Answer>
    void ask(Question question, Answer answer) {
        isWaiting_ = true;
        feed_.link().ask(
            this, nullptr, std::move(question),
            [this, answer](auto result) {
                if (feed_.isOn()) {
                    answer(std::move(result));
                }
                finish();
            },
            [this](const Error& error) { fail(error); });
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void beginIfDue();
    void finish();
    void fail(const Error& error);

    ModelFeed& feed_;
    QWidget* view_;
    std::function<void()> begin_;
    std::function<void()> showNothing_;
    bool isDue_ = true;
    bool isWaiting_ = false;
};

} // namespace td
