#include "widgets/code/CodeHighlighter.h"

#include "engine/views/console/LanguageSigns.h"
#include "widgets/theme/Theme.h"

#include <QTextBlock>
#include <QTextDocument>

namespace td {
namespace {

// Invalid for what keeps the colour of plain text.
QColor colourOfSpan(const console::Span& span, const theme::Colours& colours) {
    using Kind = console::Span::Kind;
    switch (span.kind) {
    case Kind::Call: return colours.call;
    case Kind::Keyword: return colours.keyword;
    case Kind::Number: return colours.number;
    case Kind::String: return colours.string;
    case Kind::Comment: return colours.muted;
    case Kind::Sign: return span.text.size() > 1 ? colours.error : QColor(); // real signs are all ASCII
    case Kind::Name: break;
    }
    return {};
}

} // namespace

QList<QTextLayout::FormatRange> colouredRanges(const QString& line, console::OpenQuote& quote, CodeLanguage language) {
    constexpr qsizetype mostRanges = 1000; // Qt's layout slows with the square of their number
    const theme::Colours& colours = theme::colours();
    const std::string source = line.toStdString() + '\n';
    const auto lengthOf = [](const char* begin, const char* end) {
        return static_cast<int>(QString::fromUtf8(begin, end - begin).size());
    };
    QList<QTextLayout::FormatRange> ranges;
    const char* measured = source.data();
    int position = 0;
    for (const console::Span& span : console::spansOf(source, quote, language)) {
        const QColor colour = colourOfSpan(span, colours);
        if (colour.isValid() && ranges.size() < mostRanges) {
            const char* begin = span.text.data();
            position += lengthOf(std::exchange(measured, begin), begin);
            ranges.append({position, lengthOf(begin, begin + span.text.size()), {}});
            ranges.back().format.setForeground(colour);
        }
    }
    return ranges;
}

CodeHighlighter::CodeHighlighter(QTextDocument* document) : QSyntaxHighlighter(document) {
    const auto followLanguage = [this, document] {
        constexpr int mostLinesRead = 60;
        QString start;
        for (QTextBlock line = document->begin(); line.isValid() && line.blockNumber() < mostLinesRead;
             line = line.next()) {
            start += line.text() + '\n';
        }
        const CodeLanguage language = console::plainLanguageOf(start.toStdString()).value_or(CodeLanguage::Python);
        if (std::exchange(language_, language) != language) {
            rehighlight();
        }
    };
    connect(document, &QTextDocument::contentsChanged, this, followLanguage);
    followLanguage();
}

void CodeHighlighter::highlightBlock(const QString& line) {
    auto quote = static_cast<console::OpenQuote>(std::max(previousBlockState(), 0));
    for (const QTextLayout::FormatRange& range : colouredRanges(line, quote, language_)) {
        setFormat(range.start, range.length, range.format);
    }
    setCurrentBlockState(static_cast<int>(quote));
}

} // namespace td
