#include "widgets/lessons/ProseLabel.h"

#include "engine/lessons/Lesson.h"
#include "widgets/markdown/Markdown.h"

#include <QLabel>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextCursor>

namespace td {
namespace {

void spaceProseParagraphs(QTextDocument& document) {
    QTextCursor whole(&document);
    whole.beginEditBlock();
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        QTextBlockFormat format = block.blockFormat();
        const bool isCode = format.background().style() != Qt::NoBrush; // whose lines must touch
        if (!isCode && !cursor.currentTable()) {
            format.setLineHeight(19, QTextBlockFormat::MinimumHeight);
            format.setTopMargin(!block.previous().isValid() ? 0 : block.textList() ? 4 : 8);
            format.setBottomMargin(0);
            cursor.setBlockFormat(format);
        }
    }
    whole.endEditBlock();
}

} // namespace

void readProse(QTextDocument& document, const QString& markdown) {
    // A line end between two Chinese characters is no space.
    static const QRegularExpression wrapInChinese(
        R"((?<=[\x{3000}-\x{9fff}\x{ff00}-\x{ffef}])\n *(?=[\x{3000}-\x{9fff}\x{ff00}-\x{ffef}]))");
    document.setMarkdown(QString(markdown).remove(wrapInChinese),
                         {QTextDocument::MarkdownDialectGitHub, QTextDocument::MarkdownNoHTML});
}

markdown::Sources picturesOf(const Lesson& lesson) {
    return {.lessonPicture = [&lesson](const std::string& address) { return lesson.pictureFile(address); }};
}

// A label knows its height for each width, and lets its text be selected, but takes no formulas. So once it has laid
// out the plain words, which screen readers get, its document is filled anew.
QLabel* proseLabel(const std::string& text, const Lesson& lesson) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setWordWrap(true);
    label->setMinimumWidth(1);
    label->setText(plainProse(text));
    label->heightForWidth(300);
    if (auto* document = label->findChild<QTextDocument*>()) {
        markdown::fill(*document, QString::fromStdString(text), picturesOf(lesson));
        document->setDocumentMargin(0);
        document->setIndentWidth(18);
        spaceProseParagraphs(*document);
        label->setIndent(0); // by which it forgets the sizes that it has worked out
    }
    return label;
}

QString plainProse(const std::string& text) {
    QTextDocument document;
    readProse(document, QString::fromStdString(text));
    return document.toPlainText().remove(QChar::ObjectReplacementCharacter);
}

} // namespace td
