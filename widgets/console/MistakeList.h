#pragma once

#include "widgets/link/WorkspaceLink.h"

#include <QWidget>

class QVBoxLayout;

namespace td {

// The notes on silent mistakes, newest first, beside the console's output. It takes no room while it has none.
class MistakeList : public QWidget {
    Q_OBJECT

public:
    explicit MistakeList(WorkspaceLink& link, QWidget* parent = nullptr);

    void takeOver(const MistakeList& old);
    void dismissAll();

    QSize sizeHint() const override { return minimumSizeHint(); }
    QSize minimumSizeHint() const override { return {100, 0}; }

private:
    struct Note {
        Mistake mistake;
        QString line;
        QWidget* card;
    };

    void add(const Mistake& mistake);
    QWidget* makeCard(const Mistake& mistake, const QString& line);
    void dismiss(const QWidget* card);

    QVBoxLayout* column_;
    std::vector<Note> notes_; // oldest first
};

} // namespace td
