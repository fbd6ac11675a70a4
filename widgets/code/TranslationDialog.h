#pragma once

#include <QDialog>

namespace td {

namespace csharp {
struct Translation;
}

// C# beside the Python that ran for it, line by line. It deletes itself when it is closed.
class TranslationDialog : public QDialog {
    Q_OBJECT

public:
    TranslationDialog(const csharp::Translation& translation, QWidget* parent);
};

} // namespace td
