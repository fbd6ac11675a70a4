#include "widgets/controls/Confirmation.h"

#include "widgets/controls/Controls.h"

#include <QCoreApplication>
#include <QMessageBox>

namespace td {

QMessageBox* plainMessageBox(QWidget* parent, const char* name, const QString& text) {
    auto* box = new QMessageBox(parent);
    box->setObjectName(name);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setText(text);
    return box;
}

void confirm(QWidget* parent, const QString& question, const QString& verb, const std::function<void()>& proceed) {
    QMessageBox* box = plainMessageBox(parent, "confirmation", question);
    QPushButton* agree = primaryButton(verb, "confirm");
    box->addButton(agree, QMessageBox::AcceptRole);
    box->addButton(QMessageBox::Cancel)->setObjectName("cancel");
    box->setDefaultButton(agree);
    QObject::connect(agree, &QPushButton::clicked, parent, proceed);
    box->open();
}

void confirmReplacing(QWidget* parent, const std::vector<std::string>& names, const std::function<void()>& proceed) {
    if (names.empty()) {
        proceed();
        return;
    }
    QStringList list;
    for (const std::string& name : names) {
        list << QString::fromStdString(name);
    }
    confirm(parent,
            QCoreApplication::translate("Confirmation",
                                        "This code replaces what you have named %1.\nUndo can bring it back.")
                .arg(list.join(", ")),
            QCoreApplication::translate("Confirmation", "Replace and run"), proceed);
}

} // namespace td
