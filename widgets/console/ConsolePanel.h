#pragma once

#include "engine/session/archive/WindowContents.h"
#include "widgets/controls/Controls.h"
#include "widgets/link/WorkspaceLink.h"

namespace td {

class CodeInput;
class MistakeList;
class Transcript;

// The transcript of every statement, whoever wrote it, and the prompt under it.
class ConsolePanel : public Card {
    Q_OBJECT

public:
    explicit ConsolePanel(WorkspaceLink& link, QWidget* parent = nullptr);

    // The same for code that was left unsent last time.
    void offerDraft(const QString& code);
    void showNote(const QString& note);
    void showNotice(const QString& notice);
    void clear();
    // Not a focus proxy, which would make Tab pass over the transcript.
    void focusInput();
    bool holdsCode() const;
    // Leaves only the prompt's line, until something is typed, printed or goes wrong. It stays open while it holds
    // code or a note on a mistake.
    void fold();
    void unfold() { setFolded(false); }
    bool isFolded() const { return isFolded_; }
    void takeOver(const ConsolePanel& old);
    void store(WindowContents& contents) const;
    // In place of what it shows.
    void restore(const WindowContents& contents);

signals:
    void errorShown();
    void foldChanged();
    void unsentCodeChanged(const QString& code);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void setFolded(bool isFolded);
    void submitInput();
    void showStart(const Submission& submission);
    void showEnd(const Submission& submission, const Outcome& outcome);
    void dropKeptNote();
    void showCallHelp(const QString& signature, const QString& help);
    void suggestFirstLine();

    WorkspaceLink& link_;
    Transcript* transcript_;
    CodeInput* input_;
    MistakeList* mistakes_;
    QBoxLayout* textAndNotes_ = new QHBoxLayout;
    QLabel* callHelp_;
    QPushButton* fix_;
    QPushButton* showPython_;
    std::shared_ptr<const csharp::Translation> translation_; // of the latest code, if that was C#
    bool isFolded_ = false;
    bool isExperimentRunning_ = false; // whose page shows what it prints
    std::string fixedCode_;
    QString keptNote_; // what the latest error left, shown in the heading until something else happens
};

} // namespace td
