#pragma once

#include "widgets/link/WorkspaceLink.h"

#include <QStatusBar>
#include <QTimer>

class QLabel;
class QPushButton;

namespace td {

// Says what is going on and what it runs on, and holds the Stop button for as long as anything runs.
class StatusLine : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusLine(WorkspaceLink& link, QWidget* parent = nullptr);

    // Shows a message for some seconds.
    void announce(const QString& message);
    void addBeforeBackend(QWidget* mark);

private:
    void showState();

    WorkspaceLink& link_;
    QLabel* state_;
    QPushButton* stop_;
    QLabel* announcement_;
    QLabel* backend_;
    QTimer stateDelay_;
    QTimer announcementEnd_;
};

} // namespace td
