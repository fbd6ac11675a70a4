#pragma once

#include "engine/base/Error.h"

#include <QButtonGroup>
#include <QFrame>
#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

// The small parts that every page is made of. All of their text is plain, never rich.
namespace td {

// The gap between cards.
constexpr int cardGap = 8;

// Picks a widget's rule in resources/styles/window.qss.
void setRole(QWidget* widget, const char* role);

// Gives a field a red border, or takes it away.
void markInvalid(QWidget* field, bool isInvalid);

QLabel* plainLabel(const QString& text, const char* role = "");
QLabel* headingLabel(const QString& text);
QLabel* captionLabel(const QString& text);

// `name` is the object name, by which tests find the button.
QPushButton* plainButton(const QString& text, const QString& name);
QPushButton* primaryButton(const QString& text, const QString& name);
QPushButton* quietButton(const QString& text, const QString& name);

// `field` under its caption, which also names it for screen readers.
QWidget* labelledField(const QString& caption, QWidget* field);

// `content` in a frameless area that scrolls up and down when it has too little room.
QWidget* scrolling(QWidget* content);

// A rounded white panel.
class Card : public QFrame {
public:
    explicit Card(const QString& heading = {}, QWidget* parent = nullptr);

    QVBoxLayout* body() const { return body_; }
    // The heading and a stretch, so that what is added lands on the right. Null without a heading.
    QHBoxLayout* headingRow() const { return headingRow_; }

private:
    QVBoxLayout* body_;
    QHBoxLayout* headingRow_ = nullptr;
};

// A row of buttons of which one is down. The first starts down.
class ToggleRow : public QWidget {
    Q_OBJECT

public:
    explicit ToggleRow(QWidget* parent = nullptr);

    QPushButton* add(const QString& text, const QString& name);
    int current() const { return group_.checkedId(); }
    void setCurrent(int index);

signals:
    void currentChanged(int index);

private:
    QButtonGroup group_;
};

// A value under its caption.
class StatReadout : public QWidget {
public:
    enum class Size { Large, Small };
    explicit StatReadout(const QString& caption, Size size = Size::Large, QWidget* parent = nullptr);

    void setCaption(const QString& caption);
    void setValue(const QString& value) { value_->setText(value); }
    QString value() const { return value_->text(); }

private:
    QLabel* caption_;
    QLabel* value_;
};

// A wrapped line beside a form, which takes no room while it is empty.
class MessageLabel : public QLabel {
    Q_OBJECT

public:
    explicit MessageLabel(QWidget* parent = nullptr);

    void showNote(const QString& text) { display(text, "note"); }
    void showWarning(const QString& text) { display(text, "warning"); }
    void showError(const Error& error);
    void dismiss() { display({}, "note"); }

private:
    void display(const QString& text, const char* role);
};

} // namespace td
