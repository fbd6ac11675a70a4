#include "widgets/lessons/ReportPages.h"

#include "plots/Rendering.h"
#include "widgets/lessons/ProseLabel.h"
#include "widgets/markdown/Insets.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QTextBlock>
#include <QTextCursor>

#include <cmath>

namespace td {
namespace {

QString insetTag(const QImage& picture, double width, const QString& description) {
    return QString(
               R"(<img alt="%1" width="%2" height="%3" style="vertical-align:middle" src="data:image/png;base64,%4">)")
        .arg(description.toHtmlEscaped(), QString::number(qRound(width)),
             QString::number(qRound(width * picture.height() / picture.width())),
             QString::fromLatin1(plots::encodedAsPng(picture).toBase64()));
}

QString insetForReport(const markdown::Inset& inset, const markdown::Sources& sources) {
    constexpr double widest = 480;
    const markdown::DrawnInset drawn(inset, sources);
    if (!drawn.formula) {
        return drawn.isShown() ? insetTag(drawn.picture, std::min<double>(drawn.width, widest), inset.description)
                               : inset.description.toHtmlEscaped();
    }
    constexpr double sharpness = 4;
    const plots::tex::Formula& formula = *drawn.formula;
    const double em = sharpness * std::min({15.0, widest / std::max(formula.width, 0.1),
                                            widest / std::max(formula.ascent + formula.descent, 0.1)});
    QImage picture(qRound(formula.width * em) + 4, qRound((formula.ascent + formula.descent) * em) + 4,
                   QImage::Format_ARGB32);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    formula.paint(painter, {2, 2 + formula.ascent * em}, em, Qt::black);
    painter.end();
    const QString tag = insetTag(picture, picture.width() / sharpness, inset.source);
    return inset.kind == markdown::Inset::Kind::Formula ? tag : "<br>" + tag + "<br>";
}

bool isHeadingBlock(const QTextBlock& block) {
    return block.blockFormat().headingLevel() > 0;
}

// The first block under the heading and its subheading, or the plot that ends that section.
QTextBlock keptWith(QTextBlock block) {
    while (isHeadingBlock(block) && block.next().isValid()) {
        block = block.next();
    }
    QTextBlock last = block;
    while (last.next().isValid() && !isHeadingBlock(last.next())) {
        last = last.next();
    }
    return last.text() == QChar(QChar::ObjectReplacementCharacter) ? last : block;
}

void keepHeadingsWithTheirSections(QTextDocument& document) {
    const auto pageOf = [&](const QTextBlock& block) {
        const double top = document.documentLayout()->blockBoundingRect(block).top();
        const QTextLine line = block.layout()->lineAt(0);
        return std::floor((top + (line.isValid() ? line.rect().center().y() : 0)) / document.pageSize().height());
    };
    for (QTextBlock block = document.begin().next(); block.isValid(); block = block.next()) {
        if (isHeadingBlock(block) && !isHeadingBlock(block.previous()) && pageOf(block) != pageOf(keptWith(block))) {
            QTextBlockFormat format = block.blockFormat();
            format.setPageBreakPolicy(QTextFormat::PageBreak_AlwaysBefore);
            QTextCursor(block).setBlockFormat(format);
        }
    }
}

} // namespace

QString proseForReport(const std::string& text, const Lesson& lesson) {
    const markdown::Sources sources = picturesOf(lesson);
    return markdown::safeHtml(
        QString::fromStdString(text), [&](const markdown::Inset& inset) { return insetForReport(inset, sources); },
        true);
}

void layOutOnPages(QTextDocument& document, const QString& html, QSizeF page) {
    document.setHtml(html);
    document.setPageSize(page);
    keepHeadingsWithTheirSections(document);
}

QByteArray pdfOfReport(const QString& html, const QString& title) {
    constexpr int dotsPerInch = 96; // as on a screen, so that pictures keep their size
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&file);
    pdf.setTitle(title);
    pdf.setResolution(dotsPerInch);
    pdf.setPageLayout({QPageSize(QPageSize::A4), QPageLayout::Portrait, {18, 18, 18, 18}, QPageLayout::Millimeter});
    QTextDocument document;
    layOutOnPages(document, html, QSizeF(pdf.width(), pdf.height()));
    document.print(&pdf);
    return file.data();
}

} // namespace td
