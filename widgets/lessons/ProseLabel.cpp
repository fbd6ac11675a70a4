#include "widgets/lessons/ProseLabel.h"

#include "widgets/theme/Theme.h"

#include <QApplication>
#include <QLabel>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextList>
#include <QTextTable>

namespace td {
namespace {

void restyleProseSpans(const QTextBlock& block) {
    const auto spans = block.textFormats();
    for (auto span = spans.rbegin(); span != spans.rend(); ++span) { // backwards, as removing one moves the rest
        QTextCursor cursor(block);
        cursor.setPosition(block.position() + span->start);
        cursor.setPosition(cursor.position() + span->length, QTextCursor::KeepAnchor);
        if (span->format.isImageFormat()) {
            cursor.removeSelectedText();
        } else if (span->format.isAnchor()) {
            cursor.setCharFormat({});
        } else if (span->format.fontFixedPitch() || block.blockFormat().hasProperty(QTextFormat::BlockCodeFence)) {
            QTextCharFormat code;
            code.setFont(theme::codeFont(), QTextCharFormat::FontPropertiesSpecifiedOnly);
            cursor.setCharFormat(code);
        }
    }
}

void ruleProseTables(const QTextDocument& document) {
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            format.setCellSpacing(0);
            format.setCellPadding(4);
            format.setTopMargin(8);
            table->setFormat(format);
        }
    }
}

void spaceProseParagraph(const QTextBlock& block) {
    QTextBlockFormat format = block.blockFormat();
    format.setLineHeight(19, QTextBlockFormat::MinimumHeight);
    format.setTopMargin(!block.previous().isValid() ? 0 : block.textList() ? 4 : 8);
    format.setBottomMargin(0);
    if (format.hasProperty(QTextFormat::BlockCodeFence)) { // each line of a fence is a block
        format.setBackground(theme::colours().code);
        if (block.previous().isValid() && block.previous().blockFormat().hasProperty(QTextFormat::BlockCodeFence)) {
            format.setTopMargin(0);
        }
    }
    QTextCursor(block).setBlockFormat(format);
}

} // namespace

void readProse(QTextDocument& document, const QString& markdown) {
    // A line end between two Chinese characters is no space.
    static const QRegularExpression wrapInChinese(
        R"((?<=[\x{3000}-\x{9fff}\x{ff00}-\x{ffef}])\n *(?=[\x{3000}-\x{9fff}\x{ff00}-\x{ffef}]))");
    document.setMarkdown(QString(markdown).remove(wrapInChinese),
                         {QTextDocument::MarkdownDialectGitHub, QTextDocument::MarkdownNoHTML});
}

QLabel* proseLabel(const QString& markdown) {
    QTextDocument document;
    document.setDefaultFont(QApplication::font());
    readProse(document, markdown);
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        restyleProseSpans(block);
        spaceProseParagraph(block);
    }
    ruleProseTables(document);
    auto* label = new QLabel;
    label->setTextFormat(Qt::RichText);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setWordWrap(true);
    label->setMinimumWidth(1);
    // A label's lists are indented by 40 pixels a level, which is too much for a side panel.
    label->setText(document.toHtml().replace("margin-left: 0px; margin-right: 0px; -qt-list-indent: 1;",
                                             "margin-left: 18px; margin-right: 0px; -qt-list-indent: 0;"));
    return label;
}

QString plainProse(const QString& markdown) {
    QTextDocument document;
    readProse(document, markdown);
    return document.toPlainText().remove(QChar::ObjectReplacementCharacter);
}

} // namespace td
