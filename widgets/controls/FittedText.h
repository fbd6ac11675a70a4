#pragma once

#include <QPlainTextEdit>

namespace td {

// Plain text in the code font, which can tell how much height it needs.
class FittedText : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit FittedText(QWidget* parent = nullptr);

    // Wraps long lines and grows with the code, up to `lines`, instead of filling the room that it is given.
    void fitHeightToCode(int lines);

    // Whether an input method is in the middle of a word. Enter is then its own, and must run nothing.
    bool isComposing() const;
    QVariant inputMethodQuery(Qt::InputMethodQuery query) const override;

protected:
    // Calls `fit` soon after each change to the text or to its wrapping.
    void onReflow(const std::function<void()>& fit);
    // Counts wrapped lines, and stops at `most`.
    int countLines(int most) const;
    int heightOfLines(int lines) const;
};

} // namespace td
