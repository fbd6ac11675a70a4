#pragma once

#include "widgets/controls/FittedText.h"

namespace td {

// Highlighted code on a tinted ground. It is read-only until setReadOnly(false); setPlainText gives it its code.
class CodeView : public FittedText {
    Q_OBJECT

public:
    explicit CodeView(QWidget* parent = nullptr);

protected:
    void contextMenuEvent(QContextMenuEvent* event) override;
};

} // namespace td
