#include "widgets/markdown/Markdown.h"

#include "plots/Rendering.h"
#include "widgets/markdown/Insets.h"
#include "widgets/theme/Theme.h"

#include <QTextBlock>
#include <QTextCursor>
#include <QTextDocument>
#include <QTextDocumentFragment>

#include <vector>

namespace td::markdown {
namespace {

QString standInFor(const Inset& inset) {
    if (inset.kind != Inset::Kind::Picture) {
        return "<code>" + inset.description.toHtmlEscaped() + "</code>";
    }
    const QString name = inset.description.isEmpty() ? inset.source.left(80) : inset.description;
    return "<i>[" + InsetPainter::tr("Picture not shown: %1").arg(name).toHtmlEscaped() + "]</i>";
}

QString asSvg(const plots::tex::Formula& formula, const QString& source) {
    const auto number = [](double ems) { return QString::number(qRound(ems * 1000)); };
    const auto length = [](double ems) { return QString::number(ems * formulaScale, 'f', 3); };
    QString path;
    for (int index = 0; index < formula.outline.elementCount(); ++index) {
        const QPainterPath::Element point = formula.outline.elementAt(index);
        path += QLatin1Char("MLC "[point.type]) + number(point.x) + ' ' + number(point.y);
    }
    const double height = formula.ascent + formula.descent;
    return QString(R"(<svg role="img" aria-label="%1" viewBox="0 %2 %3 %4" style="width:%5em;max-width:100%;)"
                   R"(vertical-align:%6em;overflow:visible"><path fill="currentColor" d="%7"/></svg>)")
        .arg(source.toHtmlEscaped(), number(-formula.ascent), number(formula.width), number(height),
             length(formula.width), length(-formula.descent), path);
}

} // namespace

QString styleSheet() {
    // Translucent grey suits a light page and a dark one.
    return QString("code, pre, kbd { font-family: '%1', monospace; }"
                   "code, pre { background-color: rgba(128, 128, 128, 12%); }"
                   "pre { white-space: pre-wrap; } pre code { background-color: transparent; }"
                   "p, pre, ul, ol, table { margin-top: 6px; margin-bottom: 6px; }"
                   "h1, h2, h3, h4, h5, h6 { margin-top: 10px; margin-bottom: 6px; font-weight: 600; }"
                   "blockquote { margin-left: 20px; margin-right: 0; color: #808791; }"
                   "table { border-collapse: collapse; }"
                   "td, th { border: 1px solid #a0a6ae; padding: 4px 10px; }")
        .arg(theme::codeFont().family());
}

void fill(QTextDocument& document, const QString& text, const Sources& sources) {
    document.clear();
    document.setIndentWidth(24);
    QTextCursor cursor(&document);
    insert(cursor, text, sources);
}

void insert(QTextCursor& cursor, const QString& text, const Sources& sources) {
    const QString mark(QChar(0xFDE2));
    std::vector<DrawnInset> insets;
    int count = 0;
    const QString html = safeHtml(
        text,
        [&](const Inset& inset) {
            DrawnInset drawn = ++count <= mostInsets ? DrawnInset(inset, sources) : DrawnInset();
            if (!drawn.isShown()) {
                return standInFor(inset);
            }
            insets.push_back(std::move(drawn));
            const QString place = mark + QString::number(insets.size() - 1) + mark;
            return inset.kind == Inset::Kind::DisplayedFormula ? "<p align=\"center\">" + place + "</p>" : place;
        },
        sources.lessonPicture != nullptr);
    QTextDocument part;
    part.setDefaultStyleSheet(styleSheet() + "a { color: " + theme::colours().accent.name() + "; }");
    part.setHtml(html.trimmed());

    const int start = cursor.position();
    cursor.beginEditBlock();
    if (cursor.block().length() == 1) { // a fragment's first block would take on the format of this one
        cursor.setBlockFormat(part.begin().blockFormat());
    }
    cursor.insertFragment(QTextDocumentFragment(&part));
    QTextDocument* document = cursor.document();
    for (QTextCursor place = document->find(mark, start); !place.isNull(); place = document->find(mark, place)) {
        place.setPosition(place.selectionStart());
        place.setPosition(std::max(place.position() + 1, document->find(mark, place.position() + 1).position()),
                          QTextCursor::KeepAnchor);
        if (const std::size_t index = place.selectedText().remove(mark).toULongLong(); index < insets.size()) {
            InsetPainter::insert(place, insets[index]);
        }
    }
    cursor.endEditBlock();
}

QString toHtml(const QString& text, const Sources& sources) {
    int count = 0;
    return safeHtml(
        text,
        [&](const Inset& inset) -> QString {
            const DrawnInset drawn = ++count <= mostInsets ? DrawnInset(inset, sources) : DrawnInset();
            if (drawn.formula) {
                const QString svg = asSvg(*drawn.formula, inset.source);
                return inset.kind == Inset::Kind::Formula
                           ? svg
                           : R"(<span style="display:block;text-align:center;margin:0.7em 0">)" + svg + "</span>";
            }
            if (!drawn.isShown()) {
                return standInFor(inset);
            }
            return QString(R"(<img alt="%1" width="%2" style="max-width:100%" src="data:image/png;base64,%3">)")
                .arg(inset.description.toHtmlEscaped(), QString::number(drawn.width),
                     QString::fromLatin1(plots::encodedAsPng(drawn.picture).toBase64()));
        },
        sources.lessonPicture != nullptr);
}

} // namespace td::markdown
