#pragma once

#include <QKeySequence>
#include <QObject>

#include <functional>
#include <vector>

class QKeyEvent;
class QMenu;

namespace td {

class CellList;
class CellRunner;
class OpenNotebook;

// What can be done to the selected cells, by Jupyter's keys or from a menu.
class CellCommands : public QObject {
    Q_OBJECT

public:
    enum class Mode : std::uint8_t { Command, Edit, Both };
    struct Command {
        QString name;  // the same in every language
        QString label; // empty if no menu lists it
        QString keys;  // as QKeySequence::listFromString reads them; "D, D" is one key after another
        Mode mode;
        std::function<void()> run;
    };

    CellCommands(OpenNotebook& notebook, CellList& list, CellRunner& runner);

    void add(Command command);
    void trigger(const QString& name);
    void fillMenu(QMenu& menu);

signals:
    void findWanted();
    void runBegun(); // by the user's hand

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addRunning();
    void addChanging();
    void addMoving();
    const Command* commandFor(const QKeySequence& keys, Mode mode) const;

    void runCells(int first, int count);
    void runAndAdvance();
    void runSelection();
    void insertCell(int index, bool isText, bool edits);
    void copyCells();
    void pasteCells(int index);
    void removeCells();
    void moveCells(int distance);
    void splitCell();
    void mergeCells();
    void makeHeading(int level);
    void goTo(int index);
    int afterSelection() const;

    OpenNotebook& notebook_;
    CellList& list_;
    CellRunner& runner_;
    std::vector<Command> commands_;
    QKeyCombination previousKey_;
    quint64 previousTime_ = 0;
};

} // namespace td
