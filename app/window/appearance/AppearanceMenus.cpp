#include "app/window/appearance/AppearanceMenus.h"

#include "app/window/MenuCommand.h"
#include "app/window/appearance/Appearance.h"

#include <QActionGroup>

namespace td {
namespace {

struct MenuChoice {
    QString value;
    const char* id;
    QString label;
};

// The mark is set as the menu opens, because a choice may be declined.
void addChoices(QMenu* menu, std::initializer_list<MenuChoice> choices, const QString& current,
                const std::function<void(const QString&)>& choose) {
    auto* group = new QActionGroup(menu);
    for (const MenuChoice& choice : choices) {
        QAction* action = addCommand(menu, choice.id, choice.label, {}, [choose, choice] { choose(choice.value); });
        group->addAction(action)->setCheckable(true);
        QObject::connect(menu, &QMenu::aboutToShow, action,
                         [action, &current, choice] { action->setChecked(current == choice.value); });
    }
}

} // namespace

void addAppearanceCommands(QMenu* menu, Appearance& appearance) {
    const auto addZoom = [&](const char* id, const QString& label, const QList<QKeySequence>& keys, int direction) {
        QAction* action = addCommand(menu, id, label, {}, [&appearance, direction] { appearance.stepZoom(direction); });
        action->setShortcuts(keys);
        action->setShortcutContext(Qt::ApplicationShortcut); // in the manual too
        action->setAutoRepeat(false);
    };
    addZoom("view.zoomIn", Appearance::tr("Zoom &in"), {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal}, 1);
    addZoom("view.zoomOut", Appearance::tr("Zoom &out"), {Qt::CTRL | Qt::Key_Minus}, -1);
    addZoom("view.actualSize", Appearance::tr("&Actual size"), {Qt::CTRL | Qt::Key_0}, 0);

    addChoices(menu->addMenu(Appearance::tr("T&heme")),
               {{"light", "theme.light", Appearance::tr("&Light")}, {"dark", "theme.dark", Appearance::tr("&Dark")}},
               appearance.theme(), [&appearance](const QString& theme) { appearance.chooseTheme(theme); });
    // These names are not translated, so that a learner finds theirs from either language.
    addChoices(menu->addMenu("&Language / 语言"),
               {{{}, "language.system", Appearance::tr("As the &system")},
                {"en", "language.en", "&English"},
                {"zh_CN", "language.zh_CN", "简体中文(&C)"}},
               appearance.chosenLanguage(),
               [&appearance](const QString& language) { appearance.chooseLanguage(language); });
}

} // namespace td
