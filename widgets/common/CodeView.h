#pragma once

#include <QPlainTextEdit>

namespace td {

// Highlighted Python on a tinted ground. It is read-only until setReadOnly(false); setPlainText gives it its code.
class CodeView : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit CodeView(QWidget* parent = nullptr);

    // Wraps long lines and grows with the code, up to `lines`, instead of filling the room that it is given.
    void fitHeightToCode(int lines);

private:
    void fitHeight(int mostLines);
};

} // namespace td
