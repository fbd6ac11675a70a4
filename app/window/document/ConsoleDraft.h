#pragma once

#include "app/window/document/Autosaves.h"

namespace td {

// Keeps the code that waits at the prompt on disk, so that the next window finds it after a quit or a kill.
class ConsoleDraft : public QObject {
    Q_OBJECT

public:
    explicit ConsoleDraft(const QString& folder);
    ~ConsoleDraft() override;

    // Nothing is kept before this. It brings back the newest draft of a window that has ended, unless something has
    // been typed here; any others wait for a later start.
    void start();
    void set(const QString& code);

signals:
    void found(const QString& code);
    void failed(const td::Error& error); // once

private:
    void lookForLeft();
    void write();

    QString code_;
    bool isStarted_ = false;
    bool hasFound_ = false;
    bool hasFailed_ = false;
    QTimer delay_;
    Autosaves drafts_;
    Background background_; // last, so that its jobs end before the rest goes
};

} // namespace td
