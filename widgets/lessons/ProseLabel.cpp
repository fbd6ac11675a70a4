#include "widgets/lessons/ProseLabel.h"

#include "engine/lessons/Lesson.h"
#include "widgets/markdown/Markdown.h"

#include <QEvent>
#include <QLabel>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextCursor>

namespace td {
namespace {

// Layouts ask for the same sizes many times over, and a label shapes all its text twice for each answer.
class RememberingLabel final : public QLabel {
public:
    int heightForWidth(int width) const override {
        const auto [known, isNew] = heights_.try_emplace(width);
        if (isNew) {
            known->second = QLabel::heightForWidth(width);
        }
        return known->second;
    }

    QSize sizeHint() const override { return {usualWidth, heightForWidth(usualWidth)}; }
    QSize minimumSizeHint() const override { return {1, fontMetrics().height()}; }

protected:
    void changeEvent(QEvent* event) override {
        if (event->type() == QEvent::FontChange || event->type() == QEvent::StyleChange) {
            heights_.clear();
        }
        QLabel::changeEvent(event);
    }

private:
    static constexpr int usualWidth = 260;
    mutable std::map<int, int> heights_;
};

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
    auto* label = new RememberingLabel;
    label->setTextFormat(Qt::PlainText);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setWordWrap(true);
    label->setMinimumWidth(1);
    label->setText(plainProse(text));
    label->QLabel::heightForWidth(300);
    if (auto* document = label->findChild<QTextDocument*>()) {
        markdown::fill(*document, QString::fromStdString(text), picturesOf(lesson));
        document->setDocumentMargin(0);
        document->setIndentWidth(18);
        spaceProseParagraphs(*document);
    }
    return label;
}

QString plainProse(const std::string& text) {
    QTextDocument document;
    readProse(document, QString::fromStdString(text));
    return document.toPlainText().remove(QChar::ObjectReplacementCharacter);
}

} // namespace td
