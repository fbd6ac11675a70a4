#pragma once

#include "plots/tex/Formula.h"
#include "widgets/markdown/Markdown.h"
#include "widgets/markdown/Parsing.h"

#include <QImage>
#include <QObject>
#include <QTextObjectInterface>

namespace td::markdown {

// An inset, ready to paint. It has a formula or a picture, or neither if it cannot be shown.
struct DrawnInset {
    DrawnInset() = default;
    DrawnInset(const Inset& inset, const Sources& sources);

    bool isShown() const { return formula || !picture.isNull(); }

    std::optional<plots::tex::Formula> formula;
    QImage picture;
    int width = 0; // of the picture as it is shown, in pixels
};

// A formula's em beside that of the text, at which their small letters look equally large.
constexpr double formulaScale = 1.1;

// Paints the insets of the document that owns it.
class InsetPainter : public QObject, public QTextObjectInterface {
    Q_OBJECT
    Q_INTERFACES(QTextObjectInterface)

public:
    // Puts the inset in place of the cursor's selection.
    static void insert(QTextCursor& cursor, const DrawnInset& inset);

    QSizeF intrinsicSize(QTextDocument* document, int position, const QTextFormat& format) override;
    void drawObject(QPainter* painter, const QRectF& area, QTextDocument* document, int position,
                    const QTextFormat& format) override;

private:
    using QObject::QObject;
};

} // namespace td::markdown
