#include "tests/app/stress/RandomUser.h"

#include "tests/app/stress/Sandbox.h"
#include "tests/app/stress/Statements.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMainWindow>
#include <QMenuBar>
#include <QPlainTextEdit>
#include <QTabBar>

namespace td::test {
namespace {

constexpr Qt::Key keysForViews[] = {
    Qt::Key_Left,   Qt::Key_Right,  Qt::Key_Up,       Qt::Key_Down,   Qt::Key_Right, Qt::Key_Down,   Qt::Key_Home,
    Qt::Key_End,    Qt::Key_PageUp, Qt::Key_PageDown, Qt::Key_Return, Qt::Key_Space, Qt::Key_Delete, Qt::Key_Backspace,
    Qt::Key_Escape, Qt::Key_Tab,    Qt::Key_F2,       Qt::Key_Menu,   Qt::Key_Plus,  Qt::Key_Minus,  Qt::Key_0,
    Qt::Key_7,      Qt::Key_A,      Qt::Key_C,        Qt::Key_V,      Qt::Key_Z,     Qt::Key_B,      Qt::Key_D,
    Qt::Key_M,      Qt::Key_X,      Qt::Key_Y,        Qt::Key_F,
};

// On the screen. For a list, tab bar or button it is the part that answers to a click.
QRect areaToUse(const QWidget& control, Dice& dice) {
    const QWidget* surface = &control;
    if (const auto* scrolled = qobject_cast<const QAbstractScrollArea*>(&control)) {
        surface = scrolled->viewport();
    }
    QRect area = surface->rect();
    if (const auto* tabs = qobject_cast<const QTabBar*>(&control); tabs && tabs->count() > 0) {
        area = tabs->tabRect(dice.between(0, tabs->count() - 1));
    } else if (qobject_cast<const QAbstractButton*>(&control)) {
        area = QRect(std::min(8, area.width() / 2), area.center().y(), 1, 1);
    } else if (const auto* list = qobject_cast<const QAbstractItemView*>(&control); list && list->model()) {
        const QRect row = list->visualRect(list->model()->index(dice.between(0, list->model()->rowCount()), 0));
        area = row.intersects(area) ? row & area : area;
    } else if (dice.chance(40)) {
        area.setSize(area.size().boundedTo({260, 140})); // where a small tensor's cells are
    }
    return area.translated(surface->mapToGlobal(QPoint()));
}

bool takesText(const QWidget& control) {
    return (qobject_cast<const QLineEdit*>(&control) || qobject_cast<const QAbstractSpinBox*>(&control) ||
            qobject_cast<const QPlainTextEdit*>(&control)) &&
           !control.property("readOnly").toBool();
}

} // namespace

QString RandomUser::act() {
    QWidget* window = explorer_.frontWindow();
    if (!window) {
        return {};
    }
    sandbox_.requireOwnMirror(*window);
    if (auto* dialog = qobject_cast<QFileDialog*>(window)) {
        return sandbox_.answer(*dialog, dice_);
    }
    if (auto* menu = qobject_cast<QMenu*>(window)) {
        return useMenu(*menu);
    }
    if (window->windowType() == Qt::Popup) {
        return usePopup(*window);
    }
    if (!window->isActiveWindow()) {
        hands_.then(window, &QWidget::activateWindow);
    }
    if (auto* mainWindow = qobject_cast<QMainWindow*>(window)) {
        return useMainWindow(*mainWindow);
    }
    if (dice_.chance(window->isModal() ? 6 : 15)) {
        hands_.then(window, &QWidget::close);
        return "close " + Explorer::describe(*window);
    }
    return useControl(*window);
}

QString RandomUser::useMenu(QMenu& menu) {
    QAction* entry = dice_.chance(95) ? explorer_.pickEntry(menu) : nullptr;
    if (!entry) {
        hands_.then(&menu, &QWidget::close);
        return "close the menu";
    }
    // A menu ignores a release until the mouse has moved in it.
    const QPoint place = menu.mapToGlobal(menu.actionGeometry(entry).center());
    hands_.moveTo(&menu, place - QPoint(12, 0));
    hands_.click(&menu, place);
    return QString("choose '%1' (%2)").arg(entry->text(), entry->objectName());
}

QString RandomUser::usePopup(QWidget& popup) {
    if (dice_.chance(15)) {
        hands_.then(&popup, &QWidget::close);
        return "close " + Explorer::describe(popup);
    }
    const auto* list = qobject_cast<QAbstractItemView*>(&popup);
    if (!list && !qobject_cast<QComboBox*>(popup.parentWidget())) {
        return useControl(popup);
    }
    list = list ? list : popup.findChild<QAbstractItemView*>();
    const int row = dice_.between(0, std::clamp(list->model()->rowCount() - 1, 0, 20));
    hands_.press(&popup, Qt::Key_Home);
    for (int down = 0; down < row; ++down) {
        hands_.press(&popup, Qt::Key_Down);
    }
    hands_.press(&popup, Qt::Key_Return);
    return QString("choose row %1 of %2").arg(row).arg(Explorer::describe(popup));
}

QString RandomUser::useMainWindow(QMainWindow& window) {
    if (dice_.chance(5)) {
        hands_.press(&window, Qt::CTRL | favouritePage_);
        return "go to page " + QKeySequence(favouritePage_).toString();
    }
    if (dice_.chance(favouritePage_ == Qt::Key_3 ? 15 : 5)) {
        return runStatement(window);
    }
    if (dice_.chance(7)) {
        QMenuBar* bar = window.menuBar();
        QAction* title = explorer_.pickEntry(*bar);
        hands_.click(&window, bar->mapToGlobal(bar->actionGeometry(title).center()));
        return "open the menu " + title->text();
    }
    if (dice_.chance(7)) {
        return useShortcut(window);
    }
    if (dice_.chance(2)) {
        return switchLook(window);
    }
    if (dice_.chance(1)) {
        const QSize size(dice_.between(500, 1500), dice_.between(350, 900));
        hands_.then(&window, [size](QWidget& on) { on.resize(size); });
        return QString("resize to %1 x %2").arg(size.width()).arg(size.height());
    }
    if (dice_.chance(1)) {
        const QString path = sandbox_.anyFile(dice_);
        hands_.dropFile(&window, window.geometry().center(), path);
        return "drop " + QFileInfo(path).fileName();
    }
    return useControl(window);
}

QString RandomUser::runStatement(QWidget& window) {
    const QString code = randomStatement(dice_);
    hands_.press(&window, Qt::CTRL | Qt::Key_L);
    hands_.paste(&window, code);
    hands_.press(&window, Qt::CTRL | Qt::Key_Return);
    return "run " + code;
}

// These build the window anew, and lie too deep in the menus to be found often.
QString RandomUser::switchLook(QWidget& window) {
    const QString name = dice_.oneOf({"theme.light", "theme.dark", "language.en", "language.zh_CN"});
    hands_.then(&window, [name](QWidget& on) { on.findChild<QAction*>(name)->trigger(); });
    return "switch to " + name;
}

QString RandomUser::useShortcut(QWidget& window) {
    QList<QKeyCombination> all{Qt::CTRL | Qt::Key_Z, Qt::CTRL | Qt::Key_Z, Qt::CTRL | Qt::Key_Z, Qt::CTRL | Qt::Key_Y};
    if (dice_.chance(50)) {
        for (const QAction* action : window.findChildren<QAction*>()) {
            all += action->shortcut().isEmpty() ? QList<QKeyCombination>() : QList{action->shortcut()[0]};
        }
    }
    const QKeyCombination keys = dice_.oneOf(all);
    hands_.press(&window, keys);
    return "press " + QKeySequence(keys).toString();
}

QString RandomUser::useControl(QWidget& window) {
    QWidget* control = explorer_.pickControl(window);
    const QRect area = control ? areaToUse(*control, dice_) : QRect();
    if (area.isEmpty() || control->objectName() == "mirror") {
        return {};
    }
    const bool wantsClick =
        qobject_cast<QAbstractButton*>(control) || qobject_cast<QTabBar*>(control) || qobject_cast<QComboBox*>(control);
    QString how = "click";
    if (dice_.chance(wantsClick ? 88 : 15)) {
        hands_.click(&window, dice_.pointIn(area));
    } else if (takesText(*control) && dice_.chance(75)) {
        how = fillIn(*control);
    } else {
        how = dice_.chance(30) ? useKeysOn(*control) : useMouseOn(*control, area);
    }
    return how + " on " + Explorer::describe(*control) + ' ' + control->property("text").toString().left(30);
}

QString RandomUser::fillIn(QWidget& field) {
    const bool takesCode = qobject_cast<QPlainTextEdit*>(&field) != nullptr;
    const QString text = takesCode ? randomStatement(dice_) : randomEntry(dice_);
    hands_.then(&field, [](QWidget& on) { on.setFocus(); });
    if (takesCode && dice_.chance(40)) {
        const QString start = dice_.oneOf({"torch.", "a.", "tf.re", "torch.sum(", "a.view("});
        hands_.type(field.window(), start);
        hands_.press(field.window(), Qt::Key_Tab);
        return "type " + start;
    }
    hands_.paste(field.window(), text);
    if (field.objectName() == "cellEditor" && dice_.chance(70)) {
        hands_.press(field.window(),
                     dice_.oneOf({Qt::SHIFT | Qt::Key_Return, Qt::CTRL | Qt::Key_Return, Qt::ALT | Qt::Key_Return}));
        return "run the cell '" + text + "'";
    }
    hands_.press(field.window(), dice_.oneOf({Qt::Key_Return, Qt::Key_Tab, Qt::Key_End}));
    return "enter '" + text + "'";
}

QString RandomUser::useMouseOn(QWidget& control, const QRect& area) {
    QWidget* window = control.window();
    const QPoint place = dice_.pointIn(area);
    const QString where =
        QString(" at %1, %2").arg(control.mapFromGlobal(place).x()).arg(control.mapFromGlobal(place).y());
    switch (dice_.between(0, 6)) {
    case 0: hands_.doubleClick(window, place); return "double-click" + where;
    case 1: hands_.click(window, place, Qt::RightButton); return "right-click" + where;
    case 2:
        hands_.turnWheel(window, place, dice_.oneOf({-40, -3, -1, 1, 3, 40}), anyModifiers());
        return "turn the wheel" + where;
    case 3:
        hands_.moveTo(window, dice_.pointIn(area));
        hands_.moveTo(window, place);
        hands_.askForToolTip(window->childAt(window->mapFromGlobal(place)), place);
        return "hover" + where;
    case 4: hands_.click(window, place, Qt::LeftButton, anyModifiers()); return "click" + where;
    default:
        const QRect around = area.adjusted(-60, -60, 60, 60);
        hands_.drag(window, {place, dice_.pointIn(area), dice_.pointIn(around), dice_.pointIn(around)},
                    dice_.chance(90) ? Qt::LeftButton : Qt::MiddleButton, anyModifiers());
        return "drag" + where;
    }
}

QString RandomUser::useKeysOn(QWidget& control) {
    hands_.then(&control, [](QWidget& on) { on.setFocus(); });
    QString words = "press";
    for (int left = dice_.between(1, 5); left > 0; --left) {
        const QKeyCombination keys{anyModifiers(), dice_.oneOf(keysForViews)};
        hands_.press(control.window(), keys);
        words += ' ' + QKeySequence(keys).toString();
    }
    return words;
}

Qt::KeyboardModifiers RandomUser::anyModifiers() {
    return dice_.chance(70) ? Qt::NoModifier : dice_.oneOf({Qt::ShiftModifier, Qt::ControlModifier});
}

} // namespace td::test
