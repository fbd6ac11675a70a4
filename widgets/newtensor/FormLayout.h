#pragma once

#include <QBoxLayout>
#include <QWidget>

namespace td {

// A form that writes a statement: its fields, the code below them, and a message beside the two buttons.
inline void layOutForm(QWidget& form, QLayout* fields, QWidget* code, QWidget* message, QWidget* leave, QWidget* act) {
    auto* footer = new QHBoxLayout;
    footer->addWidget(message, 100);
    footer->addStretch(1);
    footer->addWidget(leave, 0, Qt::AlignBottom);
    footer->addWidget(act, 0, Qt::AlignBottom);
    auto* column = new QVBoxLayout(&form);
    column->setContentsMargins(16, 14, 16, 14);
    column->setSpacing(10);
    column->addLayout(fields, 1);
    column->addWidget(code);
    column->addLayout(footer);
}

} // namespace td
