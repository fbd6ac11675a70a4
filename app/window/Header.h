#pragma once

#include <QFrame>

class QMenu;

namespace td {

class WorkspaceLink;

// The row above the panels: the pages' tabs, the dialect, the device and Export.
class Header : public QFrame {
    Q_OBJECT

public:
    Header(WorkspaceLink& link, QWidget* pageTabs, QMenu* exportMenu);
};

} // namespace td
