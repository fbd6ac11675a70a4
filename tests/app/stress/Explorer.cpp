#include "tests/app/stress/Explorer.h"

#include "app/window/PageStack.h"

#include <QAbstractButton>
#include <QAbstractSlider>
#include <QAction>
#include <QApplication>
#include <QLabel>
#include <QLayout>
#include <QScrollArea>
#include <QScrollBar>
#include <QSplitterHandle>
#include <QTabBar>

#include <cstdlib>
#include <cxxabi.h>

namespace td::test {
namespace {

// Also of classes that have no Q_OBJECT.
QString classNameOf(const QWidget& widget) {
    const std::unique_ptr<char, decltype(&std::free)> name(
        abi::__cxa_demangle(typeid(widget).name(), nullptr, nullptr, nullptr), &std::free);
    return QString(name.get()).section("::", -1);
}

// Whatever takes the focus, follows the mouse or has a menu, and what the product paints itself.
bool isControl(const QWidget& widget) {
    if (!widget.isVisible() || !widget.isEnabled() || widget.size().isEmpty() ||
        qobject_cast<const QScrollArea*>(&widget) || widget.testAttribute(Qt::WA_TransparentForMouseEvents)) {
        return false;
    }
    if (const auto* label = qobject_cast<const QLabel*>(&widget)) {
        return label->text().contains("href=");
    }
    return widget.focusPolicy() != Qt::NoFocus || widget.contextMenuPolicy() == Qt::CustomContextMenu ||
           qobject_cast<const QAbstractButton*>(&widget) || qobject_cast<const QAbstractSlider*>(&widget) ||
           qobject_cast<const QSplitterHandle*>(&widget) || qobject_cast<const QTabBar*>(&widget) ||
           (!widget.layout() && !classNameOf(widget).startsWith('Q'));
}

QWidgetList controlsIn(const QWidget& part) {
    QWidgetList controls = part.findChildren<QWidget*>();
    controls.removeIf([&](const QWidget* widget) { return widget->window() != part.window() || !isControl(*widget); });
    return controls;
}

void scrollIntoView(QWidget& control) {
    for (QWidget* outer = control.parentWidget(); outer && !outer->isWindow(); outer = outer->parentWidget()) {
        if (auto* area = qobject_cast<QScrollArea*>(outer);
            area && area->widget() && area->widget()->isAncestorOf(&control)) {
            area->ensureWidgetVisible(&control, 0, 0);
        }
    }
}

} // namespace

QWidget* Explorer::frontWindow() {
    if (QWidget* popup = QApplication::activePopupWidget()) {
        return popup;
    }
    if (QWidget* dialog = QApplication::activeModalWidget()) {
        return dialog;
    }
    QWidgetList open = QApplication::topLevelWidgets();
    open.removeIf([](const QWidget* window) {
        return !window->isVisible() || window->windowType() == Qt::ToolTip ||
               window->testAttribute(Qt::WA_DontShowOnScreen);
    });
    std::ranges::sort(open, {}, [](const QWidget* window) { return describe(*window); });
    return open.isEmpty() ? nullptr : dice_.oneOf(open);
}

QWidget* Explorer::pickControl(QWidget& window) {
    const bool staysNear = neighbourhood_ && neighbourhood_->window() == &window && dice_.chance(35);
    const auto* pages = window.findChild<PageStack*>();
    QWidgetList controls = controlsIn(staysNear                   ? *neighbourhood_
                                      : pages && dice_.chance(60) ? *pages->currentWidget()
                                                                  : window);
    controls = controls.isEmpty() ? controlsIn(window) : controls;
    if (controls.isEmpty()) {
        return nullptr;
    }
    if (dice_.chance(15)) { // the buttons that stand out are those that start things
        QWidgetList striking = controlsIn(window);
        striking.removeIf([](const QWidget* control) { return control->property("role") != "primary"; });
        controls = striking.isEmpty() ? controls : striking;
    }
    QStringList names;
    for (const QWidget* control : controls) {
        names << (qobject_cast<const QScrollBar*>(control) ? "a scroll bar" : describe(*control));
    }
    QWidget* control = controls[pickLittleUsed(names)];
    neighbourhood_ = control;
    for (int levels = dice_.between(2, 5); levels > 0 && !neighbourhood_->isWindow(); --levels) {
        neighbourhood_ = neighbourhood_->parentWidget();
    }
    scrollIntoView(*control);
    return control;
}

QAction* Explorer::pickEntry(const QWidget& menu) {
    QList<QAction*> entries = menu.actions();
    entries.removeIf(
        [](const QAction* entry) { return entry->isSeparator() || !entry->isEnabled() || !entry->isVisible(); });
    QStringList names;
    for (const QAction* entry : entries) {
        names << (entry->objectName().isEmpty() ? entry->text() : entry->objectName());
    }
    return entries.isEmpty() ? nullptr : entries[pickLittleUsed(names)];
}

// Controls of one name, such as the cards of a list, share one chance.
qsizetype Explorer::pickLittleUsed(const QStringList& names) {
    std::vector<double> ends;
    for (const QString& name : names) {
        const double weight = 1.0 / (1 + std::min(uses_.value(name), 7)) / static_cast<double>(names.count(name));
        ends.push_back(weight + (ends.empty() ? 0 : ends.back()));
    }
    const qsizetype index = std::ranges::lower_bound(ends, dice_.upTo(ends.back())) - ends.begin();
    ++uses_[names[index]];
    return index;
}

QString Explorer::describe(const QWidget& control) {
    const QWidget* owner = control.parentWidget();
    while (owner && owner->parentWidget() && classNameOf(*owner).startsWith('Q')) {
        owner = owner->parentWidget();
    }
    const QString name = control.objectName().isEmpty() ? control.accessibleName() : control.objectName();
    return QString("%1/%2 '%3'").arg(owner ? classNameOf(*owner) : "", classNameOf(control), name);
}

} // namespace td::test
