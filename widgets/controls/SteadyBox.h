#pragma once

#include <QWidget>

namespace td {

// Holds a widget whose text changes many times a second. Qt would lay out the whole window again at each change; this
// lets it do so only when the widget needs another height. The width is left to the surrounding layout.
class SteadyBox : public QWidget {
public:
    explicit SteadyBox(QWidget* content);

    QSize sizeHint() const override;

protected:
    bool event(QEvent* event) override;

private:
    QWidget* content_;
    int neededHeight_ = 0;
};

} // namespace td
