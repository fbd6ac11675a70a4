#include "widgets/controls/FieldCopying.h"

#include <QAbstractButton>
#include <QAbstractSlider>
#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace td {
namespace {

void copyField(const QWidget* from, QWidget* to) {
    if (auto* line = qobject_cast<QLineEdit*>(to)) {
        line->setText(static_cast<const QLineEdit*>(from)->text());
    } else if (auto* list = qobject_cast<QComboBox*>(to)) {
        const auto* old = static_cast<const QComboBox*>(from);
        const int index = old->currentData().isValid() ? list->findData(old->currentData()) : old->currentIndex();
        if (index >= 0 && index < list->count()) {
            list->setCurrentIndex(index);
        }
    } else if (auto* button = qobject_cast<QAbstractButton*>(to)) {
        button->setChecked(static_cast<const QAbstractButton*>(from)->isChecked());
    } else if (auto* slider = qobject_cast<QAbstractSlider*>(to)) {
        slider->setValue(static_cast<const QAbstractSlider*>(from)->value());
    } else if (auto* code = qobject_cast<QPlainTextEdit*>(to)) {
        const auto* old = static_cast<const QPlainTextEdit*>(from);
        if (old->document()->isUndoAvailable()) { // untouched code has comments in its own language
            code->selectAll();
            code->insertPlainText(old->toPlainText());
        }
    }
}

} // namespace

void copyFields(const QWidget& from, QWidget& to) {
    QHash<QString, qsizetype> seen;
    for (const QWidget* field : from.findChildren<QWidget*>()) {
        const QString name = field->objectName();
        if (name.isEmpty() || name.startsWith("qt_")) {
            continue;
        }
        QWidget* twin = to.findChildren<QWidget*>(name).value(seen[name]++);
        if (twin && twin->metaObject() == field->metaObject()) {
            copyField(field, twin);
        }
    }
}

} // namespace td
