#pragma once

#include <QWidget>

class QCheckBox;
class QLabel;
class QLineEdit;

namespace td {

class CellList;
class OpenNotebook;

// Finds and replaces plain text in the sources of all cells. It is hidden until it is wanted.
class FindBar : public QWidget {
    Q_OBJECT

public:
    FindBar(OpenNotebook& notebook, CellList& list);

    void present();
    void takeOver(const FindBar& old);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    Qt::CaseSensitivity sensitivity() const;
    void showMatches();
    void findNext(bool goesBack);
    void replaceOne();
    void replaceAll();
    void dismiss();

    OpenNotebook& notebook_;
    CellList& list_;
    QLineEdit* sought_;
    QLineEdit* replacement_;
    QCheckBox* matchesCase_;
    QLabel* count_;
};

} // namespace td
