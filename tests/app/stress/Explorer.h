#pragma once

#include "tests/app/stress/Dice.h"

#include <QHash>
#include <QPointer>
#include <QWidget>

class QAction;

namespace td::test {

// Finds what can be used in a window, from its widget tree alone, and prefers what has been used least.
class Explorer {
public:
    explicit Explorer(Dice& dice) : dice_(dice) {}

    // The pop-up or modal dialog if there is one, otherwise any open window. Null if all are closed.
    QWidget* frontWindow();
    // Scrolled into view. It is often near the previous one, as a person's next click is. Null if there is none.
    QWidget* pickControl(QWidget& window);
    // Of a menu or the menu bar. Null if none is enabled.
    QAction* pickEntry(const QWidget& menu);

    qsizetype controlsUsed() const { return uses_.size(); }
    // The class of the product's that holds it, its own class, and its name.
    static QString describe(const QWidget& control);

private:
    // The index of one of `names`.
    qsizetype pickLittleUsed(const QStringList& names);

    Dice& dice_;
    QHash<QString, int> uses_;
    QPointer<QWidget> neighbourhood_;
};

} // namespace td::test
