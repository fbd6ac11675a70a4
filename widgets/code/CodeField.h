#pragma once

#include "engine/session/Snapshots.h"
#include "widgets/controls/FittedText.h"

namespace td {

// What the console's input and a cell's editor have in common: indents, pasting, and what TypingHelp needs.
class CodeField : public FittedText {
    Q_OBJECT

public:
    static constexpr int spacesPerIndent = 4;

    explicit CodeField(QWidget* parent = nullptr);

    // That of its text, or the usual one while the text could be either.
    CodeLanguage language() const;
    void setUsualLanguage(std::function<CodeLanguage()> usual) { usualLanguage_ = std::move(usual); }

    QString textBeforeCursor() const;
    // While it is visible, the keys that choose from it are left to it.
    void setPopup(QWidget* popup) { popup_ = popup; }

signals:
    void completionWanted();

protected:
    // Returns false for a key that should do what it does in any text.
    virtual bool handleKey(const QKeyEvent& event) = 0;
    void keyPressEvent(QKeyEvent* event) override;

    QString lineBeforeCursor() const;
    void startIndentedLine();
    void indentOrComplete();
    // Does nothing, and returns false, unless only spaces stand before the cursor.
    bool removeIndent();

private:
    QWidget* popup_ = nullptr;
    std::function<CodeLanguage()> usualLanguage_ = [] { return CodeLanguage::Python; };
};

} // namespace td
