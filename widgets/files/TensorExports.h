#pragma once

#include "widgets/controls/Page.h"
#include "widgets/link/WorkspaceLink.h"

class QMenu;

namespace td {

// The ways to take tensors out: files, a picture, and code on the clipboard.
// An action's object name is the name of the file that it suggests, such as "a.npy"; copying is "a.code".
class TensorExports : public QObject {
    Q_OBJECT

public:
    // Dialogs open over `window`.
    TensorExports(WorkspaceLink& link, QWidget* window) : QObject(window), link_(link), window_(window) {}

    // Adds a submenu for each tensor of the workspace, and one for all of them together.
    void addMenus(QMenu* menu);
    void addTensorMenu(QMenu* menu, const VariableSummary& variable);

signals:
    void announced(const QString& message);

private:
    struct Order {
        std::vector<VariableSummary> variables;
        QString fileStem;
        QString suffix;
        bool withHeader = false;
    };

    void addFormat(QMenu* menu, const Order& order);
    void reviewAndSave(const Order& order);
    void offerInstead(const QString& why, const QString& offer, const std::function<void()>& take,
                      const std::function<void()>& insist);
    void save(const Order& order);
    void copyAsCode(const std::string& name);

    WorkspaceLink& link_;
    QWidget* window_;
};

} // namespace td
