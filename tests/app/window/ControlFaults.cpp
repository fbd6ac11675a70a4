#include "tests/app/window/ControlFaults.h"
#include "widgets/controls/ElidingChoice.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QApplication>
#include <QButtonGroup>
#include <QComboBox>
#include <QDebug>
#include <QHeaderView>
#include <QLabel>
#include <QScrollArea>
#include <QScrollBar>
#include <QStyleOptionComboBox>
#include <QTest>

namespace td::test {
namespace {

QString describedWidget(const QWidget* widget) {
    const QWidget* named = widget;
    while (named->objectName().isEmpty() && named->parentWidget()) {
        named = named->parentWidget();
    }
    return QString("%1 (%2) “%3”")
        .arg(widget->metaObject()->className(), named->objectName(), widget->property("text").toString().left(40));
}

bool isControl(const QWidget* widget) {
    const QWidget* parent = widget->parentWidget();
    const bool isPartOfAnother = widget->focusProxy() || parent->inherits("QAbstractSpinBox") ||
                                 parent->inherits("QComboBox") || widget->inherits("QScrollBar") ||
                                 widget->inherits("QHeaderView") || widget->inherits("QTableCornerButton");
    const auto kinds = {"QAbstractButton",   "QComboBox",      "QLineEdit", "QAbstractSpinBox", "QAbstractSlider",
                        "QAbstractItemView", "QPlainTextEdit", "QTextEdit", "QTabBar"};
    // A painted view that follows the mouse is a control too.
    const bool isPointedAt = widget->hasMouseTracking() && !widget->inherits("QLabel") &&
                             !widget->inherits("QSplitterHandle") && !widget->inherits("QMenuBar") &&
                             parent->focusPolicy() == Qt::NoFocus && !parent->inherits("QAbstractScrollArea");
    return !isPartOfAnother && ((widget->focusPolicy() & Qt::TabFocus) != 0 || isPointedAt ||
                                std::ranges::any_of(kinds, [&](const char* kind) { return widget->inherits(kind); }));
}

// A list would give its current item as its name.
bool hasSpokenName(QWidget* widget) {
    const QString name = widget->inherits("QComboBox")
                             ? widget->accessibleName()
                             : QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name);
    return std::ranges::any_of(name, [](QChar letter) { return letter.isLetterOrNumber(); });
}

QSet<QWidget*> reachedByTab(QWidget& window) {
    constexpr int mostPresses = 400;
    window.activateWindow();
    if (!QTest::qWaitForWindowActive(&window)) {
        return {};
    }
    QSet<QWidget*> reached;
    QWidget* first = nullptr;
    for (int press = 0; press < mostPresses; ++press) {
        const QWidget* before = window.focusWidget();
        QTest::keyClick(window.windowHandle(), Qt::Key_Tab);
        reached << window.focusWidget();
        first = first ? first : window.focusWidget();
        if (window.focusWidget() == first && before != first && press > 0) {
            break;
        }
    }
    return reached;
}

// The arrow keys move within a group of buttons, and through a notebook's cells, whose text Enter opens.
bool isAmong(const QWidget* widget, const QSet<QWidget*>& reached) {
    if (widget->parentWidget()->inherits("td::CellView")) {
        return reached.contains(widget->window()->findChild<QWidget*>("cells"));
    }
    const auto* button = qobject_cast<const QAbstractButton*>(widget);
    return std::ranges::any_of(reached, [&](const QWidget* one) {
        const auto* other = qobject_cast<const QAbstractButton*>(one);
        return one == widget || (button && other && button->group() && button->group() == other->group()) ||
               (button && other && button->autoExclusive() && other->autoExclusive() &&
                button->parent() == other->parent());
    });
}

bool cutsItsText(const QWidget* widget) {
    if (const auto* label = qobject_cast<const QLabel*>(widget)) {
        const bool mayGiveWay = label->sizePolicy().horizontalPolicy() == QSizePolicy::Ignored;
        return label->wordWrap()
                   ? label->heightForWidth(label->width()) > label->height()
                   : !mayGiveWay && !label->text().isEmpty() &&
                         (label->sizeHint().width() > label->width() || label->sizeHint().height() > label->height());
    }
    if (const auto* list = qobject_cast<const QComboBox*>(widget)) {
        QStyleOptionComboBox option;
        option.initFrom(list);
        const QRect room =
            list->style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, list);
        return !list->isEditable() && !dynamic_cast<const ElidingChoice*>(list) &&
               list->fontMetrics().horizontalAdvance(list->currentText()) > room.width();
    }
    const auto* button = qobject_cast<const QAbstractButton*>(widget);
    constexpr int paddingToSpare = 8;
    return button && !button->text().isEmpty() && button->sizeHint().width() - paddingToSpare > button->width() &&
           button->minimumWidth() != button->maximumWidth();
}

bool sticksOut(const QWidget* widget) {
    const QWidget* parent = widget->parentWidget();
    if (const auto* area = qobject_cast<const QScrollArea*>(parent->parentWidget()); area && area->widget() == widget) {
        const bool isWorkbench = area->objectName() == "workbench";
        return (widget->width() > parent->width() &&
                (isWorkbench || area->horizontalScrollBarPolicy() == Qt::ScrollBarAlwaysOff)) ||
               (isWorkbench && widget->height() > parent->height());
    }
    if (widget->inherits("td::CellView")) { // it scrolls up and down
        return widget->width() > parent->width();
    }
    return !widget->inherits("QSplitterHandle") && !widget->size().isEmpty() &&
           !parent->rect().contains(widget->geometry());
}

} // namespace

QStringList controlFaults(QWidget& window) {
    constexpr QSize smallScreen(1280, 720);
    QStringList faults;
    if (window.size().boundedTo(smallScreen) != window.size()) {
        faults << describedWidget(&window) + " is larger than the screen";
    }
    const QSet<QWidget*> reached = reachedByTab(window);
    QCoreApplication::processEvents();
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        if (!widget->isVisible() || widget->window() != &window) {
            continue;
        }
        const auto note = [&](bool isAtFault, const char* fault) {
            if (isAtFault) {
                faults << describedWidget(widget) + ' ' + fault;
            }
        };
        note((isControl(widget) || widget->inherits("QProgressBar")) && !hasSpokenName(widget), "has no name");
        note(isControl(widget) && widget->isEnabled() && !isAmong(widget, reached), "is not reached by Tab");
    }
    return faults + cutOffControls(window);
}

QStringList cutOffControls(const QWidget& window) {
    QStringList faults;
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        if (widget->isVisible() && widget->window() == &window && (cutsItsText(widget) || sticksOut(widget))) {
            faults << describedWidget(widget) +
                          (sticksOut(widget)
                               ? QString(" sticks out of %1: %2 in %3")
                                     .arg(describedWidget(widget->parentWidget()), QDebug::toString(widget->geometry()),
                                          QDebug::toString(widget->parentWidget()->size()))
                               : QString(" cuts its text off at %1 x %2").arg(widget->width()).arg(widget->height()));
        }
    }
    return faults;
}

} // namespace td::test
