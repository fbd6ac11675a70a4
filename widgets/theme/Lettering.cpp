#include "widgets/theme/Lettering.h"

#include "widgets/controls/Controls.h"

#include <QLabel>

namespace td {

QFont fontOfSize(QFont font, int pixels) {
    font.setPixelSize(pixels);
    return font;
}

QLabel* paragraphLabel(const char* name, const char* role) {
    QLabel* label = plainLabel({}, role);
    label->setObjectName(name);
    label->setWordWrap(true);
    label->setMinimumWidth(1);
    return label;
}

} // namespace td
