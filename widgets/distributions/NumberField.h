#pragma once

#include <QLineEdit>
#include <QLocale>

#include <limits>

namespace td {

// A short field for one number, written as in code or with commas between the thousands.
class NumberField : public QLineEdit {
public:
    NumberField(const QString& name, int characters) {
        setObjectName(name);
        setFixedWidth(fontMetrics().horizontalAdvance(QString(characters, '0')) + 20);
    }

    // NaN if the text is no number.
    double number() const {
        bool isNumber = false;
        const double number = QLocale(QLocale::English).toDouble(text(), &isNumber);
        return isNumber ? number : std::numeric_limits<double>::quiet_NaN();
    }
};

} // namespace td
