#pragma once

#include <QWidget>

class QAction;
class QSplitter;

namespace td {

// Lays the panels out around the page, with handles that resize them and actions that hide them.
class Panels : public QWidget {
    Q_OBJECT

public:
    struct Parts {
        QWidget* pages;
        QWidget* workspace;
        QWidget* console;
        QWidget* figures;
        QWidget* lesson;
    };
    explicit Panels(const Parts& parts, QWidget* parent = nullptr);

    // Checked while the panel is shown.
    QAction* toggleOf(QWidget* panel) const { return panel->findChild<QAction*>("toggle", Qt::FindDirectChildrenOnly); }
    void setShown(QWidget* panel, bool isShown);
    void resetSizes();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void addToggle(QWidget* panel, const QString& label, bool isShown);
    void giveRoom(QWidget* panel);

    Parts parts_;
    QSplitter* across_;
    QSplitter* down_;
    QSplitter* below_;
    bool hasSizes_ = false;
};

} // namespace td
